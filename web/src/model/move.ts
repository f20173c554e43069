// The difference between two sheets. It can be played backwards, and on a sheet that it was not
// made from, which is how the edits of two tabs are joined.

import { clueAt, type Ink, resized, type Sheet, sizeOf, withClues, withMarks } from "./sheet.ts";
import { CELL, isOn, type Size, type Spot, spot } from "./spot.ts";

export type Change<T> = readonly [spot: Spot, before: T, after: T];
type Pair<T> = readonly [before: T, after: T];

export interface Move {
  readonly marks: readonly Change<Ink | null>[];
  readonly clues: readonly Change<string>[];
  readonly sizes?: Pair<Size> | undefined;
  readonly titles?: Pair<string | null> | undefined;
}

/** Undefined if the sheets are alike. */
export function difference(before: Sheet, after: Sheet): Move | undefined {
  const [marks, clues] = [markChanges(before, after), clueChanges(before, after)];
  const [was, is] = [sizeOf(before), sizeOf(after)];
  const sizes = was.rows === is.rows && was.cols === is.cols ? undefined : ([was, is] as const);
  const titles = before.title === after.title ? undefined : ([before.title, after.title] as const);
  const isMove = marks.length > 0 || clues.length > 0 || sizes || titles;
  return isMove ? { marks, clues, sizes, titles } : undefined;
}

function markChanges(before: Sheet, after: Sheet): Change<Ink | null>[] {
  return [...new Set([...before.marks.keys(), ...after.marks.keys()])]
    .map((at) => [at, before.marks.get(at) ?? null, after.marks.get(at) ?? null] as const)
    .filter(([, was, is]) => was !== is);
}

/** A cell that one of the sheets lacks counts as blank there. */
function clueChanges(before: Sheet, after: Sheet): Change<string>[] {
  const changes: Change<string>[] = [];
  const most = (side: keyof Size) => Math.max(sizeOf(before)[side], sizeOf(after)[side]);
  const [rows, cols] = [most("rows"), most("cols")];
  for (let row = 0; row < rows; row++) {
    if (before.clues[row] === after.clues[row]) continue;
    for (let col = 0; col < cols; col++) {
      const cell = spot(row, col, CELL);
      const [was, is] = [clueAt(before, cell), clueAt(after, cell)];
      if (was !== is) changes.push([cell, was, is]);
    }
  }
  return changes;
}

/** Changes that fall off the board are passed over. What the move does not touch is shared. */
export function played(sheet: Sheet, { marks, clues, sizes, titles }: Move): Sheet {
  const sized = sizes ? resized(sheet, sizes[1]) : sheet;
  const results = <T>(changes: readonly Change<T>[]) =>
    changes.filter(([at]) => isOn(sizeOf(sized), at)).map(([at, , after]) => [at, after] as const);
  const marked = marks.length > 0 ? withMarks(sized, results(marks)) : sized;
  return { ...withClues(marked, results(clues)), title: titles ? titles[1] : sheet.title };
}

export function reversed({ marks, clues, sizes, titles }: Move): Move {
  const back = <T>([at, before, after]: Change<T>) => [at, after, before] as const;
  return {
    marks: marks.map(back),
    clues: clues.map(back),
    sizes: sizes && [sizes[1], sizes[0]],
    titles: titles && [titles[1], titles[0]],
  };
}
