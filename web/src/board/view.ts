// Which part of a board is in sight: zoom and pan.

import { clamp, type Point, type Size } from "../model/spot.ts";

/** Round the outer posts, in cells. */
export const MARGIN = 0.55;
/** The largest cell, in pixels. */
const LARGEST = 84;

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** What the user has asked for. At zoom 1 the whole board fits. */
export interface Wish {
  readonly zoom: number;
  readonly centre: Point;
}

export const WHOLE: Wish = { zoom: 1, centre: { x: 0, y: 0 } };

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
  constructor({ rows, cols }: Size, frame: { width: number; height: number }, wish: Wish) {
    const fit = Math.min(
      frame.width / (cols + 2 * MARGIN),
      frame.height / (rows + 2 * MARGIN),
      LARGEST,
    );
    this.mostZoom = LARGEST / fit;
    this.zoom = clamp(wish.zoom, 1, this.mostZoom);
    this.scale = fit * this.zoom;
    const [width, height] = [frame.width / this.scale, frame.height / this.scale];
    const within = (at: number, cells: number, sight: number) => {
      const slack = Math.max(0, cells / 2 + MARGIN - sight / 2);
      return clamp(at, cells / 2 - slack, cells / 2 + slack);
    };
    this.centre = { x: within(wish.centre.x, cols, width), y: within(wish.centre.y, rows, height) };
    this.box = { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height };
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
