// The saved form of a screen's work. Any change to it needs a new version, and a way up from this.

import * as v from "valibot";
import { fromPlain, INKS, MAX_SIDE, sizeOf, toPlain } from "../model/sheet.ts";
import { CELL, isOn, isWall, kindOf } from "../model/spot.ts";
import type { Move, Work } from "../model/work.ts";

const VERSION = 1;
/** Browsers give a page about five million characters. This is for each direction of a history. */
const HISTORY_CHARACTERS = 200_000;

const Spot = v.pipe(v.number(), v.integer());
const Ink = v.picklist(INKS);
const Clues = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[-0-4]+$/), v.maxLength(MAX_SIDE))),
  v.nonEmpty(),
  v.maxLength(MAX_SIDE),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length)),
);
const Puzzle = v.object({ clues: Clues, title: v.nullable(v.string()) });
const Mark = v.pipe(
  v.tuple([Spot, Ink]),
  v.check(([at, ink]) => (ink === "wall" || ink === "cross" ? isWall(at) : kindOf(at) === CELL)),
);
const Sheet = v.pipe(
  v.object({ ...Puzzle.entries, marks: v.array(Mark) }),
  v.check((sheet) => sheet.marks.every(([at]) => isOn(sizeOf(sheet), at))),
);
const Moves = v.array(
  v.object({
    changes: v.array(v.tuple([Spot, v.nullable(Ink), v.nullable(Ink)])),
    puzzles: v.optional(v.tuple([Puzzle, Puzzle])),
  }),
);
const Saved = v.object({
  version: v.literal(VERSION),
  sheet: Sheet,
  past: Moves,
  future: Moves,
  checkpoints: v.array(Sheet),
});

export function encode({ sheet, past, future, checkpoints }: Work): string {
  const history = { past: latest(past), future: latest(future) };
  return JSON.stringify({ version: VERSION, sheet: toPlain(sheet), ...history, checkpoints });
}

/** Undefined if the text is damaged, or of another version. */
export function decode(text: string): Work | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Saved), text);
  if (!result.success) return undefined;
  const { sheet, past, future, checkpoints } = result.output;
  return { sheet: fromPlain(sheet), past, future, checkpoints };
}

/** As many of the last moves as there is room for. */
function latest(moves: readonly Move[]): readonly Move[] {
  let room = HISTORY_CHARACTERS;
  const tooOld = moves.findLastIndex((move) => {
    room -= JSON.stringify(move).length;
    return room < 0;
  });
  return moves.slice(tooOld + 1);
}
