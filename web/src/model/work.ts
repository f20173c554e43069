// A sheet and its history. Even opening another board is a move, so that nothing is ever lost.

import {
  type Ink,
  type PlainSheet,
  type Puzzle,
  type Sheet,
  sameClues,
  withMarks,
} from "./sheet.ts";
import type { Spot } from "./spot.ts";

export type Change = readonly [spot: Spot, before: Ink | null, after: Ink | null];

export interface Move {
  readonly changes: readonly Change[];
  /** Only if the clues or the title changed. */
  readonly puzzles?: readonly [before: Puzzle, after: Puzzle] | undefined;
}

export interface Work {
  readonly sheet: Sheet;
  /** In both, the move nearest to the present is the last. */
  readonly past: readonly Move[];
  readonly future: readonly Move[];
  readonly checkpoints: readonly PlainSheet[];
}

export const begin = (sheet: Sheet): Work => ({ sheet, past: [], future: [], checkpoints: [] });

/** The work after one move to `next`; the same work if that is no change. */
export function moveTo(work: Work, next: Sheet): Work {
  const { sheet } = work;
  const changes: Change[] = [];
  for (const spot of new Set([...sheet.marks.keys(), ...next.marks.keys()])) {
    const [before, after] = [sheet.marks.get(spot) ?? null, next.marks.get(spot) ?? null];
    if (before !== after) changes.push([spot, before, after]);
  }
  const isSamePuzzle = sheet.title === next.title && sameClues(sheet.clues, next.clues);
  if (isSamePuzzle && changes.length === 0) return work;
  const puzzle = ({ clues, title }: Puzzle) => ({ clues, title });
  const move: Move = isSamePuzzle
    ? { changes }
    : { changes, puzzles: [puzzle(sheet), puzzle(next)] };
  const after = isSamePuzzle ? { ...sheet, marks: next.marks } : next;
  return { ...work, sheet: after, past: [...work.past, move], future: [] };
}

/** What a move's spots held before it. */
export const restores = (move: Move) => move.changes.map(([at, before]) => [at, before] as const);

export function undo(work: Work, count = 1): Work {
  const kept = Math.max(0, work.past.length - count);
  const moves = work.past.slice(kept).reverse();
  if (moves.length === 0) return work;
  const puzzle = moves.findLast((move) => move.puzzles)?.puzzles?.[0];
  const sheet = { ...withMarks(work.sheet, moves.flatMap(restores)), ...puzzle };
  return { ...work, sheet, past: work.past.slice(0, kept), future: [...work.future, ...moves] };
}

export function redo(work: Work): Work {
  const move = work.future.at(-1);
  if (!move) return work;
  const inks = move.changes.map(([at, , after]) => [at, after] as const);
  const sheet = { ...withMarks(work.sheet, inks), ...move.puzzles?.[1] };
  return { ...work, sheet, past: [...work.past, move], future: work.future.slice(0, -1) };
}

/** The moves made on the puzzle in hand, the latest first. */
export const movesOnPuzzle = ({ past }: Work) =>
  past.slice(past.findLastIndex((move) => move.puzzles) + 1).reverse();
