// One board on the shelf, with all that belongs to it.

import { difference, played } from "./move.ts";
import { begin, type Checkpoint, moveTo, startOf, type Work } from "./work.ts";

export const SCREENS = ["longest", "play", "compose"] as const;
export type ScreenName = (typeof SCREENS)[number];

export const SCREEN_TITLES: Record<ScreenName, string> = {
  longest: "Longest fence",
  play: "Play",
  compose: "Compose",
};

/** A place among the boards that came in one file. */
export interface Membership {
  readonly group: string;
  readonly name: string;
  readonly place: number;
}

export interface Item {
  readonly id: string;
  readonly screen: ScreenName;
  readonly work: Work;
  /** The group in which it was last opened comes first. */
  readonly groups: readonly Membership[];
  readonly millisSpent: number;
  /** When it was last on show, and when it was deleted, in milliseconds from 1970. */
  readonly touched: number;
  readonly deleted: number | null;
  /** It came from elsewhere and may be a puzzle, so its loop is hidden until that is asked for. */
  readonly isVeiled: boolean;
  /** In Longest fence, whether the user's own fence is on show. */
  readonly isDrawing: boolean;
}

// Not `randomUUID`, which a page on plain HTTP does not have.
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

export const newItem = (screen: ScreenName, work: Work): Item => ({
  id: newId(),
  screen,
  work,
  groups: [],
  millisSpent: 0,
  touched: Date.now(),
  deleted: null,
  isVeiled: false,
  isDrawing: false,
});

/** The same item in a group, which becomes the one that it is paged through. */
export const joined = (item: Item, membership: Membership): Item => ({
  ...item,
  groups: [membership, ...item.groups.filter(({ group }) => group !== membership.group)],
});

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * The changes from `base` to `mine`, made again on top of `theirs`. With no base, all of `mine` is
 * new. Merging the same changes twice does no more than merging them once.
 */
export function merged(base: Item | undefined, mine: Item, theirs: Item): Item {
  const changed = <Key extends keyof Item>(key: Key) =>
    (base && same(base[key], mine[key]) ? theirs : mine)[key];
  return {
    ...theirs,
    work: mergedWork(base?.work ?? begin(startOf(mine.work)), mine.work, theirs.work),
    groups: changed("groups"),
    millisSpent: Math.max(mine.millisSpent, theirs.millisSpent),
    touched: Math.max(mine.touched, theirs.touched),
    deleted: changed("deleted"),
    isVeiled: changed("isVeiled"),
    isDrawing: changed("isDrawing"),
  };
}

function mergedWork(base: Work, mine: Work, theirs: Work): Work {
  const move = difference(base.sheet, mine.sheet);
  const haveMoved = theirs.past.length !== base.past.length || difference(base.sheet, theirs.sheet);
  const replayed = move ? moveTo(theirs, played(theirs.sheet, move)) : theirs;
  const has = (work: Work, one: Checkpoint) => work.checkpoints.some((other) => same(one, other));
  const checkpoints = [
    ...theirs.checkpoints.filter((one) => has(mine, one) || !has(base, one)),
    ...mine.checkpoints.filter((one) => !has(base, one) && !has(theirs, one)),
  ];
  return { ...(haveMoved ? replayed : mine), checkpoints };
}
