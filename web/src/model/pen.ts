// What a tap or a drag leaves on a sheet: an ink, or with the scissors a gap.

import { CELL, POST, type Sort, type Spot } from "../geometry/spot.ts";
import {
  BLANK,
  clueAt,
  countCells,
  GAP,
  type Ink,
  type Sheet,
  trimmed,
  withClues,
  withMarks,
} from "./sheet.ts";

export type Pen = Ink | "scissors";
export type Tool = Pen | "clue";

/** The places on which a tool's cursor stands. */
export const footingOf = (tool: Tool): Sort => (tool === "wall" || tool === "cross" ? POST : CELL);

const hasTrace = (sheet: Sheet, pen: Pen, spot: Spot) =>
  pen === "scissors" ? clueAt(sheet, spot) === GAP : sheet.marks.get(spot) === pen;

/** A stroke that begins on the pen's own trace erases that. The last cell cannot be cut away. */
export function stroked(sheet: Sheet, pen: Pen, path: readonly Spot[]): Sheet {
  const isTraced = (spot: Spot) => hasTrace(sheet, pen, spot);
  const erases = path.slice(0, 1).some(isTraced);
  const spots = erases ? path.filter(isTraced) : path;
  const each = <T>(trace: T) => spots.map((spot) => [spot, trace] as const);
  if (pen !== "scissors") return withMarks(sheet, each(erases ? null : pen));
  const cut = withClues(sheet, each(erases ? BLANK : GAP));
  return countCells(cut) > 0 ? trimmed(cut) : sheet;
}
