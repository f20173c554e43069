// Points and boxes of the drawing. The unit is the side of a square cell, and y runs down.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Extent {}

export const ORIGIN: Point = { x: 0, y: 0 };

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;

/** The way from `a` to `b`. */
export const offset = (a: Point, b: Point): Point => ({ x: b.x - a.x, y: b.y - a.y });

export const moved = (from: Point, way: Point, times = 1): Point => ({
  x: from.x + way.x * times,
  y: from.y + way.y * times,
});

/** The point that is a part of the way from `a` to `b`. */
export const partway = (a: Point, b: Point, part: number) => moved(a, offset(a, b), part);

/** The way from `a` to `b`, at length 1. */
export const heading = (a: Point, b: Point) => moved(ORIGIN, offset(a, b), 1 / distance(a, b));

/** The way from `a` to `b` in turns, clockwise from straight up: at least 0, and less than 1. */
export const bearing = (a: Point, b: Point) =>
  (Math.atan2(b.x - a.x, a.y - b.y) / (2 * Math.PI) + 1 + 1e-9) % 1;

export function distanceToLine(point: Point, a: Point, b: Point): number {
  const way = offset(a, b);
  return distance(point, moved(a, way, clamp(dot(offset(a, point), way) / dot(way, way), 0, 1)));
}

/** Each item of a ring, after the one before it. */
export const sidesOf = <T>(ring: readonly T[]) =>
  ring.map((to, index) => [ring.at(index - 1) as T, to] as const);

/** Where the sides of a polygon cross the line on which `level` is 0. */
export const crossings = (polygon: readonly Point[], level: (point: Point) => number): Point[] =>
  sidesOf(polygon)
    .filter(([a, b]) => level(a) > 0 !== level(b) > 0)
    .map(([a, b]) => partway(a, b, level(a) / (level(a) - level(b))));

/** A point on a wall belongs to the cell at its right, or below it. */
export const contains = (polygon: readonly Point[], point: Point) =>
  crossings(polygon, ({ y }) => y - point.y).filter(({ x }) => x > point.x).length % 2 === 1;

export const isWithin = ({ x, y, width, height }: Box, point: Point) =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export function boxRound(points: readonly Point[]): Box {
  const ends = (axis: "x" | "y", pick: typeof Math.min) =>
    points.reduce((end, point) => pick(end, point[axis]), points[0]?.[axis] ?? 0);
  const [x, y] = [ends("x", Math.min), ends("y", Math.min)];
  return { x, y, width: ends("x", Math.max) - x, height: ends("y", Math.max) - y };
}

/** The item that costs least; of equals, the last. */
export function least<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  let [best, lowest]: [T | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const own = cost(item);
    if (own <= lowest) [best, lowest] = [item, own];
  }
  return best;
}
