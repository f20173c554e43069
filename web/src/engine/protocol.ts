// What the page may ask of the library, and what it hears back. `library.ts` translates.

import type { Ink, PlainSheet } from "../model/sheet.ts";
import type { Size, Spot } from "../model/spot.ts";

export const FORMATS = ["grid", "sized", "icpc", "url", "pzprv3", "loopy", "json"] as const;
export type Format = (typeof FORMATS)[number];

export const GRADES = ["easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];

/** A loop's posts, in order. */
export type Fence = readonly Spot[];

export interface Fault {
  text: string;
  spots: Spot[];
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
  { status: "right" | "none" } | { status: "wrong"; back: number | null; spots: Spot[] };

export interface Step {
  status: "hint";
  technique: string;
  text: string;
  /** For a what-if, the way from the supposition to the contradiction. */
  chain: string[];
  premises: Spot[];
  marks: PlainSheet["marks"];
}

export type Hint =
  Step | { status: "wrong"; faults: Fault[] } | { status: "solved" | "multiple" | "none" };

export interface Repair {
  conflict: Spot[];
  /** Together they leave exactly one loop. */
  changes: [cell: Spot, clue: string][];
}

type About = { sheet: PlainSheet };

/** Each question, as its fields and its answer. */
interface Questions {
  read: [
    { bytes: Uint8Array; index: number },
    { sheet: PlainSheet; boards: number; error: string | null },
  ];
  write: [About & { format: Format }, { text: string; losses: string[] }];
  picture: [About & { fence: Fence | null }, string];
  longest: [About, Longest];
  /** The fence is the longest, or there is none. */
  why: [About & { fence: Fence | null }, Why];
  glance: [About, Glance];
  mistake: [About & { undo: (readonly [Spot, Ink | null])[][] }, Mistake];
  hint: [About, Hint];
  generate: [Size & { grade: Grade; seed: number }, PlainSheet];
  solve: [About, { status: "unique" | "multiple" | "none" | "limit"; fence: Fence | null }];
  // These are null at a limit.
  shared: [About, PlainSheet["marks"] | null];
  count: [About, string | null];
  heat: [About, [wall: Spot, share: number][] | null];
  grade: [About, { name: Grade; techniques: string[] } | null];
  repair: [About, Repair | null];
}

export type Question = keyof Questions;
/** `millis` is the time limit. */
export type Fields<Q extends Question> = Questions[Q][0] & { millis?: number };
export type Answer<Q extends Question> = Questions[Q][1];

/** A worker is sent the compiled library, and then one request at a time. */
export type ToWorker = WebAssembly.Module | { question: Question; fields: Fields<Question> };
/** A worker is spent if the library has crashed, or has taken memory that it cannot give back. */
export type FromWorker = ({ answer: unknown } | { error: string }) & { isSpent: boolean };
