// An item as it is saved and exported. Any change needs a new version, and a way up from this one.

import * as v from "valibot";
import { type Item, SCREENS } from "../model/item.ts";
import { BLANK, CLUES, fromPlain, INKS, MAX_SIDE, sizeOf, toPlain } from "../model/sheet.ts";
import { CELL, isOn, isWall, kindOf } from "../model/spot.ts";

export const VERSION = 2;

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Side = v.pipe(Whole, v.minValue(1), v.maxValue(MAX_SIDE));
const Size = v.object({ rows: Side, cols: Side });
const Title = v.nullable(v.string());
const Ink = v.picklist(INKS);
const Clue = v.picklist([...CLUES, BLANK]);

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

export const Puzzle = v.object({
  clues: v.pipe(
    v.array(
      v.pipe(v.string(), v.regex(/^[-0-4]+$/, "this is no row of clues"), v.maxLength(MAX_SIDE)),
    ),
    v.nonEmpty(),
    v.maxLength(MAX_SIDE),
    v.check(
      (rows) => rows.every((row) => row.length === rows[0]?.length),
      "the rows differ in length",
    ),
  ),
  title: Title,
});

export const Sheet = v.pipe(
  v.object({ ...Puzzle.entries, marks: Marks }),
  v.check(
    (sheet) => sheet.marks.every(([at]) => isOn(sizeOf(sheet), at)),
    "a mark is off the board",
  ),
  v.transform((sheet) => fromPlain(sheet)),
);

const Move = v.object({
  marks: MarkChanges,
  clues: v.array(v.tuple([Whole, Clue, Clue])),
  sizes: v.optional(v.tuple([Size, Size])),
  titles: v.optional(v.tuple([Title, Title])),
});

const Record = v.object({
  version: v.literal(VERSION, "it is from a newer page"),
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
