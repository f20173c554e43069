// One move to another size or tiling. What is cut off comes back if the board does.

import { type Frame, isMap, type Size } from "../geometry/plan.ts";
import { CELL, type Spot } from "../geometry/spot.ts";
import { type Change, difference, played } from "./move.ts";
import {
  blank,
  clueAt,
  frameOf,
  geometryOf,
  reframed,
  type Sheet,
  sameFrame,
  withClues,
} from "./sheet.ts";
import { moveTo, undo, type Work } from "./work.ts";

export const resize = (work: Work, frame: Frame): Work =>
  isMap(frame) || work.sheet.map ? retile(work, frame) : crop(work, frame);

/** Rows and columns that come back bring their clues and marks. */
function crop(work: Work, size: Size): Work {
  const { sheet, offcut } = work;
  const cropped = reframed(sheet, size);
  const cut = difference(cropped, sheet);
  const joined = <T>(old: readonly Change<T>[] = [], fresh: readonly Change<T>[] = []) => [
    ...old.filter(([at]) => !geometryOf(sheet).plan.has(at)),
    ...fresh,
  ];
  const all = {
    marks: joined(offcut?.marks, cut?.marks),
    clues: joined(offcut?.clues, cut?.clues),
  };
  return { ...moveTo(work, played(cropped, all)), offcut: all };
}

/** A map numbers its cells afresh at each size, so clues are carried from before the first of these moves. */
function retile(work: Work, frame: Frame): Work {
  const run = work.past.length - 1 - work.past.findLastIndex(({ sizes }) => !sizes?.some(isMap));
  const next = carried(undo(work, run).sheet, frame);
  return { ...moveTo(work, next), offcut: undefined };
}

/** Each cell that the new frame has in the very same place keeps its clue. */
function carried(sheet: Sheet, frame: Frame): Sheet {
  if (sameFrame(frameOf(sheet), frame)) return sheet;
  if (!sheet.map && !isMap(frame)) return reframed(sheet, frame);
  const next = { ...blank(frame), title: sheet.title };
  const [old, places] = [placesOf(sheet), placesOf(next)];
  const clues = [...places].flatMap(([place, cell]) => {
    const twin = old.get(place);
    return twin === undefined ? [] : [[cell, clueAt(sheet, twin)] as const];
  });
  return withClues(next, clues);
}

/** The cells of a map, by where their corners are. */
function placesOf(sheet: Sheet): Map<string, Spot> {
  const { posts = [], cells = [] } = sheet.map ?? {};
  const spots = sheet.map ? geometryOf(sheet).whole.all(CELL) : [];
  const place = (cell: readonly number[]) => cell.map((post) => posts[post]).join(" ");
  return new Map(spots.map((spot, number) => [place(cells[number] ?? []), spot]));
}
