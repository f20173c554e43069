// Work that waits in local storage for the next visit: the slots of version 1, and notes of the last
// edits of a closing tab, which can write there at once. What cannot be read is never overwritten.

import { type Item, merged, newId, SCREENS } from "../model/item.ts";
import { download } from "../store/download.ts";
import { dismiss, notify } from "../store/notices.ts";
import { shelf, shelve } from "../store/shelf.ts";
import { decode, encode } from "./record.ts";
import { migrate, slotKey } from "./version1.ts";

const NOTES = "zombie-fences:unsaved:";
const OWN_NOTE = NOTES + newId();

/** A browser may refuse local storage, or have no room in it. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Replaces this tab's note, and says whether it could. */
export function leaveNote(edits: { base: Item | undefined; mine: Item }[]): boolean {
  const note = edits.map(({ base, mine }) => ({ base: base && encode(base), mine: encode(mine) }));
  const write = () => {
    if (note.length > 0) localStorage.setItem(OWN_NOTE, JSON.stringify(note));
    else localStorage.removeItem(OWN_NOTE);
    return true;
  };
  return attempt(write) ?? false;
}

function readNote(text: string): Item[] {
  return (JSON.parse(text) as { base?: unknown; mine: unknown }[]).map((edit) => {
    const [base, mine] = [edit.base ? decode(edit.base) : undefined, decode(edit.mine)];
    const theirs = shelf.peek().get(mine.id);
    return theirs ? merged(base, mine, theirs) : mine;
  });
}

/** The items under a key, if it is one of those. Throws if its text is damaged. */
function itemsAt(key: string, text: string): Item[] | undefined {
  const screen = SCREENS.find((screen) => slotKey(screen) === key);
  if (screen) return migrate(screen, text).filter(({ id }) => !shelf.peek().has(id));
  return key.startsWith(NOTES) ? readNote(text) : undefined;
}

/** Puts them on the shelf. The function that it returns deletes them, once they are safe elsewhere. */
export function adoptLeftovers(): () => void {
  const adopted: [key: string, text: string][] = [];
  for (const [key, text] of attempt(() => Object.entries(localStorage)) ?? []) {
    try {
      const items = itemsAt(key, text);
      if (items) adopted.push([key, text]);
      shelve(...(items ?? []));
    } catch {
      setAside(key, text);
    }
  }
  return () => {
    for (const [key, text] of adopted.splice(0)) {
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    }
  };
}

/** With no room for that, it stays where it is. */
function setAside(key: string, text: string): void {
  const aside = `zombie-fences:set-aside:${newId()}`;
  attempt(() => {
    localStorage.setItem(aside, text);
    localStorage.removeItem(key);
  });
  offerDamaged(key.split(":")[1] ?? key, text, () => {
    for (const place of [key, aside]) localStorage.removeItem(place);
  });
}

export function offerDamaged(name: string, text: string, discard: () => void): void {
  const topic = `damaged ${name}`;
  notify({
    topic,
    text: "Some saved work is damaged or from a newer page. It has been set aside.",
    isProblem: true,
    actions: [
      { label: "Download it", run: () => download(`${name}-save.txt`, new Blob([text])) },
      {
        label: "Discard it",
        run: () => {
          discard();
          dismiss(topic);
        },
      },
    ],
  });
}
