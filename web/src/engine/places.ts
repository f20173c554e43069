// The page's places in the library's terms, and back.
//
// Among plain squares the library takes a row and a column. Any other board is a map to it, of the
// cells that are not cut away and their posts, and a place is its number there.

import type { Geometry } from "../geometry/geometry.ts";
import { isMap } from "../geometry/plan.ts";
import { CELL, colOf, numberOf, POST, rowOf, type Spot, spot } from "../geometry/spot.ts";

export type Place = [row: number, col: number] | number;
export type Wall = [Place, Place];

/** Without asking where they are, which is much of the work on a large map. */
function spotsOf(geometry: Geometry, kind: typeof CELL | typeof POST): Spot[] {
  const spots = [];
  for (let at = geometry.first(kind); at !== undefined; at = geometry.next(at, 1)) {
    spots.push(at);
  }
  return spots;
}

export class Places {
  /** A map's, by their numbers. */
  readonly cells: Spot[];
  private readonly posts: Spot[];
  private readonly numbers = new Map<Spot, number>();

  constructor(readonly geometry: Geometry) {
    this.cells = geometry.isPlain ? [] : spotsOf(geometry, CELL);
    this.posts = geometry.isPlain ? [] : spotsOf(geometry, POST);
    for (const spots of [this.cells, this.posts]) {
      for (const [number, at] of spots.entries()) this.numbers.set(at, number);
    }
  }

  /** The fields of a map's JSON. */
  polygons() {
    const { frame, plan } = this.geometry;
    const position = (at: Spot) =>
      isMap(frame) ? frame.posts[numberOf(at)] : [colOf(at), rowOf(at)];
    return {
      posts: this.posts.map(position),
      cells: this.cells.map((cell) => plan.postsOf(cell).map(this.place)),
    };
  }

  readonly place = (at: Spot): Place => this.numbers.get(at) ?? [rowOf(at), colOf(at)];

  readonly ends = (wall: Spot) => this.geometry.plan.postsOf(wall).map(this.place) as Wall;

  readonly cell = (place: Place): Spot =>
    typeof place === "number" ? (this.cells[place] ?? CELL) : spot(...place, CELL);

  readonly post = (place: Place): Spot =>
    typeof place === "number" ? (this.posts[place] ?? POST) : spot(...place, POST);

  readonly wall = ([a, b]: Wall): Spot => this.geometry.between(this.post(a), this.post(b)) ?? 0;
}
