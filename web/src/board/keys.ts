// The keyboard on the board. Keys work wherever the focus is, unless the control that has it needs
// them, so that one can type the moment the page opens and after any click.

import { BLANK, CLUES, type Ink, withMarks } from "../model/sheet.ts";
import { between, CELL, kindOf, middle, POST, type Point, type Spot } from "../model/spot.ts";
import type { Desk } from "../store/desk.ts";
import { isTextField } from "../store/transfers.ts";
import { isFocusByPointer } from "../ui/clicks.ts";
import { backspace, newLine, type, write } from "./typing.ts";
import { type Stage, WHOLE, ZOOM_STEP } from "./view.ts";

export const INK_KEYS: Record<Ink, string> = { wall: "w", cross: "x", inside: "i", outside: "o" };

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
/** Steps of zoom. While clues are typed, `-` is a blank. */
const ZOOMS: Record<string, number> = { "]": 1, "+": 1, "=": 1, "[": -1, "-": -1 };
const BLANKS = [" ", ".", BLANK];

/** Returns the way to stop. */
export function listenToKeys(stage: Stage, inks: readonly Ink[], board: HTMLElement | null) {
  const onKey = (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (document.querySelector("dialog[open]") || isTextField(target)) return;
    // AltGr, which some layouts need for a bracket, comes as Ctrl and Alt.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) {
      if (command(stage.desk, event)) event.preventDefault();
    } else if (!isNeeded(target, event.key) && press(stage, inks, event)) {
      event.preventDefault();
      board?.focus({ preventScroll: true });
    }
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

function isNeeded(control: Element, key: string): boolean {
  if (control.matches("select, input[type=number]")) return true;
  if (!control.matches("a, button, input, summary")) return false;
  return key === "Enter" || (key === " " && !isFocusByPointer());
}

/** The Latin letter of a key; on a layout that has none, that of its place on the keyboard. */
function letterOf({ key, code }: KeyboardEvent): string | undefined {
  const isForeign = /^\p{Letter}$/u.test(key) && !/^[a-z]$/i.test(key);
  return (isForeign ? /^Key(.)$/.exec(code)?.[1] : key)?.toLowerCase();
}

function command(desk: Desk, event: KeyboardEvent): boolean {
  const letter = letterOf(event);
  if (letter === "y" || (letter === "z" && event.shiftKey)) desk.redo();
  else if (letter === "z") desk.undo();
  else return false;
  return true;
}

/** Acts on a key, and says whether it meant anything. */
function press({ desk, view, look }: Stage, inks: readonly Ink[], event: KeyboardEvent): boolean {
  const { key, altKey } = event;
  const [arrow, zoom] = [ARROWS[key], ZOOMS[key]];
  const ink = inks.find((ink) => INK_KEYS[ink] === letterOf(event));
  // With Alt or Option, any other key is the browser's.
  if (altKey && !zoom) return false;
  if (desk.tool.value === "clue" && typeKey(desk, key)) return true;
  if (arrow) step(desk, arrow, event.shiftKey);
  else if (zoom) look(view().moved(ZOOM_STEP ** zoom, middle(desk.cursor.value)));
  else if (ink) desk.choose(ink);
  else if (key === "Home") look(WHOLE);
  else if (key !== " ") return false;
  else if (kindOf(desk.cursor.value) === CELL) toggle(desk, desk.cursor.value);
  if (arrow || zoom) look(view().showing(middle(desk.cursor.value)));
  return true;
}

function typeKey(desk: Desk, key: string): boolean {
  if (CLUES.includes(key)) type(desk, key);
  else if (BLANKS.includes(key)) type(desk, BLANK);
  else if (key === "Delete") write(desk, BLANK);
  else if (key === "Backspace") backspace(desk);
  else if (key === "Enter" || key === "/") newLine(desk);
  else return false;
  return true;
}

/** Moves the cursor. While it `draws`, it marks the wall that it follows or the cell that it enters. */
function step(desk: Desk, { x, y }: Point, draws: boolean): void {
  const from = desk.cursor.value;
  desk.aimAt({ x: middle(from).x + x, y: middle(from).y + y });
  const to = desk.cursor.value;
  if (draws && to !== from) toggle(desk, kindOf(to) === POST ? between(from, to) : to);
}

function toggle(desk: Desk, spot: Spot | undefined): void {
  const ink = desk.tool.value;
  if (ink === "clue" || spot === undefined) return;
  desk.edit(withMarks(desk.sheet, [[spot, desk.sheet.marks.get(spot) === ink ? null : ink]]));
}
