// Mouse, pen and fingers on the board: one pointer draws or picks a cell, two zoom and pan.

import { distance, type Point } from "../geometry/point.ts";
import type { Pen } from "../model/pen.ts";
import { BLANK, clueAt, GAP } from "../model/sheet.ts";
import { isEcho } from "../ui/clicks.ts";
import { Stroke } from "./stroke.ts";
import { erase, write } from "./typing.ts";
import type { Stage, View } from "./view.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** A press that moves fewer pixels than this is a tap. */
const TAP_PIXELS = 6;
/** A finger cannot aim in cells of fewer pixels than the first, so a tap zooms in to the second. */
const [LEAST_FOR_A_FINGER, ROOMY] = [11, 36];
/** What the right button draws. */
const OTHER_PEN: Record<Pen, Pen> = {
  wall: "cross",
  cross: "wall",
  inside: "outside",
  outside: "inside",
  scissors: "scissors",
};

/** The middle of the first two pointers and how far apart they are, in pixels, on a view. */
interface Grip {
  view: View;
  centre: Point;
  span: number;
}

export class Pointers {
  /** Where each pressed pointer is, in pixels of the frame. */
  private readonly pressed = new Map<number, Point>();
  /**
   * The grip when the last pointer came or went. A gesture is measured from there as a whole: fingers
   * report in turn, and their steps, each stopped at the edge, would not add up.
   */
  private first: Grip | undefined;
  /** Where the only pointer went down, for as long as it may be a tap. */
  private tapAt: Point | undefined;
  private stroke: Stroke | undefined;
  /** The aim that the last tap took. Only a second tap on a cell changes its clue. */
  private picked: unknown;

  constructor(private readonly stage: Stage) {}

  /** A finger beside the board makes a pinch of one that is on it. Returns the way to stop. */
  watchFingers(): () => void {
    const count = ({ touches }: TouchEvent) => {
      if (touches.length <= this.pressed.size) return;
      this.pressed.clear();
      this.regrip();
    };
    addEventListener("touchstart", count);
    return () => removeEventListener("touchstart", count);
  }

  readonly down = (event: PointerEvent): void => {
    if (event.button > RIGHT_BUTTON || isEcho(event)) return;
    const { desk, view } = this.stage;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const pixel = pixelOf(event);
    this.pressed.set(event.pointerId, pixel);
    this.regrip();
    if (this.pressed.size > 1 || event.button === MIDDLE_BUTTON || desk.isGrabbing.value) return;
    this.tapAt = pixel;
    const tool = desk.tool.value;
    if (tool === "clue" || !this.canAim(event)) return;
    const pen = event.button === RIGHT_BUTTON || event.shiftKey ? OTHER_PEN[tool] : tool;
    this.stroke = new Stroke(this.stage, pen, view().pointAt(pixel));
  };

  readonly move = (event: PointerEvent): void => {
    const { first, stroke, tapAt } = this;
    const pixel = pixelOf(event);
    if (!first || !this.pressed.has(event.pointerId)) return;
    if (tapAt && distance(tapAt, pixel) < TAP_PIXELS) return;
    this.tapAt = undefined;
    this.pressed.set(event.pointerId, pixel);
    const { view, centre, span } = this.grip();
    if (stroke) {
      stroke.dragTo(view.pointAt(pixel));
    } else {
      const [held, to] = [first.view.pointAt(first.centre), first.view.pointAt(centre)];
      this.stage.look(first.view.moved(first.span > 0 ? span / first.span : 1, held, to));
    }
  };

  readonly up = (event: PointerEvent): void => {
    if (!this.pressed.delete(event.pointerId)) return;
    const [{ stroke, tapAt }, { desk, look }, view] = [this, this.stage, this.stage.view()];
    const point = view.pointAt(pixelOf(event));
    if (stroke) {
      stroke.finish(event.pointerType === "touch");
      if (view.shows(point)) desk.aimAt(point);
    } else if (tapAt && this.canAim(event)) this.pick(point, event.button === RIGHT_BUTTON);
    else if (tapAt) look(view.moved(ROOMY / view.scale, point));
    this.regrip();
  };

  readonly cancel = (event: PointerEvent): void => {
    if (this.pressed.delete(event.pointerId)) this.regrip();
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

  private canAim({ pointerType }: PointerEvent): boolean {
    const { scale, isLegible } = this.stage.view();
    return pointerType === "touch" ? scale >= LEAST_FOR_A_FINGER : isLegible;
  }

  /** Drops a stroke that is unfinished, and starts afresh with the pointers that are down. */
  private regrip(): void {
    this.stroke?.cancel();
    this.stroke = this.tapAt = undefined;
    this.first = this.grip();
  }

  private grip(): Grip {
    const [a = { x: 0, y: 0 }, b = a] = this.pressed.values();
    const centre = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return { view: this.stage.view(), centre, span: distance(a, b) };
  }

  private pick(point: Point, erases: boolean): void {
    const { desk } = this.stage;
    const [wasPicked, chosen] = [desk.aim.value === this.picked, desk.cursor.value];
    desk.aimAt(point);
    this.picked = desk.aim.value;
    const cell = desk.cursor.value;
    if (desk.ground.remoteness(cell, point) > 0.75) return;
    if (erases) erase(desk);
    else if (wasPicked && cell === chosen)
      write(desk, nextClue(clueAt(desk.sheet, cell), desk.ground.sides(cell)));
  }
}

/** What a tap on the chosen cell makes of its clue. It passes over the one that would ring the cell. */
function nextClue(clue: string, sides: number): string {
  const next = clue === BLANK ? 0 : Number(clue) + 1;
  return clue !== GAP && next < sides ? `${next}` : BLANK;
}

function pixelOf(event: MouseEvent): Point {
  const frame = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - frame.x, y: event.clientY - frame.y };
}
