// The whole shelf as one file. Importing only adds: no board that is here already is changed.

import { type Item, newId } from "../model/item.ts";
import { messageOf } from "../store/notices.ts";
import { kept, shelf, shelve } from "../store/shelf.ts";
import { decode, encode, VERSION, VERSIONS } from "./record.ts";

const FORMAT = "zombie-fences shelf";

export function exportShelf(): Blob {
  const file = { format: FORMAT, version: VERSION, boards: kept().map(encode) };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

export const isShelfFile = (text: string) => new RegExp(`"format":\\s*"${FORMAT}"`).test(text);

/** Takes all of the file, or throws and takes nothing. */
export function importShelf(text: string): { added: number; present: number } {
  const { version, boards } = JSON.parse(text);
  if (!VERSIONS.includes(version)) {
    throw new Error(`the shelf is of version ${version}, and this page reads up to ${VERSION}`);
  }
  if (!Array.isArray(boards)) throw new Error("the shelf has no list of boards");
  const items = boards.map((record, index) => {
    try {
      return decode(record);
    } catch (error) {
      throw new Error(`board ${index + 1}: ${messageOf(error)}`);
    }
  });
  const present = new Set(kept().map(contentOf));
  const missing = items.filter((item) => !present.has(contentOf(item)));
  shelve(...missing.map((item) => (shelf.peek().has(item.id) ? { ...item, id: newId() } : item)));
  return { added: missing.length, present: items.length - missing.length };
}

function contentOf({ screen, work: { sheet, past, future, checkpoints } }: Item): string {
  const { clues, map, title, marks } = sheet;
  return JSON.stringify([screen, clues, map, title, [...marks].sort(), past, future, checkpoints]);
}
