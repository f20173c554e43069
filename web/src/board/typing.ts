// Clues are typed like text: the cursor runs along the row, and on into the next.

import { BLANK, clueAt, sizeOf, withClues } from "../model/sheet.ts";
import { colOf, rowOf } from "../model/spot.ts";
import type { Desk } from "../store/desk.ts";

export function write(desk: Desk, clue: string): void {
  desk.edit(withClues(desk.sheet, [[desk.cursor.value, clue]]));
}

export function type(desk: Desk, clue: string): void {
  write(desk, clue);
  run(desk, 1, true);
}

/** Erases the clue just typed; or else the cursor's clue, or the one before if it has none. */
export function backspace(desk: Desk): void {
  const { isByTyping } = desk.aim.value;
  if (isByTyping || clueAt(desk.sheet, desk.cursor.value) === BLANK) run(desk, -1, isByTyping);
  write(desk, BLANK);
}

/** Goes to the start of the next row, unless typing a whole row has just led there. */
export function newLine(desk: Desk): void {
  const col = colOf(desk.cursor.value);
  const hasWrapped = desk.aim.value.isByTyping && col === 0;
  run(desk, hasWrapped ? 0 : sizeOf(desk.sheet).cols - col, false);
}

/** Moves by some cells in reading order, or stays if that would leave the board. */
function run(desk: Desk, cells: number, isByTyping: boolean): void {
  const { rows, cols } = sizeOf(desk.sheet);
  const from = rowOf(desk.cursor.value) * cols + colOf(desk.cursor.value);
  const isOnBoard = from + cells >= 0 && from + cells < rows * cols;
  const to = isOnBoard ? from + cells : from;
  desk.aimAt({ x: (to % cols) + 0.5, y: Math.floor(to / cols) + 0.5 }, isByTyping && isOnBoard);
}
