// The way up from saves of version 1: one slot in local storage for each screen.
//
// Opening another board was a move in the slot's history. In Play no other move changes the clues,
// so the history is cut there, into an item for each puzzle. A draft's history stays in one piece.

import * as v from "valibot";
import { type Item, newItem, type ScreenName } from "../model/item.ts";
import { difference } from "../model/move.ts";
import { type Sheet, sameClues, withMarks } from "../model/sheet.ts";
import { begin, type Work, withCheckpoint } from "../model/work.ts";
import { fingerprint } from "./fingerprint.ts";
import { MarkChanges, Puzzle, Sheet as SavedSheet } from "./record.ts";

const Moves = v.array(
  v.object({ changes: MarkChanges, puzzles: v.optional(v.tuple([Puzzle, Puzzle])) }),
);
const Slot = v.object({
  version: v.literal(1),
  sheet: SavedSheet,
  past: Moves,
  future: Moves,
  checkpoints: v.array(SavedSheet),
});

export const slotKey = (screen: ScreenName) => `zombie-fences:${screen}`;

/** The items in a slot's text, whose ids follow from it. Throws if it is damaged. */
export function migrate(screen: ScreenName, text: string): Item[] {
  const slot = v.parse(Slot, JSON.parse(text));
  const earlier = sheetsAlong(slot.sheet, slot.past, "back").reverse();
  const sheets = [...earlier, slot.sheet, ...sheetsAlong(slot.sheet, slot.future, "on")];
  const runs = screen === "play" ? byPuzzle(sheets) : [sheets];
  // The run in hand comes first. The others stand at their last sheet.
  const inHand = runs.filter((run) => run.includes(slot.sheet));
  const others = runs.filter((run) => !run.includes(slot.sheet)).reverse();
  const works = [
    ...inHand.map((run) => workOf(run, run.indexOf(slot.sheet))),
    ...others.map((run) => workOf(run, run.length - 1)),
  ];
  const isDrawing = screen === "longest" && slot.sheet.marks.size > 0 && !slot.past.at(-1)?.puzzles;
  const [stem, now] = [`${screen}-${fingerprint(text)}`, Date.now()];
  return slot.checkpoints.reduce(attach, works).map((work, index) => ({
    ...newItem(screen, work),
    id: `${stem}-${index}`,
    touched: now - index,
    isDrawing,
  }));
}

/** The sheets that a stack of moves leads to, the nearest first. */
function sheetsAlong(from: Sheet, moves: v.InferOutput<typeof Moves>, way: "back" | "on"): Sheet[] {
  let sheet = from;
  return moves.toReversed().map(({ changes, puzzles }) => {
    const inks = changes.map(([at, was, is]) => [at, way === "back" ? was : is] as const);
    sheet = { ...withMarks(sheet, inks), ...puzzles?.[way === "back" ? 0 : 1] };
    return sheet;
  });
}

function byPuzzle(sheets: Sheet[]): Sheet[][] {
  const starts = [...sheets.keys()].filter(
    (at) => !sameClues(sheets[at]?.clues ?? [], sheets[at - 1]?.clues ?? []),
  );
  return starts.map((start, index) => sheets.slice(start, starts[index + 1]));
}

/** The work that goes through all the sheets, and now stands at one of them. */
function workOf(run: Sheet[], present: number): Work {
  const moves = (sheets: Sheet[]) =>
    sheets.slice(1).flatMap((sheet, at) => difference(sheets[at] as Sheet, sheet) ?? []);
  return {
    ...begin(run[present] as Sheet),
    past: moves(run.slice(0, present + 1)),
    future: moves(run.slice(present)).reverse(),
  };
}

/** A checkpoint goes to the first work on its puzzle. It may have outlived that, and starts one. */
function attach(works: Work[], checkpoint: Sheet): Work[] {
  const owner = works.find(({ sheet }) => sameClues(sheet.clues, checkpoint.clues));
  if (!owner) return [...works, withCheckpoint(begin(checkpoint))];
  return works.map((work) => (work === owner ? withCheckpoint(work, [...checkpoint.marks]) : work));
}
