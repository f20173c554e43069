// Keeps the shelf in IndexedDB, alike in every tab.
//
// Each record has a revision. A tab that finds a newer one than it knows makes its own changes again
// on top of that, within the transaction, so no tab can overwrite another's edit.

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { type Item, merged } from "../model/item.ts";
import { complain, dismiss } from "../store/notices.ts";
import { isGone, shelf, shelve } from "../store/shelf.ts";
import { adoptLeftovers, leaveNote, offerDamaged } from "./leftovers.ts";
import { decode, encode } from "./record.ts";

const [NAME, STORE] = ["zombie-fences", "shelf"];
const TOPIC = "saving";
/** Edits this close together are saved as one. */
const DELAY_MILLIS = 200;

type Store = IDBPObjectStore<unknown, string[], string, "readwrite">;

interface Saved {
  item: Item;
  revision: number;
}

/** What the database held when this tab last read or wrote it. */
const known = new Map<string, Saved>();

const unsaved = () => [...shelf.peek().values()].filter((it) => it !== known.get(it.id)?.item);

let isFailing = false;

/** Says so once, until a save has worked again. */
function report(error: unknown): void {
  if (!isFailing)
    complain("This browser is not saving your work. The shelf can export it.", error, TOPIC);
  isFailing = true;
}

/** Fills the shelf, and saves it from then on. With no database, only the notes keep it. */
export async function keepShelf(): Promise<void> {
  const tabs = new BroadcastChannel(NAME);
  const database = load();
  await database.catch(report);
  const forgetLeftovers = adoptLeftovers();

  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const sync = (news: string[] = []) => {
    clearTimeout(timer);
    timer = undefined;
    queue = queue
      .then(async () => {
        const mine = unsaved().map(({ id }) => id);
        await exchange(await database, new Set([...mine, ...news]));
        if (mine.length > 0) tabs.postMessage(mine);
        if (unsaved().length === 0) leaveNote([]);
        forgetLeftovers();
        isFailing = false;
        dismiss(TOPIC);
      })
      .catch(report);
  };
  // A closing page may not live to see a transaction end.
  const leave = () => {
    const edits = unsaved().map((mine) => ({ mine, base: known.get(mine.id)?.item }));
    if (leaveNote(edits)) forgetLeftovers();
    sync();
  };

  shelf.subscribe(() => {
    timer ??= setTimeout(sync, DELAY_MILLIS);
  });
  tabs.onmessage = ({ data }: MessageEvent<string[]>) => sync(data);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

/** A record that cannot be read stays as it is. */
async function load(): Promise<IDBPDatabase> {
  const database = await openDB(NAME, 1, {
    upgrade: (fresh) => fresh.createObjectStore(STORE, { keyPath: "id" }),
    blocking: () => database.close(),
  });
  const damaged: { id: string }[] = [];
  for (const record of await database.getAll(STORE)) {
    try {
      const item = decode(record);
      if (isGone(item)) database.delete(STORE, item.id).catch(report);
      else known.set(item.id, { item, revision: record.revision });
    } catch {
      damaged.push(record);
    }
  }
  shelve(...Array.from(known.values(), ({ item }) => item));
  if (damaged.length > 0) {
    const discard = () => Promise.all(damaged.map(({ id }) => database.delete(STORE, id)));
    offerDamaged("shelf", JSON.stringify(damaged), () => discard().catch(report));
  }
  return database;
}

/** Brings some items and their records into line, in one transaction. */
async function exchange(database: IDBPDatabase, ids: Set<string>): Promise<void> {
  if (ids.size === 0) return;
  const sent = shelf.peek();
  const { store, done } = database.transaction(STORE, "readwrite");
  const settling = Array.from(ids, (id) => settle(store, id, sent.get(id)));
  const [settled] = await Promise.all([Promise.all(settling), done]);
  const news: Item[] = [];
  for (const saved of settled.filter((saved) => saved !== undefined)) {
    const { item } = saved;
    const [then, now] = [sent.get(item.id), shelf.peek().get(item.id)];
    known.set(item.id, saved);
    // The user may have gone on editing meanwhile.
    if (item !== then) news.push(now && now !== then ? merged(then, now, item) : item);
  }
  shelve(...news);
}

async function settle(store: Store, id: string, mine?: Item): Promise<Saved | undefined> {
  const [base, record] = [known.get(id), await store.get(id)];
  const theirs = record && record.revision !== base?.revision ? decode(record) : undefined;
  if (!mine || mine === base?.item) return theirs && { item: theirs, revision: record.revision };
  const item = theirs ? merged(base?.item, mine, theirs) : mine;
  const revision = (record?.revision ?? 0) + 1;
  await store.put({ ...encode(item), revision });
  return { item, revision };
}
