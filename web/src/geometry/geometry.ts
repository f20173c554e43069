// The posts, walls and cells of a board, whatever it is made of: a plan, less the cells that have
// been cut away. All that draws a board or follows a hand on it asks here.

import { type Frame, isMap, type Plan, type Polygons, type Size } from "./plan.ts";
import {
  type Box,
  clamp,
  contains,
  cross,
  distance,
  distanceToLine,
  dot,
  grown,
  heading,
  least,
  ORIGIN,
  offset,
  type Point,
  sidesOf,
} from "./point.ts";
import { AMPLE_ROOM, MapPlan } from "./polygons.ts";
import { CELL, POST, type Sort, type Spot, sortOf, WALL } from "./spot.ts";
import { SquarePlan } from "./squares.ts";

/** A post, or the breadth of a wall, counts as no larger than this, however large its cells are. */
const LARGEST_TARGET = 1.3;
const LARGEST_TYPE = 1.7;

const mapPlans = new WeakMap<Polygons, Plan>();
let squares = new SquarePlan({ rows: 0, cols: 0 });

/** A plan is kept, and so is all that has been drawn from it. */
export function planOf(frame: Frame): Plan {
  if (isMap(frame)) {
    const plan = mapPlans.get(frame) ?? new MapPlan(frame);
    mapPlans.set(frame, plan);
    return plan;
  }
  if (squares.height !== frame.rows || squares.width !== frame.cols)
    squares = new SquarePlan(frame);
  return squares;
}

export class Geometry {
  readonly plan: Plan;
  /** The same with no cell cut away. */
  readonly whole: Geometry;
  /** Of a plan of squares, whose places are named by row and column. */
  readonly size: Size | undefined;
  /** Whether it is a whole rectangle of squares, and so no map to the library. */
  readonly isPlain: boolean;

  constructor(
    readonly frame: Frame,
    readonly gaps: ReadonlySet<Spot> = new Set(),
  ) {
    this.plan = planOf(frame);
    this.whole = gaps.size > 0 ? new Geometry(frame) : this;
    this.size = isMap(frame) ? undefined : frame;
    this.isPlain = this.size !== undefined && gaps.size === 0;
  }

  get box(): Box {
    return { ...ORIGIN, width: this.plan.width, height: this.plan.height };
  }

  /** A wall or a post goes with the last of its cells. */
  has(spot: Spot): boolean {
    return this.plan.has(spot) && (this.gaps.size === 0 || this.cellsAt(spot).length > 0);
  }

  middle(spot: Spot): Point {
    return this.plan.middle(spot);
  }

  /** The ends of a wall, or the corners of a cell in order. */
  outline(spot: Spot): Point[] {
    return this.plan.postsOf(spot).map((post) => this.middle(post));
  }

  ends(wall: Spot): [Point, Point] {
    return this.outline(wall) as [Point, Point];
  }

  sides(cell: Spot): number {
    return this.plan.postsOf(cell).length;
  }

  /** How large a cell's clue is written, where that of a square is 1. There are few sizes. */
  typeSize(cell: Spot): number {
    const room = this.plan.room(cell);
    const size = Math.min(room / AMPLE_ROOM, clamp(Math.sqrt(2 * room), 1, LARGEST_TYPE));
    return Math.max(1, Math.round(20 * size)) / 20;
  }

  cellsAt(spot: Spot): Spot[] {
    return this.plan.cellsAt(spot).filter((cell) => !this.gaps.has(cell));
  }

  /** The walls at a post, or round a cell. */
  wallsOf(spot: Spot): Spot[] {
    if (sortOf(spot) === CELL) return this.wallsAlong(this.plan.postsOf(spot));
    return this.plan.wallsAt(spot).filter((wall) => this.has(wall));
  }

  /** The post at the other end of a wall, or the cell on its other side. */
  beyond(from: Spot, wall: Spot): Spot | undefined {
    const both = sortOf(from) === CELL ? this.cellsAt(wall) : this.plan.postsOf(wall);
    return both.find((spot) => spot !== from);
  }

  /** The wall that joins two posts, if they are neighbours. */
  between(a: Spot, b: Spot): Spot | undefined {
    return this.plan.wallsAt(a).find((wall) => this.beyond(a, wall) === b && this.has(wall));
  }

  /** The walls of a loop, from its posts in order. */
  wallsAlong(posts: readonly Spot[]): Spot[] {
    return sidesOf(posts).flatMap(([a, b]) => this.between(a, b) ?? []);
  }

  /** The places of a sort whose middles are in a box, in reading order. */
  within(box: Box, sort: Sort): Spot[] {
    const spots = this.plan.within(box, sort);
    return this.gaps.size > 0 ? spots.filter((spot) => this.has(spot)) : spots;
  }

  all(sort: Sort): Spot[] {
    return this.within(grown(this.box, 1), sort);
  }

  /** The next cell or post in reading order, or with a step of -1 the one before. */
  next(from: Spot, step: 1 | -1): Spot | undefined {
    for (let spot = from + 4 * step; spot >= 0 && spot < this.plan.end; spot += 4 * step) {
      if (this.has(spot)) return spot;
    }
    return undefined;
  }

  first(sort: Sort): Spot | undefined {
    return this.next(sort - 4, 1);
  }

  nearest(point: Point, sort: Sort): Spot {
    const { width, height, span } = this.plan;
    const [x, y] = [clamp(point.x, 0, width), clamp(point.y, 0, height)];
    const away = (spot: Spot) => {
      if (sort === WALL) return distanceToLine(point, ...this.ends(spot));
      if (sort === CELL && contains(this.outline(spot), point)) return 0;
      return distance(point, this.middle(spot));
    };
    for (let reach = span; reach < 2 * (width + height); reach *= 2) {
      const spot = least(this.within(grown({ x, y, width: 0, height: 0 }, reach), sort), away);
      if (spot !== undefined) return spot;
    }
    return this.whole === this ? sort : this.whole.nearest(point, sort);
  }

  /** How far a point is from the middle of a place, by that place's size. Among squares, in cells. */
  remoteness(spot: Spot, point: Point): number {
    const middle = this.middle(spot);
    const way = offset(middle, point);
    const narrowest = (sizes: number[]) => sizes.reduce((a, b) => Math.min(a, b), LARGEST_TARGET);
    if (sortOf(spot) === WALL) {
      const ends = this.ends(spot);
      const breadth = narrowest(this.cellsAt(spot).map((cell) => 2 * this.plan.room(cell)));
      const along = heading(...ends);
      return Math.hypot(dot(way, along) / distance(...ends), cross(way, along) / breadth);
    }
    const size =
      sortOf(spot) === POST
        ? narrowest(this.wallsOf(spot).map((wall) => distance(...this.ends(wall))))
        : Math.SQRT2 * this.outline(spot).reduce((r, at) => Math.max(r, distance(at, middle)), 0);
    return distance(middle, point) / size;
  }
}
