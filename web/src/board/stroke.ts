// What one press, drag and release does to the marks. It is one move, however long, and it marks
// nothing that is out of sight.

import { type Ink, sizeOf, withMarks } from "../model/sheet.ts";
import {
  between,
  CELL,
  distance,
  middle,
  nearest,
  nearestWall,
  POST,
  type Point,
  type Spot,
} from "../model/spot.ts";
import type { Stage } from "./view.ts";

/** How near a drag must come to a post, or to the middle of a wall or a cell, in cells. */
const [POST_REACH, WALL_REACH, CELL_REACH] = [0.4, 0.3, 0.6];
/** The same for a tap. That leaves out the posts and the middles of cells, which mean no one wall. */
const [WALL_TAP_REACH, CELL_TAP_REACH] = [0.33, 0.75];
/** A quick drag is followed in steps of this length. */
const STEP = 0.1;

export class Stroke {
  private readonly size;
  private readonly painted: Spot[] = [];
  /** The posts that a line has passed. */
  private readonly posts: Spot[] = [];
  private last: Point;
  private farthest = 0;

  constructor(
    private readonly stage: Stage,
    private readonly ink: Ink,
    private readonly start: Point,
  ) {
    this.size = sizeOf(stage.desk.sheet);
    this.last = start;
  }

  dragTo(point: Point): void {
    const { last } = this;
    const [count, end] = [this.painted.length, this.painted.at(-1)];
    const steps = Math.ceil(distance(last, point) / STEP);
    for (let step = 0; step < steps; step++) {
      const part = step / steps;
      this.pass({ x: last.x + (point.x - last.x) * part, y: last.y + (point.y - last.y) * part });
    }
    this.pass(point);
    this.last = point;
    this.farthest = Math.max(this.farthest, distance(this.start, point));
    if (count !== this.painted.length || end !== this.painted.at(-1)) this.show();
  }

  /** Makes the move. With `cycles`, a tap turns a wall to a cross before it erases it. */
  finish(cycles: boolean): void {
    const { desk } = this.stage;
    const isTap = this.painted.length === 0 && this.farthest < WALL_REACH;
    desk.edit(isTap ? withMarks(desk.sheet, this.tapped(cycles)) : desk.sheet);
    this.cancel();
  }

  cancel(): void {
    this.stage.desk.wetInk.value = [];
  }

  private tapped(cycles: boolean): [Spot, Ink | null][] {
    const { size, start } = this;
    const isShade = this.ink === "inside" || this.ink === "outside";
    const spot = isShade ? nearest(size, start, CELL) : nearestWall(size, start);
    if (!this.reaches(start, spot, isShade ? CELL_TAP_REACH : WALL_TAP_REACH)) return [];
    const was = this.stage.desk.work.sheet.marks.get(spot);
    if (cycles && this.ink === "wall" && was) return [[spot, was === "wall" ? "cross" : null]];
    return [[spot, was === this.ink ? null : this.ink]];
  }

  private reaches(point: Point, spot: Spot, reach: number): boolean {
    return distance(middle(spot), point) <= reach && this.stage.view().shows(middle(spot));
  }

  private pass(point: Point): void {
    const paint = (spot: Spot, reach: number) => {
      if (this.reaches(point, spot, reach) && this.painted.at(-1) !== spot) this.painted.push(spot);
    };
    if (this.ink === "wall") {
      const post = nearest(this.size, point, POST);
      if (this.reaches(point, post, POST_REACH)) this.visit(post);
    } else if (this.ink === "cross") paint(nearestWall(this.size, point), WALL_REACH);
    else paint(nearest(this.size, point, CELL), CELL_REACH);
  }

  /** A line runs from post to post, and going back takes it back. */
  private visit(post: Spot): void {
    const { posts, painted } = this;
    const previous = posts.at(-1);
    if (post === previous) return;
    const wall = previous === undefined ? this.firstWall(post) : between(previous, post);
    if (post === posts.at(-2) && wall === painted.at(-1)) {
      posts.pop();
      painted.pop();
      return;
    }
    posts.push(post);
    if (wall !== undefined) painted.push(wall);
  }

  /** The wall in whose middle the stroke began, if it did and has followed it to this post. */
  private firstWall(post: Spot): Spot | undefined {
    const { start } = this;
    const wall = nearestWall(this.size, start);
    const isFollowed =
      this.reaches(middle(post), wall, 0.5) && !this.reaches(start, post, POST_REACH);
    return isFollowed && this.reaches(start, wall, WALL_REACH) ? wall : undefined;
  }

  /** A stroke that begins on its own ink erases that ink. */
  private show(): void {
    const { desk } = this.stage;
    const hasInk = (spot: Spot) => desk.work.sheet.marks.get(spot) === this.ink;
    const erases = this.painted.slice(0, 1).some(hasInk);
    const spots = erases ? this.painted.filter(hasInk) : this.painted;
    desk.wetInk.value = spots.map((spot) => [spot, erases ? null : this.ink]);
  }
}
