// The difference between two sheets. It can be played backwards, and on a sheet that it was not
// made from, which is how the edits of two tabs are joined.

import { planOf } from "../geometry/geometry.ts";
import type { Frame } from "../geometry/plan.ts";
import { CELL, type Spot, spot } from "../geometry/spot.ts";
import {
  clueAt,
  frameOf,
  type Ink,
  reframed,
  type Sheet,
  sameFrame,
  takes,
  withClues,
  withMarks,
} from "./sheet.ts";

export type Change<T> = readonly [spot: Spot, before: T, after: T];
type Pair<T> = readonly [before: T, after: T];

export interface Move {
  readonly marks: readonly Change<Ink | null>[];
  readonly clues: readonly Change<string>[];
  readonly sizes?: Pair<Frame> | undefined;
  readonly titles?: Pair<string | null> | undefined;
}

/** Undefined if the sheets are alike. */
export function difference(before: Sheet, after: Sheet): Move | undefined {
  const [marks, clues] = [markChanges(before, after), clueChanges(before, after)];
  const [was, is] = [frameOf(before), frameOf(after)];
  const sizes = sameFrame(was, is) ? undefined : ([was, is] as const);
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
  const rows = Math.max(before.clues.length, after.clues.length);
  for (let row = 0; row < rows; row++) {
    if (before.clues[row] === after.clues[row]) continue;
    const cols = Math.max(before.clues[row]?.length ?? 0, after.clues[row]?.length ?? 0);
    for (let col = 0; col < cols; col++) {
      const cell = spot(row, col, CELL);
      const [was, is] = [clueAt(before, cell), clueAt(after, cell)];
      if (was !== is) changes.push([cell, was, is]);
    }
  }
  return changes;
}

/** Changes that the board cannot take are passed over. What the move does not touch is shared. */
export function played(sheet: Sheet, { marks, clues, sizes, titles }: Move): Sheet {
  const sized = sizes ? reframed(sheet, sizes[1]) : sheet;
  const frame = frameOf(sized);
  const results = <T>(changes: readonly Change<T>[], fits: (at: Spot, after: T) => boolean) =>
    changes.filter(([at, , after]) => fits(at, after)).map(([at, , after]) => [at, after] as const);
  const inks = results(marks, (at) => planOf(frame).has(at));
  const written = results(clues, (at, clue) => takes(frame, at, clue));
  const marked = inks.length > 0 ? withMarks(sized, inks) : sized;
  return { ...withClues(marked, written), title: titles ? titles[1] : sheet.title };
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
