// The address names the screen and the board on show, as `#play/slither/COLS/ROWS/BODY`. It may bring
// a board in any format, percent-encoded or packed, or none.
//
// Each entry of the browser's history also holds the id of its item, so that a reload or Back finds
// that very item, even if its clues have changed or another has the same.

import { computed, effect, signal } from "@preact/signals";
import { ask } from "../engine/ask.ts";
import { pause } from "../engine/hooks.ts";
import type { Format } from "../engine/protocol.ts";
import { entry } from "../engine/wire.ts";
import type { ScreenName } from "../model/item.ts";
import { bare, geometryOf, type Sheet, toPlain } from "../model/sheet.ts";
import { desks, screen } from "./desk.ts";
import { openText, readFragment, refuse, stopOpening } from "./open.ts";
import { pack } from "./packing.ts";
import { shelf } from "./shelf.ts";

/** An edit is answered first. Safari also allows only 100 new addresses in 30 seconds. */
const EDIT_MILLIS = 300;

/** Browsers refuse an address of a million characters, or of two. */
const MOST_CHARACTERS = 900_000;

/** The fragment whose board is being read. Until that is done, no board is on show. */
const opening = signal<string>();
export const isOpening = computed(() => opening.value !== undefined);

/** The fragment as this page last read or wrote it. */
let known = "";

/** A board as the end of our address, unless it is too long; and its address at puzz.link, if any. */
export interface Link {
  tail: string | undefined;
  puzzLink?: string;
}

/** With its marks if it has any. A map goes as its Loopy ID if that holds all of it, or else as JSON. */
export async function linkOf(titled: Sheet, signal: AbortSignal): Promise<Link> {
  const sheet = toPlain({ ...titled, title: null });
  const write = async (format: Format) =>
    (await ask("write", { sheet, format }, signal)).text.trim();
  const { isPlain, gaps } = geometryOf(sheet);
  if (isPlain) {
    const puzzLink = await write(sheet.marks.length > 0 ? "duplicate" : "url");
    return { tail: puzzLink.replace(/^.*[?&]/, ""), puzzLink };
  }
  const mayHaveId = sheet.map?.tiling && gaps.size === 0 && sheet.marks.length === 0;
  const id = mayHaveId ? await write("loopy").catch(() => undefined) : undefined;
  const tail = id ?? (await pack(await write("json")));
  signal.throwIfAborted();
  return { tail: tail.length <= MOST_CHARACTERS ? tail : undefined };
}

export const addressOf = (name: ScreenName, link: Link | undefined) =>
  new URL(link?.tail ? `#${name}/${link.tail}` : `#${name}`, location.href).href;

/** Opens a board of this page on another screen, as following a link to it would. */
export async function goTo(name: ScreenName, sheet: Sheet): Promise<void> {
  history.pushState(null, "");
  await openText(name, JSON.stringify(entry(toPlain(sheet))), {}).catch(refuse);
}

export function followAddress(): void {
  // Not `hashchange`, since two items may have the same address.
  addEventListener("popstate", follow);
  follow();
  const item = computed(() => desks[screen.value].item.value);
  const [id, clues] = [computed(() => item.value.id), computed(() => item.value.work.sheet.clues)];
  effect(() => {
    if (isOpening.value) return;
    const run = new AbortController();
    name(
      screen.value,
      id.value,
      bare({ ...item.peek().work.sheet, clues: clues.value }),
      run.signal,
    ).catch((error) => run.signal.aborted || console.warn(error));
    return () => run.abort();
  });
}

async function follow(): Promise<void> {
  known = location.hash;
  const fragment = known;
  const remembered = shelf.peek().get(history.state?.id);
  const item = remembered?.deleted === null ? remembered : undefined;
  const { name = "longest", text } = readFragment(fragment.slice(1));
  stopOpening();
  opening.value = fragment;
  screen.value = item?.screen ?? name;
  if (item) desks[item.screen].show(item);
  else if (text) await openText(name, text, {}).catch(refuse);
  if (opening.peek() === fragment) opening.value = undefined;
}

async function name(where: ScreenName, id: string, sheet: Sheet, signal: AbortSignal) {
  const write = (address: string) => {
    // The user may have gone to another address, of which this page has not yet heard.
    if (location.hash !== known) return;
    history.replaceState({ id }, "", address);
    known = location.hash;
  };
  const isEdit = history.state?.id === id;
  if (isEdit) await pause(EDIT_MILLIS);
  else write(location.href);
  write(addressOf(where, await linkOf(sheet, signal)));
}
