// The address says which screen is open, as `#play`, and may bring a board, as `#play/TEXT`.
// The text is in any format, percent-encoded. The page itself writes `slither/COLS/ROWS/BODY`.

import { signal } from "@preact/signals";
import { desks, type ScreenName } from "./desk.ts";
import { dismiss } from "./notices.ts";
import { openOrComplain, readFragment } from "./open.ts";

export const screen = signal<ScreenName>("longest");

/** Our address for the board of a puzz.link address. */
export function addressOf(name: ScreenName, puzzLink: string): string {
  return new URL(`#${name}/${puzzLink.slice(puzzLink.indexOf("?") + 1)}`, location.href).href;
}

export function followAddress(): void {
  const follow = () => {
    const { name, text } = readFragment(location.hash.slice(1));
    screen.value = name ?? "longest";
    dismiss("open");
    if (text === "") return;
    // From here on the board is saved work, which a reload must not replace.
    history.replaceState(null, "", `#${screen.value}`);
    openOrComplain(desks[screen.value], new Blob([text]));
  };
  addEventListener("hashchange", follow);
  follow();
}
