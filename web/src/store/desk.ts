// What a screen has in hand: one item of the shelf, a tool and a cursor. Each tab has its own.

import { batch, computed, signal } from "@preact/signals";
import type { Geometry } from "../geometry/geometry.ts";
import { ORIGIN, type Point } from "../geometry/point.ts";
import type { Spot } from "../geometry/spot.ts";
import { type Item, joined, newId, newItem, type ScreenName } from "../model/item.ts";
import { footingOf, type Pen, stroked, type Tool } from "../model/pen.ts";
import { geometryOf, type Ink, type Sheet } from "../model/sheet.ts";
import { begin, moveTo, redo, undo, type Work } from "../model/work.ts";
import { EXAMPLES } from "./examples.ts";
import { dismissNews } from "./notices.ts";
import { askToPersist, kept, membershipIn, shelf, shelve } from "./shelf.ts";

/** How the cursor came to its place. */
interface Manner {
  /** Typing a clue led there, or has not yet ended there. */
  readonly isByTyping?: boolean;
  readonly isWaiting?: boolean;
  /** Where a run of one arrow key began. */
  readonly lane?: { way: Point; start: Point };
  readonly facing?: Point;
}

/** A longer wait for the next move counts as this long, since the user has likely been away. */
const LONGEST_THOUGHT_MILLIS = 5 * 60 * 1000;

/** When the time spent was last counted. */
let since = Date.now();
document.addEventListener("visibilitychange", () => {
  since = Date.now();
});

export class Desk {
  /** The item as it was taken in hand. An example joins the shelf only when it is changed. */
  private readonly taken;
  readonly item;
  /** A stroke in progress. It is on show, but no move until it ends. */
  readonly wetStroke = signal<{ pen: Pen; path: readonly Spot[] }>();
  private readonly drySheet;
  private readonly shownSheet;
  private readonly pen = signal<Ink>("wall");
  readonly isCutting = signal(false);
  readonly tool;
  /** Whether a drag moves the board, and the tool rests. */
  readonly isGrabbing = signal(false);
  /** Where the user last pointed or stepped, if they have. */
  readonly aim = signal<Manner & { point?: Point }>({});
  /** The post or cell there, whichever the tool works on. */
  readonly cursor;

  constructor(readonly name: ScreenName) {
    this.taken = signal(this.example());
    this.item = computed(() => shelf.value.get(this.taken.value.id) ?? this.taken.value);
    this.drySheet = computed(() => this.work.sheet);
    this.shownSheet = computed(() => {
      const [sheet, wet] = [this.drySheet.value, this.wetStroke.value];
      return wet ? stroked(sheet, wet.pen, wet.path) : sheet;
    });
    this.tool = computed<Tool>(() => {
      if (name === "play" || this.item.value.isDrawing) return this.pen.value;
      return this.isCutting.value ? "scissors" : "clue";
    });
    this.cursor = computed(() => {
      const [sort, { point }] = [footingOf(this.tool.value), this.aim.value];
      const first = point ? undefined : geometryOf(this.sheet).first(sort);
      return first ?? this.ground.nearest(point ?? ORIGIN, sort);
    });
  }

  get work(): Work {
    return this.item.value.work;
  }

  get sheet(): Sheet {
    return this.shownSheet.value;
  }

  /** What the tool can reach. A cell that is cut away can be written in, or put back. */
  get ground(): Geometry {
    const geometry = geometryOf(this.sheet);
    return this.tool.value === "clue" || this.tool.value === "scissors" ? geometry.whole : geometry;
  }

  /** Takes an item in hand, as one of a group if that is given, and keeps it on the shelf. */
  show(item: Item, group?: string): void {
    const membership = group && membershipIn(group, item);
    batch(() => {
      shelve({ ...(membership ? joined(item, membership) : item), touched: Date.now() });
      this.take(item);
    });
  }

  /** Takes the item that was last on show here, or else the example. */
  resume(): void {
    this.take(kept().find(({ screen }) => screen === this.name) ?? this.example());
  }

  /** Starts a new item. */
  start(sheet: Sheet): void {
    this.show(newItem(this.name, begin(sheet)));
  }

  /** Starts a group of items, and takes the first in hand. */
  startGroup(name: string, sheets: readonly Sheet[]): void {
    const group = newId();
    const items = sheets.map((sheet, place) =>
      joined(newItem(this.name, begin(sheet)), { group, name, place }),
    );
    shelve(...items);
    if (items[0]) this.show(items[0]);
  }

  update(change: Partial<Item>): void {
    shelve({ ...this.item.peek(), ...change });
  }

  /** Goes on with the work. That brings back a board which another tab has deleted. */
  advance(work: Work): void {
    if (work === this.work) return;
    const now = Date.now();
    const thought = Math.max(0, Math.min(now - since, LONGEST_THOUGHT_MILLIS));
    since = now;
    const millisSpent = this.item.peek().millisSpent + thought;
    this.update({ work, millisSpent, touched: now, deleted: null });
    dismissNews();
    askToPersist();
  }

  /** One move. */
  edit(next: Sheet): void {
    this.advance(moveTo(this.work, next));
  }

  undo(): void {
    this.advance(undo(this.work));
  }

  redo(): void {
    this.advance(redo(this.work));
  }

  choose(pen: Ink): void {
    this.pen.value = pen;
    this.isGrabbing.value = false;
  }

  toggleScissors(): void {
    this.isCutting.value = !this.isCutting.value;
    this.isGrabbing.value = false;
    this.aimAt(this.ground.middle(this.cursor.value));
  }

  aimAt(point: Point, manner: Manner = {}): void {
    this.aim.value = { point, ...manner };
  }

  private take(item: Item): void {
    if (item.id === this.taken.peek().id) return;
    dismissNews();
    this.aim.value = {};
    this.isCutting.value = false;
    this.taken.value = item;
    this.wetStroke.value = undefined;
    since = Date.now();
  }

  private example(): Item {
    return newItem(this.name, begin(EXAMPLES[this.name]));
  }
}

export const desks: Record<ScreenName, Desk> = {
  longest: new Desk("longest"),
  play: new Desk("play"),
  compose: new Desk("compose"),
};

/** The screen on show. */
export const screen = signal<ScreenName>("longest");
