// The plan of a map. It is scaled so that its walls and cells are about as large as those of squares,
// whatever unit its posts came in, and the same pens and letters serve.

import KDBush from "kdbush";
import polylabel from "polylabel";
import type { Plan, Polygons } from "./plan.ts";
import {
  type Box,
  boxRound,
  clamp,
  contains,
  cross,
  distance,
  distanceToLine,
  moved,
  ORIGIN,
  offset,
  type Point,
  partway,
  sidesOf,
} from "./point.ts";
import {
  CELL,
  kindOf,
  numbered,
  numberOf,
  POST,
  type Sort,
  type Spot,
  sortOf,
  WALL,
} from "./spot.ts";

/** A cell with less room than this is drawn smaller. */
export const AMPLE_ROOM = 0.45;
const MOST_FINENESS = 50;

/** Lists, by the number of a place. */
type Lists = Spot[][];

/** Which places meet. Walls are numbered in the order in which the cells come to them. */
function meshOf({ posts, cells }: Polygons) {
  const ends: Lists = [];
  const beside: Lists = [];
  const wallsAt: Lists = posts.map(() => []);
  const around: Lists = posts.map(() => []);
  const corners = cells.map((cell) => cell.map((post) => numbered(post, POST)));
  const wallNumbers = new Map<number, number>();
  for (const [number, cell] of cells.entries()) {
    for (const [a, b] of sidesOf(cell)) {
      const key = Math.min(a, b) * posts.length + Math.max(a, b);
      const wall = wallNumbers.get(key) ?? ends.length;
      if (wall === ends.length) {
        wallNumbers.set(key, wall);
        ends.push([numbered(a, POST), numbered(b, POST)]);
        beside.push([]);
        for (const post of [a, b]) wallsAt[post]?.push(numbered(wall, WALL));
      }
      for (const list of [beside[wall], around[b]]) list?.push(numbered(number, CELL));
    }
  }
  return { ends, beside, wallsAt, around, corners };
}

const clearance = (polygon: readonly Point[], point: Point) =>
  sidesOf(polygon).reduce((room, [a, b]) => Math.min(room, distanceToLine(point, a, b)), Infinity);

/** Where a clue stands: among the corners, or if the cell is bent or lopsided, where it is widest. */
function seatOf(polygon: readonly Point[]): Point {
  const mean = polygon.reduce((sum, corner) => moved(sum, corner, 1 / polygon.length), ORIGIN);
  const total = (part: (a: Point, b: Point) => number) =>
    sidesOf(polygon).reduce((sum, [a, b]) => sum + part(a, b), 0);
  // Twice the area over the perimeter is the radius of a circle that touches every side.
  const ideal =
    Math.abs(total((a, b) => cross(offset(mean, a), offset(mean, b)))) / total(distance);
  if (contains(polygon, mean) && clearance(polygon, mean) > 0.7 * ideal) return mean;
  const { width, height } = boxRound(polygon);
  const precision = Math.max(ideal / 20, Math.max(width, height) / 1000);
  const [x, y] = polylabel([polygon.map(({ x, y }) => [x, y])], precision);
  return { x, y };
}

/** A value that a tenth of them are below, so that a few slivers do not set the scale. */
const small = (values: number[]) =>
  Float64Array.from(values).sort()[Math.floor(values.length / 10)] ?? 1;

/** Where the places are. */
function measure({ posts, cells }: Polygons, ends: Lists) {
  const box = boxRound(posts.map(([x, y]) => ({ x, y })));
  const longer = Math.max(box.width, box.height);
  const given = posts.map(([x, y]) => ({ x: (x - box.x) / longer, y: (y - box.y) / longer }));
  const at = (post: number) => given[post] ?? ORIGIN;
  const outlines = cells.map((cell) => cell.map(at));
  const walls = ends.map(([a = 0, b = 0]) => [at(numberOf(a)), at(numberOf(b))] as const);
  const seats = outlines.map(seatOf);
  const rooms = outlines.map((outline, cell) => clearance(outline, seats[cell] ?? ORIGIN));
  const lengths = walls.map(([a, b]) => distance(a, b));
  const scale = 1 / Math.max(1e-6, Math.sqrt(small(lengths) * 2 * small(rooms)));
  const scaled = (points: Point[]) => points.map((point) => moved(ORIGIN, point, scale));
  const spans = outlines.map(boxRound).map(({ width, height }) => Math.max(width, height));
  const tightest = rooms.reduce((a, b) => Math.min(a, b)) * scale;
  return {
    width: (box.width / longer) * scale,
    height: (box.height / longer) * scale,
    span: spans.reduce((most, span) => Math.max(most, span * scale), 1),
    fineness: clamp(AMPLE_ROOM / tightest, 1, MOST_FINENESS),
    rooms: rooms.map((room) => room * scale),
    middles: {
      [WALL]: scaled(walls.map(([a, b]) => partway(a, b, 0.5))),
      [CELL]: scaled(seats),
      [POST]: scaled(given),
    },
  };
}

function indexOf(points: readonly Point[]): KDBush {
  const index = new KDBush(points.length);
  for (const { x, y } of points) index.add(x, y);
  return index.finish();
}

export class MapPlan implements Plan {
  readonly mostSides;
  readonly end;
  private readonly mesh;
  private readonly counts;
  /** These are made when first needed. A worker needs neither. */
  private measured: ReturnType<typeof measure> | undefined;
  private readonly indexes: Partial<Record<Sort, KDBush>> = {};

  constructor(private readonly map: Polygons) {
    const { posts, cells } = map;
    this.mesh = meshOf(map);
    this.counts = [this.mesh.ends.length, 0, cells.length, posts.length] as const;
    this.end = numbered(Math.max(...this.counts), WALL);
    this.mostSides = cells.reduce((most, { length }) => Math.max(most, length), 0);
  }

  private get measures() {
    this.measured ??= measure(this.map, this.mesh.ends);
    return this.measured;
  }

  get width(): number {
    return this.measures.width;
  }

  get height(): number {
    return this.measures.height;
  }

  get span(): number {
    return this.measures.span;
  }

  get fineness(): number {
    return this.measures.fineness;
  }

  has(spot: Spot): boolean {
    return spot >= 0 && numberOf(spot) < this.counts[kindOf(spot)];
  }

  middle(spot: Spot): Point {
    return this.measures.middles[sortOf(spot)][numberOf(spot)] ?? ORIGIN;
  }

  room(cell: Spot): number {
    return this.measures.rooms[numberOf(cell)] ?? 0;
  }

  postsOf(spot: Spot): readonly Spot[] {
    if (kindOf(spot) === POST) return [spot];
    return (kindOf(spot) === CELL ? this.mesh.corners : this.mesh.ends)[numberOf(spot)] ?? [];
  }

  wallsAt(post: Spot): readonly Spot[] {
    return this.mesh.wallsAt[numberOf(post)] ?? [];
  }

  cellsAt(spot: Spot): readonly Spot[] {
    if (kindOf(spot) === CELL) return [spot];
    return (kindOf(spot) === POST ? this.mesh.around : this.mesh.beside)[numberOf(spot)] ?? [];
  }

  within({ x, y, width, height }: Box, sort: Sort): Spot[] {
    this.indexes[sort] ??= indexOf(this.measures.middles[sort]);
    const numbers = this.indexes[sort].range(x, y, x + width, y + height);
    return numbers.sort((a, b) => a - b).map((number) => numbered(number, sort));
  }
}
