// Text that comes in: pasted, dropped, picked as a file, or held in the address.

import { batch } from "@preact/signals";
import { ask } from "../engine/ask.ts";
import { decode } from "../engine/decode.ts";
import type { Answer } from "../engine/protocol.ts";
import { type Item, SCREENS, type ScreenName } from "../model/item.ts";
import { fingerprint } from "../saves/fingerprint.ts";
import { importShelf, isShelfFile } from "../saves/shelfFile.ts";
import { counted, sized } from "../ui/words.ts";
import { arrive } from "./arrive.ts";
import { desks, screen } from "./desk.ts";
import { complain, dismiss, messageOf, notify } from "./notices.ts";
import { PACKED } from "./packing.ts";
import { byRecency, FOR_GOOD, members, setDeleted, shelf, shelve } from "./shelf.ts";

const TOPIC = "open";
/** The shelf is held in memory, so a file may add only so many boards. */
const MOST_BOARDS = 5000;

let latest = new AbortController();

/** Forgets an opening that is under way, and what was said of the last. */
export function stopOpening(): void {
  latest.abort();
  latest = new AbortController();
  dismiss(TOPIC);
}

/** The screen and the board in the part of our address after `#`: `play/TEXT`, either optional. */
export function readFragment(fragment: string): { name: ScreenName | undefined; text: string } {
  const [head, ...rest] = fragment.split("/");
  const name = SCREENS.find((name) => name === head);
  const text = name ? rest.join("/") : fragment;
  try {
    return { name, text: decodeURIComponent(text) };
  } catch {
    // A stray `%` is left for the library to point at.
    return { name, text };
  }
}

/**
 * Opens a file or a text on the screen on show, or on the one that it names as an address of this
 * page. A shelf's file is imported. Rejects with the place and the cause.
 */
export async function open(source: File | string): Promise<void> {
  const name = typeof source === "string" ? undefined : source.name;
  try {
    const text = typeof source === "string" ? source : await textOf(source);
    if (isShelfFile(text)) return notify({ topic: TOPIC, text: imported(text) });
    const own = readFragment(/^\s*https?:[^#\s]+#(\S+)\s*$/.exec(text)?.[1] ?? "");
    if (own.name && own.text) await openText(own.name, own.text, { isAnnounced: true });
    else await openText(screen.peek(), text, { isAnnounced: true, name });
  } catch (error) {
    throw name ? new Error(`${name}: ${messageOf(error)}`) : error;
  }
}

export const refuse = (error: unknown) => complain("That could not be read.", error, TOPIC);

export async function textOf(file: File): Promise<string> {
  const isPicture = file.type.startsWith("image/");
  if (isPicture) throw new Error("this is a picture, and boards are read only from text");
  return decode(new Uint8Array(await file.arrayBuffer()));
}

/** Imports a shelf's file, and says what came of it. */
export function imported(text: string): string {
  const { added, present } = importShelf(text);
  const rest = present > 0 ? ` It had ${counted(present, "board")} already.` : "";
  return `Added ${counted(added, "board")} to the shelf.${rest}`;
}

interface Manner {
  /** Whether a notice tells of it, with a way back. */
  isAnnounced?: boolean;
  /** The name of its file. */
  name?: string | undefined;
}

export async function openText(where: ScreenName, text: string, manner: Manner): Promise<void> {
  stopOpening();
  const { signal } = latest;
  // A packed text is a board only within an address.
  const whole = text.startsWith(PACKED) ? `./#${where}/${text}` : text;
  const answer = await ask("read", { text: whole, most: MOST_BOARDS }, signal).catch((error) => {
    if (!signal.aborted) throw error;
  });
  if (!answer) return;
  const group = `${where}-${fingerprint(text)}`;
  const file = { group, name: manner.name ?? "Pasted boards" };
  const items = arrive(where, answer.entries, answer.entries.length > 1 ? file : undefined);
  const shown = members(group).sort(byRecency)[0] ?? items[0];
  const undo = wayBack(where, items);
  batch(() => {
    shelve(...items);
    desks[where].show(items.find(({ id }) => id === shown?.id) ?? (items[0] as Item));
    screen.value = where;
  });
  announce(answer, manner.isAnnounced ? undo : undefined);
}

/** Notes how things stand before some items are opened. */
function wayBack(where: ScreenName, items: Item[]): () => void {
  const [from, before] = [screen.peek(), desks[where].item.peek()];
  const added = items.filter(({ id }) => !shelf.peek().has(id) && id !== before.id);
  return () =>
    batch(() => {
      // Another tab may have begun on one of them.
      const untouched = added.filter(({ id }) => shelf.peek().get(id)?.work.past.length === 0);
      setDeleted(untouched, FOR_GOOD);
      desks[where].show(shelf.peek().get(before.id) ?? before);
      screen.value = from;
      dismiss(TOPIC);
    });
}

function announce({ entries, error, notes }: Answer<"read">, undo: (() => void) | undefined): void {
  const detail = [...(error ? [error] : []), ...notes].join("\n");
  if (!undo && !detail) return;
  const size = sized(entries[0]?.sheet ?? { clues: [] });
  const what = entries.length > 1 ? counted(entries.length, "board") : `a board of ${size}`;
  notify({
    topic: TOPIC,
    text: `Opened ${what}.${error ? " The rest could not be read." : ""}`,
    detail,
    isProblem: error !== null,
    actions: undo ? [{ label: "Undo", name: "Undo opening", run: undo }] : [],
  });
}
