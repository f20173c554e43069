// What each screen keeps: its work, which is saved, and the tool and cursor, which are not.

import { computed, signal } from "@preact/signals";
import { type Ink, type Sheet, sizeOf } from "../model/sheet.ts";
import { CELL, nearest, POST, type Point } from "../model/spot.ts";
import { begin, moveTo, redo, undo } from "../model/work.ts";
import { EXAMPLES } from "./examples.ts";
import { persist } from "./storage.ts";

export const SCREENS = ["longest", "play", "compose"] as const;
export type ScreenName = (typeof SCREENS)[number];

export const SCREEN_TITLES: Record<ScreenName, string> = {
  longest: "Longest fence",
  play: "Play",
  compose: "Compose",
};

export type Tool = Ink | "clue";

export class Desk {
  readonly work;
  readonly tool;
  /** Where the user last pointed or stepped. */
  readonly aim = signal<Point>({ x: 0, y: 0 });
  /** The post or cell there, whichever the tool works on. */
  readonly cursor = computed(() => {
    const isOnPosts = this.tool.value === "wall" || this.tool.value === "cross";
    return nearest(sizeOf(this.sheet), this.aim.value, isOnPosts ? POST : CELL);
  });

  constructor(
    readonly name: ScreenName,
    tool: Tool,
  ) {
    this.work = signal(begin(EXAMPLES[name]));
    this.tool = signal(tool);
    persist(name, this.work);
  }

  get sheet(): Sheet {
    return this.work.value.sheet;
  }

  /** One move. A stroke in progress passes the work from before it, and so stays one move. */
  edit(next: Sheet, from = this.work.value): void {
    this.work.value = moveTo(from, next);
  }

  undo(count = 1): void {
    this.work.value = undo(this.work.value, count);
  }

  redo(): void {
    this.work.value = redo(this.work.value);
  }
}

export const desks: Record<ScreenName, Desk> = {
  longest: new Desk("longest", "clue"),
  play: new Desk("play", "wall"),
  compose: new Desk("compose", "clue"),
};
