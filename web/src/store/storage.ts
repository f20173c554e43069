// Keeps work in the browser's local storage. What cannot be read is set aside, never overwritten.

import type { Signal } from "@preact/signals";
import type { Work } from "../model/work.ts";
import { download } from "./download.ts";
import { complain, dismiss, notify } from "./notices.ts";
import { decode, encode } from "./saved.ts";

/** Edits this close together are saved as one. */
const DELAY_MILLIS = 200;

/** Fills `work` from its save, and keeps the two alike from then on, across tabs too. */
export function persist(name: string, work: Signal<Work>): void {
  const key = `zombie-fences:${name}`;
  let saved = work.peek();
  /** The text under the key, as this tab last read or wrote it. */
  let known: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Work that has been saved since, by another tab or on an earlier visit. */
  const news = (): Work | undefined => {
    const text = localStorage.getItem(key);
    if (text === null || text === known) return undefined;
    const found = decode(text);
    if (found) known = text;
    else setAside(name, key, text);
    return found;
  };

  const guarded = (action: () => void) => () => {
    try {
      action();
    } catch (error) {
      complain("This browser is not saving your work.", error, key);
    }
  };

  const load = guarded(() => {
    const found = news();
    if (!found) return;
    saved = found;
    work.value = found;
  });

  const save = guarded(() => {
    if (work.peek() === saved) return;
    // Throws before anything is written, if there is a damaged save and no room to set it aside.
    news();
    const text = encode(work.peek());
    localStorage.setItem(key, text);
    [saved, known] = [work.peek(), text];
    dismiss(key);
  });

  load();
  work.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(save, DELAY_MILLIS);
  });
  addEventListener("storage", (event) => event.key === key && load());
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}

function setAside(name: string, key: string, text: string): void {
  const aside = `${key}:set-aside:${new Date().toISOString()}`;
  notify({
    topic: `${key}:set-aside`,
    text: `Your saved work in “${name}” is damaged or from a newer page. It has been set aside.`,
    isProblem: true,
    actions: [{ label: "Download it", run: () => download(`${name}-save.txt`, new Blob([text])) }],
  });
  localStorage.setItem(aside, text);
  localStorage.removeItem(key);
}
