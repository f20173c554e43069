// Which part of a board is in sight: zoom and pan.

import type { Plan } from "../geometry/plan.ts";
import { type Box, clamp, type Extent, grown, ORIGIN, type Point } from "../geometry/point.ts";
import type { Desk } from "../store/desk.ts";

/** Round the outer posts, in cells; and round that, room for the rulers. */
export const MARGIN = 0.25;
export const RULER_PIXELS = 16;
export const ZOOM_STEP = 1.5;
/** In cells smaller than this, in pixels, clues and posts are left out until the user zooms in. */
const LEAST_LEGIBLE = 6;
/** In cells of this many pixels, the letters that name places can be read. */
const READABLE = 34;
/** The largest cell, in pixels. */
const LARGEST = 84;

export const viewBoxOf = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

/** A whole board. */
export const paperOf = ({ width, height }: Extent) => grown({ ...ORIGIN, width, height }, MARGIN);

/** A desk, and the view of it that the user's hands can change. */
export interface Stage {
  desk: Desk;
  view: () => View;
  look: (wish: Wish) => void;
}

/** What the user has asked for. At zoom 1 the whole board fits. */
export interface Wish {
  readonly zoom: number;
  readonly centre: Point;
}

export const WHOLE: Wish = { zoom: 1, centre: ORIGIN };

/** A wish as far as the board and the frame allow it. */
export class View {
  readonly zoom: number;
  readonly mostZoom: number;
  /** Pixels to a cell. */
  readonly scale: number;
  readonly centre: Point;
  /** What is in sight, in cells. */
  readonly box: Box;

  /** The frame is in pixels. */
  constructor(plan: Plan, frame: Extent, wish: Wish) {
    const fit = Math.min(
      (frame.width - 2 * RULER_PIXELS) / (plan.width + 2 * MARGIN),
      (frame.height - 2 * RULER_PIXELS) / (plan.height + 2 * MARGIN),
      LARGEST,
    );
    this.mostZoom = (LARGEST * plan.fineness) / fit;
    this.zoom = clamp(wish.zoom, 1, this.mostZoom);
    this.scale = fit * this.zoom;
    const [width, height] = [frame.width / this.scale, frame.height / this.scale];
    const within = (at: number, cells: number, sight: number) => {
      const slack = Math.max(0, cells / 2 + MARGIN + RULER_PIXELS / this.scale - sight / 2);
      return clamp(at, cells / 2 - slack, cells / 2 + slack);
    };
    this.centre = {
      x: within(wish.centre.x, plan.width, width),
      y: within(wish.centre.y, plan.height, height),
    };
    this.box = { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height };
  }

  get isLegible(): boolean {
    return this.scale >= LEAST_LEGIBLE;
  }

  shows({ x, y }: Point): boolean {
    const { centre, box } = this;
    return Math.abs(x - centre.x) <= box.width / 2 && Math.abs(y - centre.y) <= box.height / 2;
  }

  /** The point of the board under a pixel of the frame. */
  pointAt({ x, y }: Point): Point {
    return { x: this.box.x + x / this.scale, y: this.box.y + y / this.scale };
  }

  /** Zooms by a factor about the point `held`, and carries that to where `to` is now. */
  moved(factor: number, held = this.centre, to = held): Wish {
    const zoom = clamp(this.zoom * factor, 1, this.mostZoom);
    const along = (axis: "x" | "y") =>
      held[axis] + ((this.centre[axis] - to[axis]) * this.zoom) / zoom;
    return { zoom, centre: { x: along("x"), y: along("y") } };
  }

  /** Zooms in until letters can be read, as far as a box stays in sight. */
  readingIn(part: Box): Wish {
    const { box, zoom, scale } = this;
    const room = Math.min(box.width / (part.width + 2), box.height / (part.height + 2));
    const factor = Math.min(READABLE / scale, room);
    const centre = { x: part.x + part.width / 2, y: part.y + part.height / 2 };
    return factor > 1 ? { zoom: zoom * factor, centre } : this.moved(1);
  }

  /** Pans as little as will bring a point, and a cell around it, into sight. */
  showing({ x, y }: Point): Wish {
    const near = (centre: number, at: number, sight: number) => {
      const reach = Math.max(0, sight / 2 - 1);
      return clamp(centre, at - reach, at + reach);
    };
    const { centre, box, zoom } = this;
    return { zoom, centre: { x: near(centre.x, x, box.width), y: near(centre.y, y, box.height) } };
  }
}
