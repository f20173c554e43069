// A board with all that is drawn on it. Sheets never change: an edit makes a new one.

import { colOf, isOn, rowOf, type Size, type Spot } from "./spot.ts";

export const INKS = ["wall", "cross", "inside", "outside"] as const;
export type Ink = (typeof INKS)[number];
export const NO_INKS: readonly Ink[] = [];
export type Marks = ReadonlyMap<Spot, Ink>;

export const BLANK = "-";
export const CLUES = ["0", "1", "2", "3", "4"];
export const MAX_SIDE = 512;

export interface Puzzle {
  /** A string a row, of `CLUES` and `BLANK`. */
  readonly clues: readonly string[];
  readonly title: string | null;
}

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

export const sizeOf = ({ clues }: Pick<Puzzle, "clues">): Size => ({
  rows: clues.length,
  cols: clues[0]?.length ?? 0,
});

export const clueAt = ({ clues }: Pick<Puzzle, "clues">, cell: Spot) =>
  clues[rowOf(cell)]?.[colOf(cell)] ?? BLANK;

export const sameClues = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((row, index) => row === b[index]);

export const sameMarks = (a: Marks, b: Marks) =>
  a.size === b.size && [...a].every(([at, ink]) => b.get(at) === ink);

/** Writes clues, and erases those given as `BLANK`. Rows with no change are shared. */
export function withClues(sheet: Sheet, clues: Iterable<readonly [Spot, string]>): Sheet {
  const written = new Map<number, string[]>();
  for (const [cell, clue] of clues) {
    const row = written.get(rowOf(cell)) ?? [...(sheet.clues[rowOf(cell)] ?? "")];
    row[colOf(cell)] = clue;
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

/** Grows or crops at the right and at the bottom. */
export function resized(sheet: Sheet, size: Size): Sheet {
  const row = (at: number) => (sheet.clues[at] ?? "").slice(0, size.cols).padEnd(size.cols, BLANK);
  const clues = Array.from({ length: size.rows }, (_, at) => row(at));
  return { ...sheet, clues, marks: new Map([...sheet.marks].filter(([at]) => isOn(size, at))) };
}

export const blank = (size: Size) => resized(fresh([]), size);

export const inked = (marks: Iterable<readonly [Spot, Ink]>, wanted: Ink): Spot[] =>
  [...marks].filter(([, ink]) => ink === wanted).map(([spot]) => spot);
