// Boards that come in as text: pasted, dropped, picked as a file, or held in the address.

import { ask } from "../engine/ask.ts";
import { fromPlain, sameClues } from "../model/sheet.ts";
import { type Desk, SCREENS, type ScreenName } from "./desk.ts";
import { complain, dismiss, notify } from "./notices.ts";

const TOPIC = "open";

let latest: AbortController | undefined;

/** Opens one board of a text, and offers the others. Rejects with the library's message. */
export async function open(desk: Desk, source: Blob, index = 0): Promise<void> {
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  const bytes = new Uint8Array(await source.arrayBuffer());
  const answer = await ask("read", { bytes, index }, signal).catch((error) => {
    if (!signal.aborted) throw error;
  });
  if (!answer) return;
  const { sheet, boards, error } = answer;
  // The board in hand, opened again, keeps what has been drawn on it.
  const isInHand = sameClues(sheet.clues, desk.sheet.clues) && sheet.marks.length === 0;
  desk.edit(
    isInHand ? { ...desk.sheet, title: sheet.title ?? desk.sheet.title } : fromPlain(sheet),
  );

  if (boards === 1 && error === null) return dismiss(TOPIC);
  const turn = (label: string, step: number) => ({
    label,
    run: () => openOrComplain(desk, source, (index + step + boards) % boards),
  });
  notify({
    topic: TOPIC,
    text: `Board ${index + 1} of ${boards}.${error ? " The rest could not be read." : ""}`,
    detail: error ?? undefined,
    isProblem: error !== null,
    actions: boards > 1 ? [turn("Previous board", -1), turn("Next board", 1)] : [],
  });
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

/** Pasted text, in which an address of this page stands for its board. */
export function pasted(text: string): Blob {
  const own = readFragment(/^\s*https?:[^#\s]+#(\S+)\s*$/.exec(text)?.[1] ?? "");
  return new Blob([(own.name && own.text) || text]);
}

export function openOrComplain(desk: Desk, source: Blob, index = 0): void {
  open(desk, source, index).catch((error) => complain("That could not be read.", error, TOPIC));
}

/** Opens whatever is pasted or dropped on the page, unless a text field is there to take it. */
export function acceptTransfers(currentDesk: () => Desk, onTaken: () => void): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    // A spreadsheet offers its cells both as text and as a picture.
    const source = text && (!file || file.type.startsWith("image/")) ? pasted(text) : file;
    if (!source || (isInField && source !== file)) return;
    event.preventDefault();
    onTaken();
    openOrComplain(currentDesk(), source);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
