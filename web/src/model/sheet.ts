// A board with all that is drawn on it. Sheets never change: an edit makes a new one.

import { Geometry, planOf } from "../geometry/geometry.ts";
import { type Frame, isMap, type Polygons } from "../geometry/plan.ts";
import { CELL, colOf, ROW_LENGTH, rowOf, type Spot, spot } from "../geometry/spot.ts";

export const INKS = ["wall", "cross", "inside", "outside"] as const;
export type Ink = (typeof INKS)[number];
export const NO_INKS: readonly Ink[] = [];
export type Marks = ReadonlyMap<Spot, Ink>;

/** What a cell holds is a number in digits, or one of these. A gap is a cell that is cut away. */
export const [BLANK, GAP] = ["-", "#"];
export const MAX_SIDE = 512;

export interface Puzzle {
  /**
   * A string a row, with a character a cell. Those after `9` are the clues from 10 up. Any change
   * to the board makes a new array, so this stands for the board wherever answers are kept.
   */
  readonly clues: readonly string[];
  /** Without it, the rows are of squares. */
  readonly map?: Polygons | undefined;
  readonly title: string | null;
}

type Clues = Pick<Puzzle, "clues" | "map">;

export interface Sheet extends Puzzle {
  readonly marks: Marks;
}

/** A sheet as JSON holds it, for the engine and for saves. */
export interface PlainSheet extends Puzzle {
  readonly marks: readonly (readonly [Spot, Ink])[];
}

export const toPlain = (sheet: Sheet): PlainSheet => ({ ...sheet, marks: [...sheet.marks] });
export const fromPlain = (plain: PlainSheet): Sheet => ({ ...plain, marks: new Map(plain.marks) });

export const fresh = (clues: readonly string[], title: string | null = null): Sheet => ({
  clues,
  title,
  marks: new Map(),
});

/** The same with no marks. */
export const bare = (puzzle: Puzzle): Sheet => ({ ...puzzle, marks: new Map() });

export const frameOf = ({ clues, map }: Clues): Frame =>
  map ?? { rows: clues.length, cols: clues[0]?.length ?? 0 };

export const sameFrame = (a: Frame, b: Frame) => a === b || JSON.stringify(a) === JSON.stringify(b);

const ZERO = "0".charCodeAt(0);
export const isNumber = (clue: string) => clue !== BLANK && clue !== GAP;
const charOf = (clue: string) => (isNumber(clue) ? String.fromCharCode(ZERO + +clue) : clue);

export function clueAt({ clues }: Clues, cell: Spot): string {
  const char = clues[rowOf(cell)]?.[colOf(cell)] ?? BLANK;
  return char <= "9" ? char : `${char.charCodeAt(0) - ZERO}`;
}

/** The cells whose characters match. */
const cellsWith = ({ clues }: Clues, chars: RegExp): Spot[] =>
  clues.flatMap((text, row) => Array.from(text.matchAll(chars), (at) => spot(row, at.index, CELL)));

export const countCells = ({ clues }: Clues) => clues.join("").replaceAll(GAP, "").length;
export const countClues = ({ clues }: Clues) => clues.join("").replace(/[-#]/g, "").length;

/** Whether a frame has that cell, with sides enough for the clue. */
export function takes(frame: Frame, cell: Spot, clue: string): boolean {
  const plan = planOf(frame);
  return plan.has(cell) && !(Number(clue) > plan.postsOf(cell).length);
}

/** The cells whose clues a frame cannot take. Every cell has three sides. */
export const misfits = (puzzle: Clues, frame = frameOf(puzzle)) =>
  cellsWith(puzzle, /[^-#0-3]/g).filter((cell) => !takes(frame, cell, clueAt(puzzle, cell)));

const geometries = new WeakMap<Puzzle["clues"], Geometry>();
let latest: Geometry | undefined;

/** Typing a clue keeps the geometry, and so all that has been drawn from it. */
export function geometryOf(puzzle: Clues): Geometry {
  const known = geometries.get(puzzle.clues);
  if (known) return known;
  const [frame, gaps] = [frameOf(puzzle), cellsWith(puzzle, /#/g)];
  const isAlike = (other: Geometry) =>
    (isMap(frame) ? frame === other.frame : other.size && sameFrame(frame, other.size)) &&
    gaps.length === other.gaps.size &&
    gaps.every((gap) => other.gaps.has(gap));
  latest = latest && isAlike(latest) ? latest : new Geometry(frame, new Set(gaps));
  geometries.set(puzzle.clues, latest);
  return latest;
}

export const sameClues = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((row, index) => row === b[index]);

export const sameMarks = (a: Marks, b: Marks) =>
  a.size === b.size && [...a].every(([at, ink]) => b.get(at) === ink);

/** Writes clues, blanks and gaps. Rows with no change are shared. */
export function withClues(sheet: Sheet, clues: Iterable<readonly [Spot, string]>): Sheet {
  const written = new Map<number, string[]>();
  for (const [cell, clue] of clues) {
    const row = written.get(rowOf(cell)) ?? [...(sheet.clues[rowOf(cell)] ?? "")];
    row[colOf(cell)] = charOf(clue);
    written.set(rowOf(cell), row);
  }
  if (written.size === 0) return sheet;
  return { ...sheet, clues: sheet.clues.map((row, at) => written.get(at)?.join("") ?? row) };
}

/** Makes marks, and erases those given as null. */
export function withMarks(sheet: Sheet, inks: Iterable<readonly [Spot, Ink | null]>): Sheet {
  const marks = new Map(sheet.marks);
  for (const [spot, ink] of inks) {
    if (ink) marks.set(spot, ink);
    else marks.delete(spot);
  }
  return { ...sheet, marks };
}

/** Without the marks on places that the board lacks. */
export function trimmed(sheet: Sheet): Sheet {
  const geometry = geometryOf(sheet);
  return { ...sheet, marks: new Map([...sheet.marks].filter(([at]) => geometry.has(at))) };
}

/** How many cells each row of a frame's clues has. */
export function rowLengths(frame: Frame): number[] {
  if (!isMap(frame)) return Array(frame.rows).fill(frame.cols);
  const { length } = frame.cells;
  return Array.from({ length: Math.ceil(length / ROW_LENGTH) }, (_, row) =>
    Math.min(ROW_LENGTH, length - row * ROW_LENGTH),
  );
}

/** Each spot keeps what it can. So squares grow or are cropped at the right and at the bottom. */
export function reframed(sheet: Sheet, frame: Frame): Sheet {
  const unfit = misfits(sheet, frame).map((cell) => [cell, BLANK] as const);
  const { clues, title, marks } = withClues(sheet, unfit);
  const plan = planOf(frame);
  return {
    clues: rowLengths(frame).map((cols, row) =>
      (clues[row] ?? "").slice(0, cols).padEnd(cols, BLANK),
    ),
    ...(isMap(frame) && { map: frame }),
    title,
    marks: new Map([...marks].filter(([at]) => plan.has(at))),
  };
}

export const blank = (frame: Frame) => reframed(fresh([]), frame);

/** With no clues and no marks, but the same gaps. */
export const cleared = (puzzle: Puzzle) =>
  bare({ ...puzzle, clues: puzzle.clues.map((row) => row.replace(/[^#]/g, BLANK)) });

export const inked = (marks: Iterable<readonly [Spot, Ink]>, wanted: Ink): Spot[] =>
  [...marks].filter(([, ink]) => ink === wanted).map(([spot]) => spot);
