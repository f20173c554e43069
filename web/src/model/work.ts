// A sheet with its history and its checkpoints.

import { difference, type Move, played, reversed } from "./move.ts";
import type { PlainSheet, Sheet } from "./sheet.ts";

export interface Checkpoint {
  readonly name: string;
  readonly marks: PlainSheet["marks"];
}

export interface Work {
  readonly sheet: Sheet;
  /** In both, the move nearest to the present is the last. */
  readonly past: readonly Move[];
  readonly future: readonly Move[];
  readonly checkpoints: readonly Checkpoint[];
  /** The move that puts back whatever a smaller size has cut off. */
  readonly offcut?: Move | undefined;
}

export const begin = (sheet: Sheet): Work => ({ sheet, past: [], future: [], checkpoints: [] });

/** The work after one move to `next`; the same work if that is no change. */
export function moveTo(work: Work, next: Sheet): Work {
  const move = difference(work.sheet, next);
  if (!move) return work;
  return { ...work, sheet: played(work.sheet, move), past: [...work.past, move], future: [] };
}

export function undo(work: Work, count = 1): Work {
  const kept = Math.max(0, work.past.length - count);
  const moves = work.past.slice(kept).reverse();
  if (moves.length === 0) return work;
  const sheet = moves.map(reversed).reduce(played, work.sheet);
  return { ...work, sheet, past: work.past.slice(0, kept), future: [...work.future, ...moves] };
}

export function redo(work: Work): Work {
  const move = work.future.at(-1);
  if (!move) return work;
  const sheet = played(work.sheet, move);
  return { ...work, sheet, past: [...work.past, move], future: work.future.slice(0, -1) };
}

/** The sheet as it was before any move. */
export const startOf = (work: Work) => undo(work, work.past.length).sheet;

/** Its number follows the highest so far, so that deleting one renames no other. */
export function withCheckpoint(work: Work, marks = [...work.sheet.marks]): Work {
  const numbers = work.checkpoints.map(({ name }) => Number(/\d+$/.exec(name) ?? 0));
  const name = `Checkpoint ${Math.max(0, ...numbers) + 1}`;
  return { ...work, checkpoints: [...work.checkpoints, { name, marks }] };
}
