// Every board that has been opened, made or composed. `saves/database.ts` keeps it.

import { signal } from "@preact/signals";
import type { Item } from "../model/item.ts";

/** How long a deleted board can be brought back. */
export const DAYS_IN_BIN = 30;
/** A time of deletion that is long past, for what is to go at once. */
export const FOR_GOOD = 0;

/** By id, with the deleted ones. */
export const shelf = signal<ReadonlyMap<string, Item>>(new Map());

/** Adds items, or puts them in the place of their older selves. */
export function shelve(...items: Item[]): void {
  if (items.length === 0) return;
  shelf.value = new Map([...shelf.peek(), ...items.map((item) => [item.id, item] as const)]);
}

export function setDeleted(items: readonly Item[], deleted: number | null): void {
  shelve(...items.map((item) => ({ ...(shelf.peek().get(item.id) ?? item), deleted })));
}

export const isGone = ({ deleted }: Item) =>
  deleted !== null && Date.now() - deleted > DAYS_IN_BIN * 24 * 60 * 60 * 1000;

/** The one last on show comes first. */
export const byRecency = (a: Item, b: Item) => b.touched - a.touched;

/** The items that are not deleted. */
export const kept = () =>
  [...shelf.value.values()].filter(({ deleted }) => deleted === null).sort(byRecency);

export const membershipIn = (wanted: string, { groups }: Item) =>
  groups.find(({ group }) => group === wanted);

/** Those of some items that are in a group, in the order of its file. */
export function members(group: string, items = kept()): Item[] {
  const place = (item: Item) => membershipIn(group, item)?.place ?? -1;
  return items.filter((item) => place(item) >= 0).sort((a, b) => place(a) - place(b));
}

let hasAsked = false;

/** Asks the browser not to clear the shelf when it is short of room. Some ask the user in turn. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist().catch(console.warn);
  hasAsked = true;
}
