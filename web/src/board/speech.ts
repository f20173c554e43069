// What a screen reader hears of the board.

import type { Label } from "../engine/protocol.ts";
import type { Geometry } from "../geometry/geometry.ts";
import { bearing } from "../geometry/point.ts";
import { CELL, kindOf, type Spot } from "../geometry/spot.ts";
import type { Tool } from "../model/pen.ts";
import { BLANK, clueAt, GAP, geometryOf, isNumber, type Sheet } from "../model/sheet.ts";
import { capital, placeName } from "../ui/words.ts";
import { clockwise } from "./walking.ts";

export function instructions(tool: Tool, { size, plan }: Geometry): string {
  const moving = size ? "Arrow keys move" : "N and P go to the next and previous. Arrow keys move";
  if (tool === "clue") {
    return `${moving}. 0 to ${plan.mostSides} write a clue and Space a blank, and move on. C takes the scissors.`;
  }
  if (tool === "scissors") return `${moving}. Space cuts the cell away, or puts it back.`;
  if (tool === "inside" || tool === "outside") return `${moving}. Space shades the cell.`;
  const turning = " Q and E turn to face each side in turn; Space marks it, and Enter follows it.";
  return `${moving} from post to post. With Shift they draw or erase a ${tool}.${size ? "" : turning}`;
}

const WAYS = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];
const SIDES = WAYS.map((way) => way.replace("up", "above").replace("down", "below"));

/** A word for the way to each of some places: by the compass, or if that is too coarse by the clock. */
function waysTo(geometry: Geometry, from: Spot, places: Spot[], words: string[]): string[] {
  const turns = places.map((to) => bearing(geometry.middle(from), geometry.middle(to)));
  const ways = turns.map((turn) => words[Math.round(turn * words.length) % words.length] ?? "");
  if (new Set(ways).size === ways.length) return ways;
  return turns.map((turn) => `at ${Math.round(turn * 12) || 12} o’clock`);
}

/** The cursor's place and all that is next to it, in words. */
export function inWords(
  sheet: Sheet,
  cursor: Spot,
  faced: Spot | undefined,
  labels: readonly Label[],
): string {
  const geometry = geometryOf(sheet);
  const isCell = kindOf(cursor) === CELL;
  const letter = labels.find(([place]) => place === cursor)?.[1];
  const name = capital(placeName(geometry, cursor)) + (letter ? `, labelled ${letter}` : "");
  const walls = clockwise(geometry, cursor);
  const ways = waysTo(geometry, cursor, walls, isCell ? SIDES : WAYS);
  const marks = walls.flatMap((wall, index) =>
    sheet.marks.has(wall) ? `${sheet.marks.get(wall)} ${ways[index]}` : [],
  );
  if (isCell) {
    const clue = clueAt(sheet, cursor);
    if (clue === GAP) return `${name}: cut away`;
    const facts = [clue === BLANK ? "blank" : `clue ${clue}`, sheet.marks.get(cursor) ?? []].flat();
    return `${name}${geometry.size ? "" : `, ${walls.length} sides`}: ${[...facts, ...marks].join(", ")}`;
  }
  const cells = geometry.cellsAt(cursor);
  const clues = waysTo(geometry, cursor, cells, WAYS).flatMap((way, index) => {
    const clue = clueAt(sheet, cells[index] ?? 0);
    return isNumber(clue) ? `clue ${clue} ${way}` : [];
  });
  const facing = faced === undefined ? [] : `facing ${ways[walls.indexOf(faced)]}`;
  const exits = geometry.size ? [] : `ways ${new Intl.ListFormat("en-GB").format(ways)}`;
  return [name, facing, marks, clues, exits].flat().join(", ");
}

/** Where each letter on the board stands. */
export const legendOf = (geometry: Geometry, labels: readonly Label[]) =>
  labels.map(([place, text]) => `${text} is ${placeName(geometry, place)}.`).join(" ");
