// The library's wire form, as `fences --json` prints it, and the page's own sheets and answers in it.

import type { Polygons } from "../geometry/plan.ts";
import { CELL, numbered, type Spot } from "../geometry/spot.ts";
import {
  BLANK,
  bare,
  blank,
  clueAt,
  geometryOf,
  type Ink,
  inked,
  type PlainSheet,
  type Puzzle,
  toPlain,
  withClues,
} from "../model/sheet.ts";
import { type Place, Places, type Wall } from "./places.ts";
import type * as page from "./protocol.ts";

export interface Marks {
  walls?: Wall[];
  crosses?: Wall[];
}

export type Board = { clues: readonly string[] } | (Polygons & { clues: (number | null)[] });

/** With its tiling, if it is a map that has one. */
export type Framed = [Board, tiling: [name: string, rows: number, cols: number] | null];

export interface Spots {
  cells: Place[];
  posts: Place[];
  walls: Wall[];
}

export interface Labelled {
  labels?: ({ text: string } & ({ cell: Place } | { post: Place }))[];
}

export interface Fault extends Spots, Labelled {
  kind: string;
  text: string;
}

export interface Link extends Marks {
  text: string;
  at: Spots;
  links?: Link[];
}

export interface Step extends Marks, Labelled {
  technique: string;
  text: string;
  premises: Spots;
  given?: Step[];
  links?: Link[];
  shades?: Record<"inside" | "outside" | "this_side" | "that_side", Place[]>;
}

export function puzzleOf([board, tiling]: Framed, title: string | null = null): Puzzle {
  if (!("posts" in board)) return { clues: board.clues, title };
  const { clues, posts, cells } = board;
  const [name = "", rows = 0, cols = 0] = tiling ?? [];
  const map = { posts, cells, ...(tiling && { tiling: { name, rows, cols } }) };
  const written = clues.map((clue, cell) => [numbered(cell, CELL), `${clue ?? BLANK}`] as const);
  return { clues: withClues(blank(map), written).clues, map, title };
}

/** A sheet without its shades. */
export const entry = (sheet: PlainSheet) => new Wire(sheet).entry(sheet.marks);

/** All that is said about one board. */
export class Wire extends Places {
  constructor(private readonly puzzle: Puzzle) {
    super(geometryOf(puzzle));
  }

  entry(marks: PlainSheet["marks"], fence?: page.Fence | null) {
    const { puzzle, geometry } = this;
    const walls = (ink: Ink) =>
      inked(marks, ink)
        .filter((at) => geometry.has(at))
        .map(this.ends);
    const clue = (text: string) => (text === BLANK ? null : Number(text));
    const board = geometry.isPlain
      ? { clues: puzzle.clues }
      : { ...this.polygons(), clues: this.cells.map((cell) => clue(clueAt(puzzle, cell))) };
    const loop = fence?.map(this.place);
    return { ...board, title: puzzle.title, walls: walls("wall"), crosses: walls("cross"), loop };
  }

  /** This board with the clues of another, which has the same cells. */
  reclued(board: Board): PlainSheet {
    const sheet = bare(this.puzzle);
    if (!("posts" in board)) return toPlain({ ...sheet, clues: board.clues });
    const clues = this.cells.map((cell, at) => [cell, `${board.clues[at] ?? BLANK}`] as const);
    return toPlain(withClues(sheet, clues));
  }

  fence(posts: Place[] | null): page.Fence | null {
    return posts?.map(this.post) ?? null;
  }

  spots({ cells, posts, walls }: Spots): Spot[] {
    return [...cells.map(this.cell), ...posts.map(this.post), ...walls.map(this.wall)];
  }

  /** In reading order. */
  readonly marks = ({ walls = [], crosses = [] }: Marks): PlainSheet["marks"] => {
    const inks = (places: Wall[], ink: Ink) => places.map((it) => [this.wall(it), ink] as const);
    return [...inks(walls, "wall"), ...inks(crosses, "cross")].sort(([a], [b]) => a - b);
  };

  labels({ labels = [] }: Labelled): page.Label[] {
    return labels.map((it) => ["cell" in it ? this.cell(it.cell) : this.post(it.post), it.text]);
  }

  readonly fault = (it: Fault): page.Fault => ({
    isClosedEarly: it.kind === "closed_early",
    // A badge says it.
    text: it.text.replace(/^closed early: /, ""),
    spots: this.spots(it),
    labels: this.labels(it),
  });

  private readonly link = (it: Link): page.Link => ({
    text: it.text,
    at: this.spots(it.at)[0] ?? 0,
    marks: this.marks(it),
    links: it.links?.map(this.link) ?? [],
  });

  readonly step = (it: Step): page.Step => {
    const { technique, text, given = [], links = [], shades } = it;
    const routine = new Map(given.flatMap(this.marks));
    const cells = (places: Place[] = []) => places.map(this.cell);
    return {
      technique,
      text,
      labels: this.labels(it),
      premises: this.spots(it.premises),
      marks: this.marks(it).filter(([at]) => !routine.has(at)),
      given: { marks: [...routine], texts: given.map(({ text }) => text) },
      links: links.map(this.link),
      shades: {
        inside: cells(shades?.inside),
        outside: cells(shades?.outside),
        thisSide: cells(shades?.this_side),
        thatSide: cells(shades?.that_side),
      },
    };
  };
}
