// Any place on a board as one number, `row << 12 | col << 2 | kind`.
//
// Among squares, a wall or a cell has the row and column of the post at its top left. A map numbers
// its places, and they are dealt into rows of 1,024, so that its clues are stored like any others.

export type Spot = number;

/** The two kinds of wall. Every wall of a map is of the first. */
export const ACROSS = 0;
export const DOWN = 1;
export const CELL = 2;
export const POST = 3;
export const WALL = ACROSS;
export type Kind = typeof ACROSS | typeof DOWN | typeof CELL | typeof POST;
export type Sort = typeof WALL | typeof CELL | typeof POST;

export const ROW_LENGTH = 1024;

export const spot = (row: number, col: number, kind: Kind): Spot => (row << 12) | (col << 2) | kind;
export const rowOf = (spot: Spot) => spot >> 12;
export const colOf = (spot: Spot) => (spot >> 2) & 1023;
export const kindOf = (spot: Spot) => (spot & 3) as Kind;
export const isWall = (spot: Spot) => kindOf(spot) <= DOWN;
export const sortOf = (spot: Spot) => (isWall(spot) ? WALL : kindOf(spot)) as Sort;

export const numbered = (number: number, kind: Kind): Spot => (number << 2) | kind;
export const numberOf = (spot: Spot) => spot >> 2;
