// The keyboard on the board. Keys work wherever the focus is, unless the control that has it needs
// them, so that one can type the moment the page opens and after any click.

import type { Point } from "../geometry/point.ts";
import { CELL, kindOf } from "../geometry/spot.ts";
import { BLANK, type Ink } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { isTextField } from "../store/transfers.ts";
import { isFocusByPointer } from "../ui/clicks.ts";
import { backspace, erase, newLine, typeBlank, typeDigit } from "./typing.ts";
import { type Stage, WHOLE, ZOOM_STEP } from "./view.ts";
import { follow, skip, step, toggle, turn } from "./walking.ts";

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
export const SCISSORS_KEY = "c";
/** Letters that move the cursor. */
const WALKS: Record<string, (desk: Desk) => void> = {
  n: (desk) => skip(desk, 1),
  p: (desk) => skip(desk, -1),
  e: (desk) => turn(desk, 1),
  q: (desk) => turn(desk, -1),
};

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
  const letter = letterOf(event) ?? "";
  const [arrow, zoom, walk] = [ARROWS[key], ZOOMS[key], WALKS[letter]];
  const ink = inks.find((ink) => INK_KEYS[ink] === letter);
  const cursor = () => desk.ground.middle(desk.cursor.value);
  const isOnCell = kindOf(desk.cursor.value) === CELL;
  // With Alt or Option, any other key is the browser's.
  if (altKey && !zoom) return false;
  if (inks.length === 0 && typeKey(desk, key, letter)) return true;
  if (arrow) step(desk, arrow, event.shiftKey);
  else if (walk) walk(desk);
  else if (zoom) look(view().moved(ZOOM_STEP ** zoom, cursor()));
  else if (ink) desk.choose(ink);
  else if (key === "Home") look(WHOLE);
  else if (key === " " && isOnCell) toggle(desk, desk.cursor.value);
  else if (key === " " || (key === "Enter" && !isOnCell)) follow(desk, key === " ");
  else return false;
  if (arrow || zoom) look(view().showing(cursor()));
  return true;
}

function typeKey(desk: Desk, key: string, letter: string): boolean {
  if (/^\d$/.test(key)) typeDigit(desk, key);
  else if (letter === SCISSORS_KEY) desk.toggleScissors();
  else if (desk.isCutting.value) return false;
  else if (BLANKS.includes(key)) typeBlank(desk);
  else if (key === "Delete") erase(desk);
  else if (key === "Backspace") backspace(desk);
  else if (key === "Enter" || key === "/") newLine(desk);
  else return false;
  return true;
}
