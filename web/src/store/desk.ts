// What a screen has in hand: one item of the shelf, a tool and a cursor. Each tab has its own.

import { batch, computed, signal } from "@preact/signals";
import { type Item, joined, newItem, type ScreenName } from "../model/item.ts";
import { type Ink, type Sheet, sizeOf, withMarks } from "../model/sheet.ts";
import { CELL, nearest, POST, type Point, type Spot } from "../model/spot.ts";
import { begin, moveTo, redo, undo, type Work } from "../model/work.ts";
import { EXAMPLES } from "./examples.ts";
import { dismissNews } from "./notices.ts";
import { askToPersist, kept, membershipIn, shelf, shelve } from "./shelf.ts";

export type Tool = Ink | "clue";

/** A longer wait for the next move counts as this long, since the user has likely been away. */
const LONGEST_THOUGHT_MILLIS = 5 * 60 * 1000;
const CORNER: Point = { x: 0, y: 0 };

/** When the time spent was last counted. */
let since = Date.now();
document.addEventListener("visibilitychange", () => {
  since = Date.now();
});

export class Desk {
  /** The item as it was taken in hand. An example joins the shelf only when it is changed. */
  private readonly taken;
  readonly item;
  /** The marks of a stroke in progress. They are on show, but no move until it ends. */
  readonly wetInk = signal<readonly (readonly [Spot, Ink | null])[]>([]);
  private readonly drySheet;
  private readonly shownSheet;
  private readonly pen = signal<Ink>("wall");
  readonly tool;
  /** Whether a drag moves the board, and the tool rests. */
  readonly isGrabbing = signal(false);
  /** Where the user last pointed or stepped, and whether typing a clue led there. */
  readonly aim = signal({ ...CORNER, isByTyping: false });
  /** The post or cell there, whichever the tool works on. */
  readonly cursor;

  constructor(readonly name: ScreenName) {
    this.taken = signal(this.example());
    this.item = computed(() => shelf.value.get(this.taken.value.id) ?? this.taken.value);
    this.drySheet = computed(() => this.work.sheet);
    this.shownSheet = computed(() => {
      const [sheet, inks] = [this.drySheet.value, this.wetInk.value];
      return inks.length > 0 ? withMarks(sheet, inks) : sheet;
    });
    this.tool = computed<Tool>(() =>
      name === "play" || this.item.value.isDrawing ? this.pen.value : "clue",
    );
    this.cursor = computed(() => {
      const isOnPosts = this.tool.value === "wall" || this.tool.value === "cross";
      return nearest(sizeOf(this.sheet), this.aim.value, isOnPosts ? POST : CELL);
    });
  }

  get work(): Work {
    return this.item.value.work;
  }

  get sheet(): Sheet {
    return this.shownSheet.value;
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

  aimAt({ x, y }: Point, isByTyping = false): void {
    this.aim.value = { x, y, isByTyping };
  }

  private take(item: Item): void {
    if (item.id === this.taken.peek().id) return;
    dismissNews();
    this.aimAt(CORNER);
    this.taken.value = item;
    this.wetInk.value = [];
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
