// An item as it is saved and exported. Any change needs a new version, and a way up from this one.

import * as v from "valibot";
import { planOf } from "../geometry/geometry.ts";
import { CELL, isWall, kindOf } from "../geometry/spot.ts";
import { type Item, SCREENS } from "../model/item.ts";
import {
  frameOf,
  fromPlain,
  INKS,
  MAX_SIDE,
  misfits,
  rowLengths,
  toPlain,
} from "../model/sheet.ts";

export const VERSION = 3;
/** Version 2 had no maps and no gaps, and is otherwise the same. */
export const VERSIONS = [2, VERSION];

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Side = v.pipe(Whole, v.minValue(1), v.maxValue(MAX_SIDE));
const Size = v.object({ rows: Side, cols: Side });
const Title = v.nullable(v.string());
const Ink = v.picklist(INKS);
const Clue = v.pipe(v.string(), v.regex(/^([-#]|\d{1,3})$/, "this is no clue"));
const Finite = v.pipe(v.number(), v.finite());

/** Enough for the page to draw it. The library judges the rest. */
const Polygons = v.pipe(
  v.object({
    posts: v.array(v.tuple([Finite, Finite])),
    cells: v.pipe(v.array(v.pipe(v.array(Whole), v.minLength(3))), v.nonEmpty()),
    tiling: v.optional(v.object({ name: v.string(), ...Size.entries })),
  }),
  v.check(
    ({ posts, cells }) => cells.every((cell) => cell.every((post) => post < posts.length)),
    "a cell has a post that the map lacks",
  ),
);
const Frame = v.union([Size, Polygons]);

/** Whether each ink is of the kind that its place takes. */
const fits = ([at, ...inks]: readonly [number, ...(string | null)[]]) =>
  inks.every(
    (ink) => !ink || (ink === "wall" || ink === "cross" ? isWall(at) : kindOf(at) === CELL),
  );
const MISFIT = "a mark is in the wrong kind of place";

const Marks = v.array(
  v.pipe(
    v.tuple([Whole, Ink]),
    v.check((mark) => fits(mark), MISFIT),
  ),
);

export const MarkChanges = v.array(
  v.pipe(
    v.tuple([Whole, v.nullable(Ink), v.nullable(Ink)]),
    v.check((change) => fits(change), MISFIT),
  ),
);

const Row = v.pipe(v.string(), v.regex(/^[-#0-\u012f]+$/, "this is no row of clues"));

export const Puzzle = v.object({
  clues: v.pipe(v.array(Row), v.nonEmpty()),
  map: v.optional(Polygons),
  title: Title,
});

export const Sheet = v.pipe(
  v.object({ ...Puzzle.entries, marks: Marks }),
  v.check((sheet) => !!sheet.map || v.is(Size, frameOf(sheet)), "the board is too large"),
  v.check(
    (sheet) => `${sheet.clues.map((row) => row.length)}` === `${rowLengths(frameOf(sheet))}`,
    "the rows of clues do not fit the board",
  ),
  v.check((sheet) => misfits(sheet).length === 0, "a clue is too large for its cell"),
  v.check(
    (sheet) => sheet.marks.every(([at]) => planOf(frameOf(sheet)).has(at)),
    "a mark is off the board",
  ),
  v.transform((sheet) => fromPlain(sheet)),
);

const Move = v.object({
  marks: MarkChanges,
  clues: v.array(v.tuple([Whole, Clue, Clue])),
  sizes: v.optional(v.tuple([Frame, Frame])),
  titles: v.optional(v.tuple([Title, Title])),
});

const Record = v.object({
  version: v.picklist(VERSIONS, "it is from a newer page"),
  id: v.string(),
  screen: v.picklist(SCREENS),
  work: v.object({
    sheet: Sheet,
    past: v.array(Move),
    future: v.array(Move),
    checkpoints: v.array(v.object({ name: v.string(), marks: Marks })),
    offcut: v.optional(Move),
  }),
  groups: v.array(v.object({ group: v.string(), name: v.string(), place: Whole })),
  millisSpent: Whole,
  touched: Whole,
  deleted: v.nullable(Whole),
  isVeiled: v.boolean(),
  isDrawing: v.boolean(),
});

export const encode = ({ work, ...item }: Item) => ({
  version: VERSION,
  ...item,
  work: { ...work, sheet: toPlain(work.sheet) },
});

/** Throws an error that names the field and the cause. */
export function decode(record: unknown): Item {
  const result = v.safeParse(Record, record, { abortEarly: true });
  if (result.success) {
    const { version: _, ...item } = result.output;
    return item;
  }
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? "the record"}: ${issue.message}`);
}
