// The library's wire form, as `fences --json` prints it, and the page's own places and sheets in it.

import { type Ink, inked, type PlainSheet } from "../model/sheet.ts";
import { ACROSS, CELL, colOf, DOWN, kindOf, POST, rowOf, type Spot, spot } from "../model/spot.ts";
import type * as page from "./protocol.ts";

export type Pair = [row: number, col: number];
export type Wall = [Pair, Pair];

export interface Marks {
  walls?: Wall[];
  crosses?: Wall[];
}

export interface Entry extends Marks {
  clues: readonly string[];
  title?: string | null;
  loop?: Pair[] | undefined;
}

export interface Places {
  cells: Pair[];
  posts: Pair[];
  walls: Wall[];
}

export interface Fault extends Places {
  kind: string;
  text: string;
}

export interface Link extends Marks {
  text: string;
  at: Places;
  links?: Link[];
}

export interface Step extends Marks {
  technique: string;
  text: string;
  premises: Places;
  given?: Step[];
  links?: Link[];
  shades?: Record<"inside" | "outside" | "this_side" | "that_side", Pair[]>;
}

export const pair = (place: Spot): Pair => [rowOf(place), colOf(place)];

export function ends(wall: Spot): Wall {
  const [row, col] = pair(wall);
  return [[row, col], kindOf(wall) === DOWN ? [row + 1, col] : [row, col + 1]];
}

/** A sheet without its shades. */
export function entry({ clues, title, marks }: PlainSheet): Entry {
  const walls = (ink: Ink) => inked(marks, ink).map(ends);
  return { clues, title, walls: walls("wall"), crosses: walls("cross") };
}

export const cell = ([row, col]: Pair) => spot(row, col, CELL);
export const post = ([row, col]: Pair) => spot(row, col, POST);
export const wall = ([[row, col], [below]]: Wall) => spot(row, col, below > row ? DOWN : ACROSS);
export const fence = (posts: Pair[] | null) => posts?.map(post) ?? null;

export const spots = ({ cells, posts, walls }: Places): Spot[] => [
  ...cells.map(cell),
  ...posts.map(post),
  ...walls.map(wall),
];

export const fault = (fault: Fault) => ({
  isClosedEarly: fault.kind === "closed_early",
  // A badge says it.
  text: fault.text.replace(/^closed early: /, ""),
  spots: spots(fault),
});

const link = (it: Link): page.Link => ({
  text: it.text,
  at: spots(it.at)[0] ?? 0,
  marks: marks(it),
  links: it.links?.map(link) ?? [],
});

export function step(it: Step): page.Step {
  const { technique, text, given = [], links = [], shades } = it;
  const routine = new Map(given.flatMap(marks));
  const cells = (pairs: Pair[] = []) => pairs.map(cell);
  return {
    technique,
    text,
    premises: spots(it.premises),
    marks: marks(it).filter(([at]) => !routine.has(at)),
    given: { marks: [...routine], texts: given.map(({ text }) => text) },
    links: links.map(link),
    shades: {
      inside: cells(shades?.inside),
      outside: cells(shades?.outside),
      thisSide: cells(shades?.this_side),
      thatSide: cells(shades?.that_side),
    },
  };
}

/** Row by row. */
export function marks({ walls = [], crosses = [] }: Marks): PlainSheet["marks"] {
  const inks = (places: Wall[], ink: Ink) => places.map((place) => [wall(place), ink] as const);
  return [...inks(walls, "wall"), ...inks(crosses, "cross")].sort(([a], [b]) => a - b);
}

export function sheet(entry: Entry): PlainSheet {
  return { clues: entry.clues, title: entry.title ?? null, marks: marks(entry) };
}
