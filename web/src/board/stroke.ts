// What one press, drag and release does to the sheet. It is one move, however long, and it marks
// nothing that is out of sight.

import { distance, type Point, partway } from "../geometry/point.ts";
import { CELL, POST, type Spot, WALL } from "../geometry/spot.ts";
import { footingOf, type Pen, stroked } from "../model/pen.ts";
import { type Sheet, withMarks } from "../model/sheet.ts";
import type { Stage } from "./view.ts";

/** How near a drag must come to a post, or to the middle of a wall or a cell, by their own sizes. */
const [POST_REACH, WALL_REACH, CELL_REACH] = [0.4, 0.3, 0.6];
/** The same for a tap. That leaves out the posts and the middles of cells, which mean no one wall. */
const [WALL_TAP_REACH, CELL_TAP_REACH] = [0.33, 0.75];
/** A quick drag is followed in steps of this length. */
const STEP = 0.1;

export class Stroke {
  private readonly ground;
  private readonly painted: Spot[] = [];
  /** The posts that a line has passed. */
  private readonly posts: Spot[] = [];
  private last: Point;
  private farthest = 0;

  constructor(
    private readonly stage: Stage,
    private readonly pen: Pen,
    private readonly start: Point,
  ) {
    this.ground = stage.desk.ground;
    this.last = start;
  }

  dragTo(point: Point): void {
    const { last, painted, pen } = this;
    const [count, end] = [painted.length, painted.at(-1)];
    const steps = Math.ceil(distance(last, point) / STEP);
    for (let step = 0; step < steps; step++) this.pass(partway(last, point, step / steps));
    this.pass(point);
    this.last = point;
    this.farthest = Math.max(this.farthest, distance(this.start, point));
    if (count === painted.length && end === painted.at(-1)) return;
    this.stage.desk.wetStroke.value = { pen, path: [...painted] };
  }

  /** Makes the move. With `cycles`, a tap turns a wall to a cross before it erases it. */
  finish(cycles: boolean): void {
    const { desk } = this.stage;
    const isTap = this.painted.length === 0 && this.farthest < WALL_REACH;
    const next = isTap ? this.tapped(desk.sheet, cycles) : desk.sheet;
    this.cancel();
    desk.edit(next);
  }

  cancel(): void {
    this.stage.desk.wetStroke.value = undefined;
  }

  private tapped(sheet: Sheet, cycles: boolean): Sheet {
    const { ground, start, pen } = this;
    const isOnCells = footingOf(pen) === CELL;
    const spot = ground.nearest(start, isOnCells ? CELL : WALL);
    if (!this.reaches(start, spot, isOnCells ? CELL_TAP_REACH : WALL_TAP_REACH)) return sheet;
    const was = sheet.marks.get(spot);
    if (!(cycles && pen === "wall" && was)) return stroked(sheet, pen, [spot]);
    return withMarks(sheet, [[spot, was === "wall" ? "cross" : null]]);
  }

  private reaches(point: Point, spot: Spot, reach: number): boolean {
    const { ground, stage } = this;
    return ground.remoteness(spot, point) <= reach && stage.view().shows(ground.middle(spot));
  }

  private pass(point: Point): void {
    const { ground, pen } = this;
    const paint = (spot: Spot, reach: number) => {
      if (this.reaches(point, spot, reach) && this.painted.at(-1) !== spot) this.painted.push(spot);
    };
    if (pen === "wall") {
      const post = ground.nearest(point, POST);
      if (this.reaches(point, post, POST_REACH)) this.visit(post);
    } else if (pen === "cross") paint(ground.nearest(point, WALL), WALL_REACH);
    else paint(ground.nearest(point, CELL), CELL_REACH);
  }

  /** A line runs from post to post, and going back takes it back. */
  private visit(post: Spot): void {
    const { posts, painted, ground } = this;
    const previous = posts.at(-1);
    if (post === previous) return;
    const wall = previous === undefined ? this.firstWall(post) : ground.between(previous, post);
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
    const { start, ground } = this;
    const wall = ground.nearest(start, WALL);
    const isFollowed =
      ground.wallsOf(post).includes(wall) && !this.reaches(start, post, POST_REACH);
    return isFollowed && this.reaches(start, wall, WALL_REACH) ? wall : undefined;
  }
}
