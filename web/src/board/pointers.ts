// Mouse, pen and fingers on the board: one pointer draws or picks a cell, two zoom and pan.

import { BLANK, clueAt, type Ink, withClue } from "../model/sheet.ts";
import { distance, middle, type Point } from "../model/spot.ts";
import type { Desk } from "../store/desk.ts";
import { Stroke } from "./stroke.ts";
import type { View, Wish } from "./view.ts";

/** A press that moves fewer pixels than this is a tap. */
const TAP_PIXELS = 6;
/** What a tap on the chosen cell makes of its clue. */
const NEXT_CLUE: Record<string, string> = { [BLANK]: "0", 0: "1", 1: "2", 2: "3" };
/** What the right button draws. */
const OTHER_INK: Record<Ink, Ink> = {
  wall: "cross",
  cross: "wall",
  inside: "outside",
  outside: "inside",
};

export interface Stage {
  desk: Desk;
  view: () => View;
  look: (wish: Wish) => void;
  /** Whether a drag moves the board, whatever the tool. */
  isGrabbing: () => boolean;
}

export class Pointers {
  /** Where each pressed pointer is, in pixels of the frame. */
  private readonly pressed = new Map<number, Point>();
  /** Where the only pointer went down, for as long as it may be a tap. */
  private tapAt: Point | undefined;
  private stroke: Stroke | undefined;
  /** The first tap only chooses a cell, even the one where the cursor starts. */
  private hasPicked = false;

  constructor(private readonly stage: Stage) {}

  readonly down = (event: PointerEvent): void => {
    const { desk, view, isGrabbing } = this.stage;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const pixel = pixelOf(event);
    this.pressed.set(event.pointerId, pixel);
    this.abandon();
    if (this.pressed.size > 1 || event.button === 1 || isGrabbing()) return;
    this.tapAt = pixel;
    const tool = desk.tool.value;
    if (tool === "clue") return;
    const ink = event.button === 2 || event.shiftKey ? OTHER_INK[tool] : tool;
    this.stroke = new Stroke(desk, ink, view().pointAt(pixel));
  };

  readonly move = (event: PointerEvent): void => {
    if (!this.pressed.has(event.pointerId)) return;
    const [view, pixel, before] = [this.stage.view(), pixelOf(event), this.grip()];
    if (this.tapAt && distance(this.tapAt, pixel) < TAP_PIXELS) return;
    this.tapAt = undefined;
    this.pressed.set(event.pointerId, pixel);
    if (this.stroke) {
      this.stroke.dragTo(view.pointAt(pixel));
    } else {
      const { centre, span } = this.grip();
      const factor = before.span > 0 ? span / before.span : 1;
      this.stage.look(view.moved(factor, view.pointAt(before.centre), view.pointAt(centre)));
    }
  };

  readonly up = (event: PointerEvent): void => {
    if (!this.pressed.delete(event.pointerId)) return;
    const { stroke, tapAt } = this;
    const point = this.stage.view().pointAt(pixelOf(event));
    if (stroke) {
      if (stroke.isTap) stroke.tap(event.pointerType === "touch");
      this.stage.desk.aim.value = point;
    } else if (tapAt) this.pick(point, event.button === 2);
    this.stroke = this.tapAt = undefined;
  };

  readonly cancel = (event: PointerEvent): void => {
    if (this.pressed.delete(event.pointerId)) this.abandon();
  };

  /** With Ctrl, as a trackpad's pinch has it, the wheel zooms. Otherwise it pans a zoomed board. */
  readonly wheel = (event: WheelEvent): void => {
    const view = this.stage.view();
    const [at, isZoom] = [view.pointAt(pixelOf(event)), event.ctrlKey || event.metaKey];
    if (!isZoom && view.zoom === 1) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    const to = { x: at.x - x / view.scale, y: at.y - y / view.scale };
    this.stage.look(isZoom ? view.moved(Math.exp(-y / 300), at) : view.moved(1, at, to));
  };

  private abandon(): void {
    this.stroke?.cancel();
    this.stroke = this.tapAt = undefined;
  }

  /** The middle of the first two pointers, and how far apart they are. */
  private grip(): { centre: Point; span: number } {
    const [a = { x: 0, y: 0 }, b = a] = this.pressed.values();
    return { centre: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, span: distance(a, b) };
  }

  private pick(point: Point, erases: boolean): void {
    const { desk } = this.stage;
    const chosen = desk.cursor.value;
    desk.aim.value = point;
    const cell = desk.cursor.value;
    if (distance(middle(cell), point) > 0.75 || !(erases || (this.hasPicked && cell === chosen))) {
      this.hasPicked = true;
      return;
    }
    const clue = erases ? BLANK : (NEXT_CLUE[clueAt(desk.sheet, cell)] ?? BLANK);
    desk.edit(withClue(desk.sheet, cell, clue));
  }
}

function pixelOf(event: MouseEvent): Point {
  const frame = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - frame.x, y: event.clientY - frame.y };
}
