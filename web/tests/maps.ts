// Maps for the tests, and where their places are in the drawing.

import { entry } from "../src/engine/wire.ts";
import { CELL, numbered, POST, type Spot } from "../src/geometry/spot.ts";
import { blank, geometryOf, type PlainSheet, toPlain } from "../src/model/sheet.ts";
import { ask } from "./library.ts";
import { type At, expect, type User } from "./user.ts";

/** Two triangles. The only loop goes round the first, through posts 0, 1 and 2. */
export const PAIR =
  '{"posts":[[0,0],[2,0],[1,2],[3,2]],"cells":[[0,1,2],[1,3,2]],"clues":[3,null]}';

export const sheetOf = (text: string) =>
  ask("read", { text, most: 1 }).entries[0]?.sheet as PlainSheet;

export const tiled = (tiling: string, rows: number, cols: number) =>
  toPlain(blank(ask("tile", { tiling, rows, cols })));

export function middleOf(sheet: PlainSheet, spot: Spot): At {
  const { x, y } = geometryOf(sheet).middle(spot);
  return [y, x];
}

export const cell = (number: number) => numbered(number, CELL);
export const post = (number: number) => numbered(number, POST);

export async function visitMap(user: User, screen: string, sheet: PlainSheet): Promise<void> {
  await user.visit(`${screen}/${encodeURIComponent(JSON.stringify(entry(sheet)))}`);
}

/** The JSON that Share gives. */
export async function shared(user: User) {
  await user.button("Share").click();
  const field = user.page.getByLabel("The board as text");
  await expect(field).toHaveValue(/"posts"/);
  const json = JSON.parse(await field.inputValue());
  await user.button("Close").click();
  return json;
}
