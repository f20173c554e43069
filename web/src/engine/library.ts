// Puts a question to the library in this thread: from the page's terms to the wire form, and back.

import { ask } from "../../pkg/fences.js";
import { isWall, type Spot } from "../geometry/spot.ts";
import { BLANK, frameOf, fresh, type Ink } from "../model/sheet.ts";
import type { Place, Wall } from "./places.ts";
import type { Answer, Fields, Grade, Question, Reason } from "./protocol.ts";
import {
  type Board,
  type Fault,
  type Framed,
  type Marks,
  puzzleOf,
  type Spots,
  type Step,
  Wire,
} from "./wire.ts";

type Loop = Place[] | null;
type Status<Q extends "longest" | "solve"> = { status: Answer<Q>["status"] };

/** The library's answer to each question. */
interface Replies {
  read: [
    entries: [Framed, title: string | null, Marks, Loop][],
    error: string | null,
    notes: string[],
  ];
  write: [text: string, losses: string[]];
  picture: string;
  longest: [Status<"longest"> & { bound: number | null; loop: Loop }, missed: Place[]];
  why: {
    reasons: (Pick<Reason, "kind" | "label" | "text"> & Spots)[];
    tally: { colours: "both" | "dark" | "light" } | null;
    text: string;
  };
  glance: { loop: Loop; faults: Fault[]; finished: Place[] };
  mistake:
    | { status: "right" | "none" }
    | { status: "wrong"; back: number | null; places: Spots; faults: Fault[] };
  hint:
    | { status: "hint"; step: Step; steps?: Step[] }
    | { status: "wrong" | "solved" | "multiple" | "none" };
  tile: Framed;
  generate: [Board, Grade, score: number][];
  solve: Status<"solve"> & { loop: Loop };
  shared: Marks | null;
  count: string | null;
  heat: [Wall, share: number][] | null;
  grade: [Grade, techniques: [name: string, uses: number][], score: number] | null;
  repair: {
    status: string;
    conflicts: Place[][];
    changes: { cell: Place; clue: number | null }[];
    grade: Grade | null;
    unneeded?: { each: Place[]; together: Place[] };
    reason?: string;
  };
}

const ANSWERS: { [Q in Question]: (reply: Replies[Q], wire: Wire) => Answer<Q> } = {
  read: ([entries, error, notes]) => ({
    entries: entries.map(([board, title, marks, loop]) => {
      const puzzle = puzzleOf(board, title);
      const wire = new Wire(puzzle);
      return { sheet: { ...puzzle, marks: wire.marks(marks) }, fence: wire.fence(loop) };
    }),
    notes,
    error,
  }),
  write: ([text, losses]) => ({ text, losses }),
  picture: (svg) => svg,
  longest: ([{ status, bound, loop }, missed], wire) => ({
    status,
    bound,
    fence: wire.fence(loop),
    missed: missed.map(wire.post),
  }),
  why: ({ reasons, tally, text }, wire) => ({
    reasons: reasons.map(({ kind, label, text, posts, ...blamed }) => ({
      kind,
      label,
      text,
      posts: posts.map(wire.post),
      blamed: wire.spots({ ...blamed, posts: [] }),
    })),
    isChequered: tally !== null && tally.colours !== "both",
    text,
  }),
  glance: ({ loop, faults, finished }, wire) => ({
    fence: wire.fence(loop),
    faults: faults.map(wire.fault),
    finished: finished.map(wire.cell),
  }),
  mistake(reply, wire) {
    if (reply.status !== "wrong") return reply;
    const { status, back, places, faults } = reply;
    return { status, back, spots: wire.spots(places), faults: faults.map(wire.fault) };
  },
  hint: (reply, wire) =>
    reply.status === "hint"
      ? { status: "hint", steps: (reply.steps ?? [reply.step]).map(wire.step) }
      : reply,
  tile: (board) => frameOf(puzzleOf(board)),
  generate: (series, wire) =>
    series.map(([board, grade, score]) => ({ sheet: wire.reclued(board), grade, score })),
  solve: ({ status, loop }, wire) => ({ status, fence: wire.fence(loop) }),
  shared: (marks, wire) => marks && wire.marks(marks),
  count: (count) => count,
  heat: (shares, wire) => shares?.map(([wall, share]) => [wire.wall(wall), share]) ?? null,
  grade: (grade) =>
    grade && { name: grade[0], score: grade[2], techniques: grade[1].map(([name]) => name) },
  repair: ({ status, conflicts, changes, grade, unneeded, reason }, wire) => ({
    conflicts: conflicts.map((cells) => cells.map(wire.cell)),
    changes: changes.map(({ cell, clue }) => [wire.cell(cell), `${clue ?? BLANK}`]),
    grade,
    ...(unneeded && {
      unneeded: { each: unneeded.each.map(wire.cell), together: unneeded.together.map(wire.cell) },
    }),
    isLate: status === "limit",
    ...(status !== "limit" && reason && { failure: reason }),
  }),
};

/** A player's marks count only for these. The others are about the clues. */
const ABOUT_MARKS: Question[] = ["write", "picture", "longest", "glance", "mistake", "hint"];

type AnyFields = Partial<Fields<"read"> & Fields<"picture"> & Fields<"mistake"> & Fields<"repair">>;

/** Throws the library's message as a string. */
export function answer<Q extends Question>(
  question: Q,
  fields: Fields<Q>,
  tell?: (stage: Answer<Q>) => void,
): Answer<Q> {
  const { text, sheet, fence, undo = [], aim, ...rest }: AnyFields = fields;
  const marks = (ABOUT_MARKS.includes(question) && sheet?.marks) || [];
  const wire = new Wire(sheet ?? fresh([]));
  const history = { shades: strokes(wire, marks).cells, undo: undo.map((it) => strokes(wire, it)) };
  const keep = aim?.keep.filter((at) => wire.geometry.has(at)).map((at) => list(wire.place(at)));
  const request = JSON.stringify({ ask: question, ...rest, history, aim: { ...aim, keep } });
  const decode = (reply: string) => ANSWERS[question](JSON.parse(reply), wire);
  const listener = { hear: (stage: string) => tell?.(decode(stage)) };
  return decode(ask(request, text ?? JSON.stringify(wire.entry(marks, fence)), listener));
}

/** A place is a list in a request: of a row and a column, or of one number. */
const list = (place: Place) => [place].flat();

function strokes(wire: Wire, all: readonly (readonly [Spot, Ink | null])[]) {
  const inks = all.filter(([at]) => wire.geometry.has(at));
  const isFilled = (ink: Ink | null) => ink && (ink === "wall" || ink === "inside");
  return {
    walls: inks
      .filter(([at]) => isWall(at))
      .map(([at, ink]) => [wire.ends(at).map(list), isFilled(ink)]),
    cells: inks
      .filter(([at]) => !isWall(at))
      .map(([at, ink]) => [list(wire.place(at)), isFilled(ink)]),
  };
}
