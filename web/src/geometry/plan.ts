// What a board is made of, and the few facts about that from which all else is worked out.

import type { Box, Extent, Point } from "./point.ts";
import type { Sort, Spot } from "./spot.ts";

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** One of the library's tilings, at a size. */
export interface Tiling extends Size {
  readonly name: string;
}

/** A map, as the library writes it: each cell lists its posts in order, by their numbers. */
export interface Polygons {
  readonly posts: readonly (readonly [x: number, y: number])[];
  readonly cells: readonly (readonly number[])[];
  readonly tiling?: Tiling | undefined;
}

/** A board without its clues: a rectangle of squares, or a map. */
export type Frame = Size | Polygons;

export const isMap = (frame: Frame): frame is Polygons => "posts" in frame;

/** A frame laid out in the box from the origin to its extent. */
export interface Plan extends Extent {
  /** No cell is wider or taller than this. */
  readonly span: number;
  readonly mostSides: number;
  /** How much closer than usual one must look to see its smallest cell. */
  readonly fineness: number;
  /** Every place's spot is less than this. */
  readonly end: Spot;
  has(spot: Spot): boolean;
  /** Of a cell, where its clue stands. */
  middle(spot: Spot): Point;
  /** The distance from a cell's middle to its nearest wall. */
  room(cell: Spot): number;
  /** The ends of a wall, or the corners of a cell in order. */
  postsOf(spot: Spot): readonly Spot[];
  wallsAt(post: Spot): readonly Spot[];
  /** The cells beside a wall, or round a post. */
  cellsAt(spot: Spot): readonly Spot[];
  /** The places of a sort whose middles are in a box, by their spots. */
  within(box: Box, sort: Sort): Spot[];
}
