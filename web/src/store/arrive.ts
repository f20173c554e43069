// What becomes of boards that are opened: each resumes its item on the shelf, or starts one.

import type { Entry } from "../engine/protocol.ts";
import { type Item, joined, type Membership, newItem, type ScreenName } from "../model/item.ts";
import {
  fromPlain,
  geometryOf,
  type Puzzle,
  type Sheet,
  sameMarks,
  withMarks,
} from "../model/sheet.ts";
import { begin, startOf } from "../model/work.ts";
import { desks } from "./desk.ts";
import { kept, members, membershipIn, shelf } from "./shelf.ts";

/** An item for each entry, in order, which the caller puts on the shelf. */
export function arrive(
  screen: ScreenName,
  entries: readonly Entry[],
  file?: Omit<Membership, "place">,
): Item[] {
  // A file that has been here before finds its boards by their places, however they were edited.
  const returning = file ? members(file.group) : [];
  const byPlace = new Map(returning.map((it) => [file && membershipIn(file.group, it)?.place, it]));
  const free = byClues(screen, new Set(returning));
  return entries.map((entry, place) => {
    const fresh = itemOf(screen, entry);
    const item = byPlace.get(place) ?? resumed(free.get(keyOf(entry.sheet)) ?? [], fresh);
    return file ? joined(item, { ...file, place }) : item;
  });
}

const keyOf = ({ clues, map }: Puzzle) => JSON.stringify([clues, map?.posts, map?.cells]);

/** A screen's items but for some, with its example if that is in hand. */
function byClues(screen: ScreenName, taken: Set<Item>): Map<string, Item[]> {
  const inHand = desks[screen].item.peek();
  const index = new Map<string, Item[]>();
  for (const item of shelf.peek().has(inHand.id) ? kept() : [...kept(), inHand]) {
    if (item.screen !== screen || taken.has(item)) continue;
    const key = keyOf(item.work.sheet);
    index.set(key, [...(index.get(key) ?? []), item]);
  }
  return index;
}

/** A text's loop is the user's own fence in Longest fence, and waits as a checkpoint in Play. */
function itemOf(screen: ScreenName, { sheet: plain, fence }: Entry): Item {
  const marks = geometryOf(plain)
    .wallsAlong(fence ?? [])
    .map((wall) => [wall, "wall"] as const);
  const sheet = withMarks(fromPlain(plain), screen === "longest" ? marks : []);
  const checkpoints = screen === "play" && fence ? [{ name: "The file’s loop", marks }] : [];
  return {
    ...newItem(screen, { ...begin(sheet), checkpoints }),
    isVeiled: screen === "longest" || (screen === "compose" && !fence),
    isDrawing: screen === "longest" && sheet.marks.size > 0,
  };
}

/** Takes the item that `fresh` continues out of those with its clues. Other marks are other work. */
function resumed(twins: Item[], fresh: Item): Item {
  const { sheet, checkpoints } = fresh.work;
  const agrees = ({ marks }: Sheet) => sheet.marks.size === 0 || sameMarks(marks, sheet.marks);
  const twin = twins.find(({ work }) => agrees(work.sheet) || agrees(startOf(work)));
  if (!twin) return fresh;
  twins.splice(twins.indexOf(twin), 1);
  const { work } = twin;
  const isNew = (name: string) => work.checkpoints.every((other) => other.name !== name);
  return {
    ...twin,
    work: {
      ...work,
      sheet: { ...work.sheet, title: work.sheet.title ?? sheet.title },
      checkpoints: [...work.checkpoints, ...checkpoints.filter(({ name }) => isNew(name))],
    },
    isVeiled: twin.isVeiled && fresh.isVeiled,
    isDrawing: twin.isDrawing || fresh.isDrawing,
  };
}
