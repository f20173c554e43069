// Only what is in sight is drawn, since a browser takes seconds over the paths of a huge board.

import { createContext } from "preact";
import type { Fence } from "../engine/protocol.ts";
import { clamp, colOf, type Point, rowOf, type Size, type Spot } from "../model/spot.ts";
import type { Box } from "./view.ts";

/** The grid lines that enclose all that is in sight. */
export interface Sight {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const SightContext = createContext<Sight>({ top: 0, left: 0, bottom: 0, right: 0 });

/** With a cell to spare, for what juts out of its place. */
export const sightOf = ({ rows, cols }: Size, { x, y, width, height }: Box): Sight => ({
  top: Math.max(0, Math.floor(y) - 1),
  left: Math.max(0, Math.floor(x) - 1),
  bottom: Math.min(rows, Math.ceil(y + height) + 1),
  right: Math.min(cols, Math.ceil(x + width) + 1),
});

export const isIn = ({ top, left, bottom, right }: Sight, spot: Spot) =>
  rowOf(spot) >= top && rowOf(spot) <= bottom && colOf(spot) >= left && colOf(spot) <= right;

/** The corners of a loop, with all that is out of sight pressed flat against the edge. */
export function cornersIn({ top, left, bottom, right }: Sight, fence: Fence): Point[] {
  const corners: Point[] = [];
  for (const post of fence) {
    const [x, y] = [clamp(colOf(post), left, right), clamp(rowOf(post), top, bottom)];
    const [a, b] = [corners.at(-2), corners.at(-1)];
    if (a && b && ((a.x === x && b.x === x) || (a.y === y && b.y === y))) corners.pop();
    corners.push({ x, y });
  }
  return corners;
}
