// Only what is in sight is drawn, since a browser takes seconds over the paths of a huge board.

import { createContext } from "preact";
import type { Fence } from "../engine/protocol.ts";
import { Geometry } from "../geometry/geometry.ts";
import { type Box, clamp, isWithin, type Point } from "../geometry/point.ts";
import type { Spot } from "../geometry/spot.ts";

/** A board, and a box that holds the whole of every cell of it that is in sight. */
export interface Sight extends Box {
  readonly geometry: Geometry;
}

/** The box has whole numbers, so that a small pan draws nothing anew. */
export function sightOf(geometry: Geometry, box = geometry.box): Sight {
  const { width, height, span } = geometry.plan;
  const [x, y] = [Math.max(0, Math.floor(box.x - span)), Math.max(0, Math.floor(box.y - span))];
  const end = (edge: number, most: number) => Math.min(Math.ceil(edge + span), Math.ceil(most));
  return {
    geometry,
    x,
    y,
    width: end(box.x + box.width, width) - x,
    height: end(box.y + box.height, height) - y,
  };
}

export const SightContext = createContext(sightOf(new Geometry({ rows: 0, cols: 0 })));

export const isIn = (sight: Sight, spot: Spot) => isWithin(sight, sight.geometry.middle(spot));

/** The corners of a loop, with all that is out of sight pressed flat against the edge. */
export function cornersIn(sight: Sight, fence: Fence): Point[] {
  const corners: Point[] = [];
  for (const post of fence) {
    const at = sight.geometry.middle(post);
    const x = clamp(at.x, sight.x, sight.x + sight.width);
    const y = clamp(at.y, sight.y, sight.y + sight.height);
    const [a, b] = [corners.at(-2), corners.at(-1)];
    if (a && b && ((a.x === x && b.x === x) || (a.y === y && b.y === y))) corners.pop();
    corners.push({ x, y });
  }
  return corners;
}
