// Puts a question to the library in this thread: from the page's terms to the wire form, and back.

import { ask } from "../../pkg/fences.js";
import type { Ink } from "../model/sheet.ts";
import { isWall, type Spot } from "../model/spot.ts";
import type { Answer, Fields, Grade, Question, Reason } from "./protocol.ts";
import * as wire from "./wire.ts";

type Loop = wire.Pair[] | null;
type Status<Q extends "longest" | "solve"> = { status: Answer<Q>["status"] };

/** The library's answer to each question. */
interface Replies {
  read: [
    entries: [wire.Entry, title: string | null, wire.Marks, Loop][],
    error: string | null,
    notes: string[],
  ];
  write: [text: string, losses: string[]];
  picture: string;
  longest: [Status<"longest"> & { bound: number | null; loop: Loop }, missed: wire.Pair[]];
  why: {
    reasons: (Pick<Reason, "kind" | "label" | "text"> & wire.Places)[];
    tally: { colours: "both" | "dark" | "light" } | null;
    text: string;
  };
  glance: { loop: Loop; faults: wire.Fault[]; finished: wire.Pair[] };
  mistake:
    | { status: "right" | "none" }
    | { status: "wrong"; back: number | null; places: wire.Places; faults: wire.Fault[] };
  hint:
    | { status: "hint"; step: wire.Step; steps?: wire.Step[] }
    | { status: "wrong" | "solved" | "multiple" | "none" };
  generate: wire.Entry;
  solve: Status<"solve"> & { loop: Loop };
  shared: wire.Marks | null;
  count: string | null;
  heat: [wire.Wall, share: number][] | null;
  grade: [Grade, techniques: [name: string, uses: number][]] | null;
  conflicts: { status: "complete" | "limit"; conflicts: wire.Pair[][] };
  repair: { changes: { cell: wire.Pair; clue: number }[] };
}

const ANSWERS: { [Q in Question]: (reply: Replies[Q]) => Answer<Q> } = {
  read: ([entries, error, notes]) => ({
    entries: entries.map(([board, title, marks, loop]) => ({
      sheet: wire.sheet({ ...board, title, ...marks }),
      fence: wire.fence(loop),
    })),
    notes,
    error,
  }),
  write: ([text, losses]) => ({ text, losses }),
  picture: (svg) => svg,
  longest: ([{ status, bound, loop }, missed]) => ({
    status,
    bound,
    fence: wire.fence(loop),
    missed: missed.map(wire.post),
  }),
  why: ({ reasons, tally, text }) => ({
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
  glance: ({ loop, faults, finished }) => ({
    fence: wire.fence(loop),
    faults: faults.map(wire.fault),
    finished: finished.map(wire.cell),
  }),
  mistake(reply) {
    if (reply.status !== "wrong") return reply;
    const { status, back, places, faults } = reply;
    return { status, back, spots: wire.spots(places), faults: faults.map(wire.fault) };
  },
  hint: (reply) =>
    reply.status === "hint"
      ? { status: "hint", steps: (reply.steps ?? [reply.step]).map(wire.step) }
      : reply,
  generate: wire.sheet,
  solve: ({ status, loop }) => ({ status, fence: wire.fence(loop) }),
  shared: (marks) => marks && wire.marks(marks),
  count: (count) => count,
  heat: (shares) => shares?.map(([wall, share]) => [wire.wall(wall), share]) ?? null,
  grade: (grade) => grade && { name: grade[0], techniques: grade[1].map(([name]) => name) },
  conflicts: ({ status, conflicts }) => ({
    sets: conflicts.map((cells) => cells.map(wire.cell)),
    isComplete: status === "complete",
  }),
  repair: ({ changes }) =>
    changes.length > 0 ? changes.map(({ cell, clue }) => [wire.cell(cell), String(clue)]) : null,
};

/** A player's marks count only for these. The others are about the clues. */
const ABOUT_MARKS: Question[] = ["write", "picture", "longest", "glance", "mistake", "hint"];

type AnyFields = Partial<Fields<"read"> & Fields<"picture"> & Fields<"mistake">>;

/** Throws the library's message as a string. */
export function answer<Q extends Question>(question: Q, fields: Fields<Q>): Answer<Q> {
  const { text, sheet, fence, undo = [], ...rest }: AnyFields = fields;
  const marks = (ABOUT_MARKS.includes(question) && sheet?.marks) || [];
  const entry = sheet && { ...wire.entry({ ...sheet, marks }), loop: fence?.map(wire.pair) };
  const history = { shades: strokes(marks).cells, undo: undo.map(strokes) };
  const request = JSON.stringify({ ask: question, ...rest, history });
  return ANSWERS[question](JSON.parse(ask(request, text ?? JSON.stringify(entry ?? null))));
}

function strokes(inks: readonly (readonly [Spot, Ink | null])[]) {
  const isFilled = (ink: Ink | null) => ink && (ink === "wall" || ink === "inside");
  return {
    walls: inks.filter(([at]) => isWall(at)).map(([at, ink]) => [wire.ends(at), isFilled(ink)]),
    cells: inks.filter(([at]) => !isWall(at)).map(([at, ink]) => [wire.pair(at), isFilled(ink)]),
  };
}
