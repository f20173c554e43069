// The keyboard on the board, and what a screen reader hears of the cursor.

import { BLANK, CLUES, clueAt, type Sheet, sizeOf, withClue, withMarks } from "../model/sheet.ts";
import {
  ACROSS,
  between,
  CELL,
  colOf,
  DOWN,
  isOn,
  kindOf,
  middle,
  POST,
  type Point,
  rowOf,
  type Spot,
  spot,
} from "../model/spot.ts";
import type { Desk, Tool } from "../store/desk.ts";
import type { Stage } from "./pointers.ts";
import { WHOLE } from "./view.ts";

export const ZOOM_STEP = 1.5;

export const TOOL_KEYS: Partial<Record<Tool, string>> = {
  wall: "w",
  cross: "x",
  inside: "i",
  outside: "o",
};

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const ERASERS = [" ", "Backspace", "Delete", ".", BLANK];

/** Acts on a key, and says whether it meant anything. */
export function press(stage: Stage, tools: readonly Tool[], event: KeyboardEvent): boolean {
  const { desk, view, look } = stage;
  const { key, shiftKey } = event;
  const [letter, tool, cursor] = [key.toLowerCase(), desk.tool.value, desk.cursor.value];
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "y" || (letter === "z" && shiftKey)) desk.redo();
    else if (letter === "z") desk.undo();
    return letter === "y" || letter === "z";
  }
  const [arrow, named] = [ARROWS[key], tools.find((tool) => TOOL_KEYS[tool] === letter)];
  if (arrow) {
    step(desk, arrow, shiftKey);
    look(view().showing(middle(desk.cursor.value)));
  } else if (named) desk.tool.value = named;
  else if (key === "]" || key === "[") {
    look(view().moved(key === "]" ? ZOOM_STEP : 1 / ZOOM_STEP, middle(cursor)));
    look(view().showing(middle(cursor)));
  } else if (key === "Home") look(WHOLE);
  else if (tool === "clue" && (CLUES.includes(key) || ERASERS.includes(key))) {
    desk.edit(withClue(desk.sheet, cursor, CLUES.includes(key) ? key : BLANK));
  } else if (key === " " && kindOf(cursor) === CELL) toggle(desk, cursor);
  else return false;
  return true;
}

/** Moves the cursor. While it `draws`, it marks the wall that it follows or the cell that it enters. */
function step(desk: Desk, { x, y }: Point, draws: boolean): void {
  const from = desk.cursor.value;
  desk.aim.value = { x: middle(from).x + x, y: middle(from).y + y };
  const to = desk.cursor.value;
  if (draws && to !== from) toggle(desk, kindOf(to) === POST ? between(from, to) : to);
}

function toggle(desk: Desk, spot: Spot | undefined): void {
  const ink = desk.tool.value;
  if (ink === "clue" || spot === undefined) return;
  desk.edit(withMarks(desk.sheet, [[spot, desk.sheet.marks.get(spot) === ink ? null : ink]]));
}

export function instructions(tool: Tool): string {
  if (tool === "clue") return "Arrow keys move. 0 to 4 write a clue, and Space erases it.";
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
