// What can be drawn at a place, as a piece of an SVG path.

import type { Geometry } from "../geometry/geometry.ts";
import type { Plan } from "../geometry/plan.ts";
import { boxRound, crossings, type Point, partway } from "../geometry/point.ts";
import { CELL, isWall, kindOf, POST, type Spot } from "../geometry/spot.ts";

const HATCH_PITCH = 0.5;
/** A cell far larger than the others is hatched more loosely. */
const MOST_HATCHES = 40;

const short = (value: number) => Math.round(value * 1000) / 1000;
const at = ({ x, y }: Point) => `${short(x)} ${short(y)}`;

export const polyline = (points: readonly Point[]) => `M${points.map(at).join("L")}`;

export const circle = (centre: Point, r: number) =>
  `M${at(centre)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const square = (centre: Point, r: number) =>
  `M${at(centre)}m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`;

/** Several strokes as one place. Only the first move is absolute. */
const strokes = (lines: readonly (readonly [Point, Point])[]) =>
  lines
    .map(([from, to], index) => {
      const pen = lines[index - 1]?.[1];
      return `${pen ? `m${at({ x: from.x - pen.x, y: from.y - pen.y })}` : `M${at(from)}`}L${at(to)}`;
    })
    .join("");

/** The diagonals of the whole board, as far as they are in a polygon. */
function hatching(polygon: Point[]): [Point, Point][] {
  const { x, y, width, height } = boxRound(polygon);
  const pitch = Math.max(HATCH_PITCH, (width + height) / MOST_HATCHES);
  const lines: [Point, Point][] = [];
  const first = (Math.floor((x + y) / pitch) + 0.5) * pitch;
  for (let sum = first; sum < x + y + width + height; sum += pitch) {
    const ends = crossings(polygon, (point) => point.x + point.y - sum).sort((a, b) => a.x - b.x);
    while (ends.length > 1) lines.push(ends.splice(0, 2) as [Point, Point]);
  }
  return lines;
}

/** Each gives nothing for a place of a kind that it does not suit. */
const SHAPES = {
  line: (geometry, wall) => (isWall(wall) ? polyline(geometry.ends(wall)) : ""),
  cross: (geometry, spot) => `M${at(geometry.middle(spot))}m-.08-.08l.16.16m0-.16l-.16.16`,
  dot: (geometry, post) => `M${at(geometry.middle(post))}h0`,
  tile: (geometry, cell) => (kindOf(cell) === CELL ? `${polyline(geometry.outline(cell))}z` : ""),
  hatch: (geometry, cell) => strokes(hatching(geometry.outline(cell))),
  dots(geometry, cell) {
    const inset = (corner: Point) => partway(geometry.middle(cell), corner, 0.6);
    return strokes(geometry.outline(cell).map((corner) => [inset(corner), inset(corner)]));
  },
  ring(geometry, spot) {
    if (isWall(spot)) return "";
    if (kindOf(spot) === POST) return circle(geometry.middle(spot), 0.17);
    const radius = geometry.typeSize(spot) * (geometry.sides(spot) < 10 ? 0.34 : 0.46);
    return circle(geometry.middle(spot), short(Math.min(radius, 0.85 * geometry.plan.room(spot))));
  },
} satisfies Record<string, (geometry: Geometry, spot: Spot) => string>;

export type Shape = keyof typeof SHAPES;

/** Every stroke draws its whole layer again, so the pieces are kept. */
const pieces = new WeakMap<Plan, Partial<Record<Shape, Map<Spot, string>>>>();

export function pathOf(geometry: Geometry, shape: Shape, spots: readonly Spot[]): string {
  const kept = pieces.get(geometry.plan) ?? {};
  const known = kept[shape] ?? new Map<Spot, string>();
  pieces.set(geometry.plan, { ...kept, [shape]: known });
  const piece = (spot: Spot) => {
    if (!known.has(spot)) known.set(spot, SHAPES[shape](geometry, spot));
    return known.get(spot);
  };
  return spots.map(piece).join("");
}
