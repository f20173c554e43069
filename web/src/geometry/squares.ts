// The plan of a rectangle of squares, which is all arithmetic.

import type { Plan, Size } from "./plan.ts";
import type { Box, Point } from "./point.ts";
import {
  ACROSS,
  CELL,
  colOf,
  DOWN,
  type Kind,
  kindOf,
  POST,
  rowOf,
  type Sort,
  type Spot,
  spot,
  WALL,
} from "./spot.ts";

const widthOf = (kind: Kind) => Number(kind === ACROSS || kind === CELL);
const heightOf = (kind: Kind) => Number(kind === DOWN || kind === CELL);

/** Steps from one place to others, by the kind of the first. */
type Steps = Record<Kind, (readonly [down: number, right: number])[]>;

// biome-ignore format: a table
const POSTS: Steps = {
  [ACROSS]: [[0, 0], [0, 1]],
  [DOWN]: [[0, 0], [1, 0]],
  [CELL]: [[0, 0], [0, 1], [1, 1], [1, 0]],
  [POST]: [[0, 0]],
};
// biome-ignore format: a table
const CELLS: Steps = {
  [ACROSS]: [[-1, 0], [0, 0]],
  [DOWN]: [[0, -1], [0, 0]],
  [CELL]: [[0, 0]],
  [POST]: [[-1, -1], [-1, 0], [0, -1], [0, 0]],
};

const stepped = (from: Spot, steps: Steps, kind: Kind) =>
  steps[kindOf(from)].map(([down, right]) => spot(rowOf(from) + down, colOf(from) + right, kind));

export class SquarePlan implements Plan {
  readonly span = 1;
  readonly mostSides = 4;
  readonly fineness = 1;
  readonly width;
  readonly height;
  readonly end;

  constructor({ rows, cols }: Size) {
    this.width = cols;
    this.height = rows;
    this.end = spot(rows + 1, 0, ACROSS);
  }

  has(at: Spot): boolean {
    const kind = kindOf(at);
    return (
      at >= 0 &&
      rowOf(at) + heightOf(kind) <= this.height &&
      colOf(at) + widthOf(kind) <= this.width
    );
  }

  middle(at: Spot): Point {
    const kind = kindOf(at);
    return { x: colOf(at) + widthOf(kind) / 2, y: rowOf(at) + heightOf(kind) / 2 };
  }

  room(): number {
    return 0.5;
  }

  postsOf(at: Spot): Spot[] {
    return stepped(at, POSTS, POST);
  }

  wallsAt(post: Spot): Spot[] {
    const [row, col] = [rowOf(post), colOf(post)];
    const before = [spot(row - 1, col, DOWN), spot(row, col - 1, ACROSS)];
    return [...before, spot(row, col, ACROSS), spot(row, col, DOWN)].filter((it) => this.has(it));
  }

  cellsAt(at: Spot): Spot[] {
    return stepped(at, CELLS, CELL).filter((cell) => this.has(cell));
  }

  within(box: Box, sort: Sort): Spot[] {
    if (sort !== WALL) return this.ofKind(box, sort);
    return [...this.ofKind(box, ACROSS), ...this.ofKind(box, DOWN)].sort((a, b) => a - b);
  }

  private ofKind({ x, y, width, height }: Box, kind: Kind): Spot[] {
    const range = (from: number, length: number, extent: number, cells: number) =>
      [
        Math.max(0, Math.ceil(from - extent / 2)),
        Math.min(cells - extent, Math.floor(from + length - extent / 2)),
      ] as const;
    const [top, bottom] = range(y, height, heightOf(kind), this.height);
    const [left, right] = range(x, width, widthOf(kind), this.width);
    const spots = [];
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) spots.push(spot(row, col, kind));
    }
    return spots;
  }
}
