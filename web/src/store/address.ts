// The address names the screen and the board on show, as `#play/slither/COLS/ROWS/BODY`. It may bring
// a board in any format, percent-encoded, or none.
//
// Each entry of the browser's history also holds the id of its item, so that a reload or Back finds
// that very item, even if its clues have changed or another has the same.

import { computed, effect, signal } from "@preact/signals";
import { ask } from "../engine/ask.ts";
import { pause } from "../engine/hooks.ts";
import { entry } from "../engine/wire.ts";
import type { ScreenName } from "../model/item.ts";
import { bare, type Sheet, toPlain } from "../model/sheet.ts";
import { desks, screen } from "./desk.ts";
import { openText, readFragment, refuse, stopOpening } from "./open.ts";
import { shelf } from "./shelf.ts";

/** An edit is answered first. Safari also allows only 100 new addresses in 30 seconds. */
const EDIT_MILLIS = 300;

/** The fragment whose board is being read. Until that is done, no board is on show. */
const opening = signal<string>();
export const isOpening = computed(() => opening.value !== undefined);

/** The fragment as this page last read or wrote it. */
let known = "";

/** The board's address at puzz.link, with its marks if it has any. */
export async function puzzLinkOf(sheet: Sheet, signal: AbortSignal): Promise<string> {
  const format = sheet.marks.size > 0 ? "duplicate" : "url";
  const { text } = await ask(
    "write",
    { sheet: toPlain({ ...sheet, title: null }), format },
    signal,
  );
  return text.trim();
}

/** Our address for the board of a puzz.link address, which is the last part of its query. */
export const addressOf = (name: ScreenName, puzzLink: string) =>
  new URL(`#${name}/${puzzLink.replace(/^.*[?&]/, "")}`, location.href).href;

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
  write(addressOf(where, await puzzLinkOf(sheet, signal)));
}
