// What a screen reader hears of the board.

import { BLANK, clueAt, type Sheet, sizeOf } from "../model/sheet.ts";
import { ACROSS, CELL, colOf, DOWN, isOn, kindOf, rowOf, type Spot, spot } from "../model/spot.ts";
import type { Tool } from "../store/desk.ts";

export function instructions(tool: Tool): string {
  if (tool === "clue")
    return "Arrow keys move. 0 to 4 write a clue and Space a blank, and move on.";
  if (tool === "inside" || tool === "outside") return "Arrow keys move. Space shades the cell.";
  return `Arrow keys move from post to post. With Shift they draw or erase a ${tool}.`;
}

/** The cursor's place and all that is next to it, in words. */
export function inWords(sheet: Sheet, cursor: Spot): string {
  const [row, col] = [rowOf(cursor), colOf(cursor)];
  const marks = (sides: Record<string, Spot>) =>
    Object.entries(sides)
      .filter(([, wall]) => sheet.marks.has(wall))
      .map(([side, wall]) => `${sheet.marks.get(wall)} ${side}`);
  const [across, down] = [spot(row, col, ACROSS), spot(row, col, DOWN)];
  if (kindOf(cursor) === CELL) {
    const clue = clueAt(sheet, cursor);
    const [right, below] = [spot(row, col + 1, DOWN), spot(row + 1, col, ACROSS)];
    const facts = [clue === BLANK ? "blank" : `clue ${clue}`, sheet.marks.get(cursor) ?? []].flat();
    facts.push(...marks({ above: across, right, below, left: down }));
    return `Row ${row + 1}, column ${col + 1}: ${facts.join(", ")}`;
  }
  const corners = {
    "up left": spot(row - 1, col - 1, CELL),
    "up right": spot(row - 1, col, CELL),
    "down left": spot(row, col - 1, CELL),
    "down right": spot(row, col, CELL),
  };
  const clues = Object.entries(corners)
    .filter(([, cell]) => isOn(sizeOf(sheet), cell) && clueAt(sheet, cell) !== BLANK)
    .map(([corner, cell]) => `clue ${clueAt(sheet, cell)} ${corner}`);
  const [up, left] = [spot(row - 1, col, DOWN), spot(row, col - 1, ACROSS)];
  const facts = [...marks({ up, right: across, down, left }), ...clues];
  return [`Post (${row + 1}, ${col + 1})`, ...facts].join(", ");
}
