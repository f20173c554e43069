// Clues are typed like text: the cursor runs along the row, and on into the next. On a map it takes
// the cells in their own order.

import { CELL, rowOf, type Spot, spot } from "../geometry/spot.ts";
import { BLANK, clueAt, GAP, geometryOf, isNumber, withClues } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { notify } from "../store/notices.ts";

/** A cell that was cut away comes back with whatever is written in it. */
export function write(desk: Desk, clue: string): void {
  desk.edit(withClues(desk.sheet, [[desk.cursor.value, clue]]));
}

export function erase(desk: Desk): void {
  if (clueAt(desk.sheet, desk.cursor.value) !== GAP) write(desk, BLANK);
}

const sides = (desk: Desk) => desk.ground.sides(desk.cursor.value);

/** In a cell of ten sides or more, the cursor waits after a 1, which may begin 10, 11 or 12. */
export function typeDigit(desk: Desk, digit: string): void {
  desk.isCutting.value = false;
  const longer = isWaiting(desk) ? clueAt(desk.sheet, desk.cursor.value) + digit : digit;
  const isNext = longer !== digit && Number(longer) > sides(desk) && run(desk, 1, true);
  const clue = isNext ? digit : longer;
  if (Number(clue) > sides(desk)) {
    notify({
      topic: "typing",
      text: `A cell of ${sides(desk)} sides cannot have the clue ${clue}.`,
    });
    return;
  }
  write(desk, clue);
  const mayGrow = clue !== "0" && Number(clue) * 10 <= sides(desk);
  if (mayGrow) desk.aimAt(desk.ground.middle(desk.cursor.value), { isWaiting: true });
  else run(desk, 1, true);
}

const isWaiting = (desk: Desk) =>
  desk.aim.value.isWaiting && isNumber(clueAt(desk.sheet, desk.cursor.value));

/** After a digit that waits for another, a blank only ends that clue, unless it `insists`. */
export function typeBlank(desk: Desk, insists = false): void {
  if (insists || !isWaiting(desk)) erase(desk);
  run(desk, 1, true);
}

/** Erases the clue just typed; or else the cursor's clue, or the one before if it has none. */
export function backspace(desk: Desk): void {
  const { isByTyping = false } = desk.aim.value;
  if (isByTyping || !isNumber(clueAt(desk.sheet, desk.cursor.value))) run(desk, -1, isByTyping);
  erase(desk);
}

/** Goes to the start of the next row, unless typing a whole row has just led there. */
export function newLine(desk: Desk): void {
  const [geometry, cursor] = [geometryOf(desk.sheet), desk.cursor.value];
  const hasWrapped = rowOf(geometry.next(cursor, -1) ?? -1) < rowOf(cursor);
  const rowEnd = spot(rowOf(cursor) + 1, 0, CELL) - 4;
  if (!geometry.size) run(desk, 1, false);
  else if (desk.aim.value.isByTyping && hasWrapped) land(desk, cursor, false);
  else land(desk, geometry.next(rowEnd, 1), false);
}

/** Moves by a cell in reading order, over any gaps, and says whether there was one. */
function run(desk: Desk, by: 1 | -1, isByTyping: boolean): boolean {
  const to = geometryOf(desk.sheet).next(desk.cursor.value, by);
  land(desk, to, isByTyping);
  return to !== undefined;
}

function land(desk: Desk, cell: Spot | undefined, isByTyping: boolean): void {
  const manner = { isByTyping: isByTyping && cell !== undefined };
  desk.aimAt(desk.ground.middle(cell ?? desk.cursor.value), manner);
}
