// What the page may ask of the library, and what it hears back. `library.ts` translates.

import type { Frame, Size } from "../geometry/plan.ts";
import type { Spot } from "../geometry/spot.ts";
import type { Ink, PlainSheet } from "../model/sheet.ts";

export const FORMATS = [
  "grid",
  "sized",
  "icpc",
  "picture",
  "array",
  "url",
  "duplicate",
  "penpa",
  "pzprv3",
  "loopy",
  "loopy-save",
  "pencilbox",
  "janko",
  "json",
] as const;
export type Format = (typeof FORMATS)[number];

/** Those that can hold a map. */
export const MAP_FORMATS = ["json", "loopy", "loopy-save"] as const satisfies Format[];

export const SQUARES = "squares";
export const TILINGS = [
  SQUARES,
  "triangles",
  "hexagons",
  "snub-squares",
  "cairo",
  "great-hexagons",
  "octagons",
  "kites",
  "florets",
  "dodecagons",
  "great-dodecagons",
  "great-great-dodecagons",
  "kagome",
  "compass-dodecagons",
] as const;

export const GRADES = ["easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];

export const SYMMETRIES = [
  "none",
  "rotate",
  "quarter",
  "mirror",
  "flip",
  "both",
  "diagonal",
] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** What new puzzles are to be like. What is left out is free. */
export interface Order {
  grade?: Grade | undefined;
  symmetry?: Symmetry;
  seed: number;
  count?: number;
  rising?: boolean;
  varied?: boolean;
  score?: number | undefined;
  /** Shares are from 0 to 1. */
  density?: number | undefined;
  fill?: number | undefined;
  /** The share of each clue, from 0 on. */
  mix?: (number | undefined)[];
}

export interface Made {
  sheet: PlainSheet;
  grade: Grade;
  score: number;
}

/** A loop's posts, in order. */
export type Fence = readonly Spot[];

/** A board of a text. */
export interface Entry {
  sheet: PlainSheet;
  /** The loop that the text gives as an answer. */
  fence: Fence | null;
}

/** The letters by which words name a place of a map. */
export type Label = readonly [place: Spot, text: string];

export interface Fault {
  isClosedEarly: boolean;
  text: string;
  spots: Spot[];
  labels: Label[];
}

export interface Longest {
  status: "optimal" | "none" | "limit";
  fence: Fence | null;
  bound: number | null;
  missed: Spot[];
}

export interface Reason {
  kind: "forced" | "tangled" | "pocket" | "group" | "conflict";
  /** The letter on a group's posts. */
  label: string | null;
  text: string;
  posts: Spot[];
  blamed: Spot[];
}

export interface Why {
  reasons: Reason[];
  /** Whether the count is of one colour of a chessboard. */
  isChequered: boolean;
  text: string;
}

export interface Glance {
  /** The player's own loop, once it solves the board. */
  fence: Fence | null;
  faults: Fault[];
  finished: Spot[];
}

export type Mistake =
  | { status: "right" | "none" }
  /** Every wrong mark and shade, and how many moves ago there was none. */
  | { status: "wrong"; faults: Fault[]; spots: Spot[]; back: number | null };

/** One sentence of an argument, and the place that it is about. */
export interface Link {
  text: string;
  at: Spot;
  /** In a what-if, the marks that would follow. */
  marks: PlainSheet["marks"];
  /** A what-if within a what-if. */
  links: Link[];
}

/** One idea. */
export interface Step {
  technique: string;
  text: string;
  labels: Label[];
  premises: Spot[];
  marks: PlainSheet["marks"];
  /** The routine crosses that it rests on, which `marks` leaves out, and their reasons. */
  given: { marks: PlainSheet["marks"]; texts: string[] };
  links: Link[];
  /** Of the last two, the argument says only that they are opposite. */
  shades: Record<"inside" | "outside" | "thisSide" | "thatSide", Spot[]>;
}

export type Hint =
  { status: "hint"; steps: Step[] } | { status: "wrong" | "solved" | "multiple" | "none" };

/** What a repair is to make of a draft. */
export interface Aim {
  grade: Grade | undefined;
  symmetry: Symmetry;
  keep: Spot[];
  seed: number;
  /** Whether to list the clues that the result does not need. */
  unneeded: boolean;
}

export const NO_AIM: Aim = {
  grade: undefined,
  symmetry: "none",
  keep: [],
  seed: 0,
  unneeded: false,
};

/** A cell and its new clue, which may be a blank. */
export type Change = [cell: Spot, clue: string];

/** What is known so far. */
export interface Repair {
  /** Sets of clues that no loop meets, of which no two share a clue. */
  conflicts: Spot[][];
  /** Together they make a puzzle of the grade; there is none until that is known. */
  changes: Change[];
  grade: Grade | null;
  /** Clues of which any one can go, and some of those that can all go. */
  unneeded?: { each: Spot[]; together: Spot[] };
  isLate: boolean;
  /** Why the aim is not met. */
  failure?: string;
}

type About = { sheet: PlainSheet };

/** Each question, as its fields and its answer. */
interface Questions {
  /** At least one entry, and at `most` so many; the error that ended them, if any; and warnings. */
  read: [
    { text: string; most: number },
    { entries: Entry[]; error: string | null; notes: string[] },
  ];
  write: [About & { format: Format; fence?: Fence | null }, { text: string; losses: string[] }];
  picture: [About & { fence: Fence | null; note: string | null }, string];
  longest: [About, Longest];
  /** The fence is the longest, or there is none. */
  why: [About & { fence: Fence | null }, Why];
  glance: [About, Glance];
  mistake: [About & { undo: (readonly [Spot, Ink | null])[][] }, Mistake];
  hint: [About & { until?: "wall" | undefined }, Hint];
  /** A blank board. */
  tile: [Size & { tiling: string }, Frame];
  /** Puzzles on the sheet's cells, whose clues play no part. */
  generate: [About & { order: Order }, Made[]];
  solve: [About, { status: "unique" | "multiple" | "none" | "limit"; fence: Fence | null }];
  /** It comes in stages. */
  repair: [About & { aim: Aim }, Repair];
  // These are null at a limit.
  shared: [About, PlainSheet["marks"] | null];
  count: [About, string | null];
  heat: [About, [wall: Spot, share: number][] | null];
  grade: [About, { name: Grade; score: number; techniques: string[] } | null];
}

export type Question = keyof Questions;
/** `millis` is the time limit. */
export type Fields<Q extends Question> = Questions[Q][0] & { millis?: number };
export type Answer<Q extends Question> = Questions[Q][1];

/** A worker is sent the compiled library, and then one request at a time. */
export type ToWorker = WebAssembly.Module | { question: Question; fields: Fields<Question> };
/** A worker is spent if the library has crashed, or has taken memory that it cannot give back. */
export type Reply = ({ answer: unknown } | { error: string }) & { isSpent: boolean };
/** Stages, if the answer has some, and then the reply. */
export type FromWorker = { stage: unknown } | Reply;
