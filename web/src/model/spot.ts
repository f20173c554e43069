// Any place on a board as one number, `row << 12 | col << 2 | kind`.
// A wall or a cell has the row and column of the post at its top left.

export type Spot = number;

export const ACROSS = 0;
export const DOWN = 1;
export const CELL = 2;
export const POST = 3;
export type Kind = typeof ACROSS | typeof DOWN | typeof CELL | typeof POST;

/** A point of the board, in cells from its top left post. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export const spot = (row: number, col: number, kind: Kind): Spot => (row << 12) | (col << 2) | kind;
export const rowOf = (spot: Spot) => spot >> 12;
export const colOf = (spot: Spot) => (spot >> 2) & 1023;
export const kindOf = (spot: Spot) => (spot & 3) as Kind;
export const isWall = (spot: Spot) => kindOf(spot) <= DOWN;

const widthOf = (kind: Kind) => Number(kind === ACROSS || kind === CELL);
const heightOf = (kind: Kind) => Number(kind === DOWN || kind === CELL);

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function middle(spot: Spot): Point {
  const kind = kindOf(spot);
  return { x: colOf(spot) + widthOf(kind) / 2, y: rowOf(spot) + heightOf(kind) / 2 };
}

export function isOn({ rows, cols }: Size, spot: Spot): boolean {
  const kind = kindOf(spot);
  return spot >= 0 && rowOf(spot) + heightOf(kind) <= rows && colOf(spot) + widthOf(kind) <= cols;
}

/** The place of that kind whose middle is nearest to a point. */
export function nearest({ rows, cols }: Size, { x, y }: Point, kind: Kind): Spot {
  const fit = (at: number, extent: number, cells: number) =>
    clamp(Math.round(at - extent / 2), 0, cells - extent);
  return spot(fit(y, heightOf(kind), rows), fit(x, widthOf(kind), cols), kind);
}

export function nearestWall(size: Size, point: Point): Spot {
  const [across, down] = [nearest(size, point, ACROSS), nearest(size, point, DOWN)];
  return distance(middle(across), point) <= distance(middle(down), point) ? across : down;
}

/** The wall that joins two posts, if they are neighbours. */
export function between(a: Spot, b: Spot): Spot | undefined {
  if (distance(middle(a), middle(b)) !== 1) return undefined;
  const first = Math.min(a, b);
  return spot(rowOf(first), colOf(first), rowOf(a) === rowOf(b) ? ACROSS : DOWN);
}

/** The walls of a loop, from its posts in order. */
export const wallsAlong = (posts: readonly Spot[]): Spot[] =>
  posts.flatMap((post, index) => between(post, posts.at(index - 1) ?? post) ?? []);
