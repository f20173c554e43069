// What one press, drag and release does to the marks. It is one move, however long.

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
import type { Desk } from "../store/desk.ts";

/** How near a drag must come to a post or to the middle of a wall, in cells. */
const POST_REACH = 0.4;
const WALL_REACH = 0.3;
/** A quick drag is followed in steps of this length. */
const STEP = 0.1;

export class Stroke {
  private readonly before;
  private readonly size;
  private readonly painted: Spot[] = [];
  /** The posts that a line has passed. */
  private readonly posts: Spot[] = [];
  private last: Point;
  private farthest = 0;

  constructor(
    private readonly desk: Desk,
    private readonly ink: Ink,
    private readonly start: Point,
  ) {
    this.before = desk.work.value;
    this.size = sizeOf(desk.sheet);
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

  /** Ends a stroke that stayed in one place. With `cycles`, a wall turns to a cross before it goes. */
  tap(cycles: boolean): void {
    const isShade = this.ink === "inside" || this.ink === "outside";
    const spot = isShade
      ? nearest(this.size, this.start, CELL)
      : nearestWall(this.size, this.start);
    if (distance(middle(spot), this.start) > 0.75) return;
    const was = this.before.sheet.marks.get(spot);
    let ink = was === this.ink ? null : this.ink;
    if (cycles && this.ink === "wall" && was) ink = was === "wall" ? "cross" : null;
    this.desk.edit(withMarks(this.before.sheet, [[spot, ink]]), this.before);
  }

  /** Whether it has marked nothing, and never gone far. */
  get isTap(): boolean {
    return this.painted.length === 0 && this.farthest < WALL_REACH;
  }

  cancel(): void {
    this.desk.work.value = this.before;
  }

  private pass(point: Point): void {
    const reached = (spot: Spot, reach: number) => distance(middle(spot), point) <= reach;
    const paint = (spot: Spot, reach: number) => {
      if (reached(spot, reach) && this.painted.at(-1) !== spot) this.painted.push(spot);
    };
    if (this.ink === "wall") {
      const post = nearest(this.size, point, POST);
      if (reached(post, POST_REACH)) this.visit(post);
    } else if (this.ink === "cross") paint(nearestWall(this.size, point), WALL_REACH);
    else paint(nearest(this.size, point, CELL), 0.6);
  }

  /** A line runs from post to post, and going back takes it back. */
  private visit(post: Spot): void {
    const { posts, painted } = this;
    const previous = posts.at(-1);
    if (post === previous) return;
    const wall = previous === undefined ? this.firstWall() : between(previous, post);
    if (post === posts.at(-2) && wall === painted.at(-1)) {
      posts.pop();
      painted.pop();
      return;
    }
    posts.push(post);
    if (wall !== undefined) painted.push(wall);
  }

  /** The wall in whose middle the stroke began, if it did. */
  private firstWall(): Spot | undefined {
    const wall = nearestWall(this.size, this.start);
    const isAtPost =
      distance(middle(nearest(this.size, this.start, POST)), this.start) <= POST_REACH;
    return !isAtPost && distance(middle(wall), this.start) <= WALL_REACH ? wall : undefined;
  }

  /** A stroke that begins on its own ink erases that ink. */
  private show(): void {
    const { sheet } = this.before;
    const hasInk = (spot: Spot) => sheet.marks.get(spot) === this.ink;
    const erases = this.painted.slice(0, 1).some(hasInk);
    const spots = erases ? this.painted.filter(hasInk) : this.painted;
    const inks = spots.map((spot) => [spot, erases ? null : this.ink] as const);
    this.desk.edit(withMarks(sheet, inks), this.before);
  }
}
