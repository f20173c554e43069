// The cursor under the keys. An arrow takes the wall that is nearest to its way. Four arrows cannot
// reach six walls, so the cursor can also turn to face each wall of its post, and follow that.

import type { Geometry } from "../geometry/geometry.ts";
import {
  bearing,
  cross,
  distance,
  dot,
  heading,
  least,
  offset,
  type Point,
} from "../geometry/point.ts";
import { kindOf, POST, type Spot, sortOf } from "../geometry/spot.ts";
import { stroked } from "../model/pen.ts";
import type { Desk } from "../store/desk.ts";

/** The cosine of the widest angle between an arrow and a step: to a neighbour, and over a gap. */
const [LEAST_FOR_A_STEP, LEAST_FOR_A_LEAP] = [0.2, 0.7];
/** Ways that are this nearly as good are told apart by the lane. */
const LANE_WEIGHT = 1e-3;

/** Marks or erases a place with the tool in hand. */
export function toggle(desk: Desk, spot: Spot | undefined): void {
  const pen = desk.tool.value;
  if (pen !== "clue" && spot !== undefined) desk.edit(stroked(desk.sheet, pen, [spot]));
}

/** While it `draws`, the cursor marks the wall that it follows or the cell that it enters. */
function go(desk: Desk, to: Spot, draws: boolean, manner: Parameters<Desk["aimAt"]>[1]): void {
  const [from, { ground }] = [desk.cursor.value, desk];
  desk.aimAt(ground.middle(to), manner);
  if (draws) toggle(desk, kindOf(to) === POST ? ground.between(from, to) : to);
}

/** Where two ways are equally good, as among hexagons, repeated steps zigzag along one lane. */
export function step(desk: Desk, way: Point, draws: boolean): void {
  const [from, { ground }, aim] = [desk.cursor.value, desk, desk.aim.value];
  const here = ground.middle(from);
  const lane = aim.lane?.way === way ? aim.lane : { way, start: here };
  const fit = (to: Spot) => dot(heading(here, ground.middle(to)), way);
  const drift = (to: Spot) => Math.abs(cross(offset(lane.start, ground.middle(to)), way));
  const neighbours = ground.wallsOf(from).flatMap((wall) => ground.beyond(from, wall) ?? []);
  const ahead = neighbours.filter((to) => fit(to) > LEAST_FOR_A_STEP);
  const leap = () =>
    least(
      ground.all(sortOf(from)).filter((to) => fit(to) > LEAST_FOR_A_LEAP),
      (to) => distance(here, ground.middle(to)) + drift(to),
    );
  const to =
    least(ahead, (to) => LANE_WEIGHT * drift(to) - fit(to)) ??
    (draws || ground.isPlain ? undefined : leap());
  if (to !== undefined) go(desk, to, draws, { lane });
}

/** To the next place in reading order, or the one before. This reaches every place of any board. */
export function skip(desk: Desk, by: 1 | -1): void {
  const to = desk.ground.next(desk.cursor.value, by);
  if (to !== undefined) go(desk, to, false, {});
}

/** The walls at a post or round a cell, clockwise from the top. */
export function clockwise(geometry: Geometry, spot: Spot): Spot[] {
  const turn = (wall: Spot) => bearing(geometry.middle(spot), geometry.middle(wall));
  return geometry.wallsOf(spot).sort((a, b) => turn(a) - turn(b));
}

/** The wall that the cursor faces, once it has been turned. */
export function faced(desk: Desk): Spot | undefined {
  const [post, { ground }, { facing }] = [desk.cursor.value, desk, desk.aim.value];
  if (!facing || kindOf(post) !== POST) return undefined;
  const fit = (wall: Spot) => dot(heading(ground.middle(post), ground.middle(wall)), facing);
  return least(ground.wallsOf(post), (wall) => -fit(wall));
}

/** To the next wall clockwise, or with -1 the other way. */
export function turn(desk: Desk, by: 1 | -1): void {
  const [post, { ground }, now] = [desk.cursor.value, desk, faced(desk)];
  if (kindOf(post) !== POST) return;
  const walls = clockwise(ground, post);
  const index = now === undefined ? Math.min(0, by) : (walls.indexOf(now) + by) % walls.length;
  const here = ground.middle(post);
  desk.aimAt(here, { facing: heading(here, ground.middle(walls.at(index) ?? post)) });
}

/** Follows the wall that the cursor faces, and faces as nearly straight on as it can. */
export function follow(desk: Desk, draws: boolean): void {
  const [from, { ground }, wall] = [desk.cursor.value, desk, faced(desk)];
  const to = wall === undefined ? undefined : ground.beyond(from, wall);
  if (to === undefined) return;
  go(desk, to, draws, { facing: heading(ground.middle(from), ground.middle(to)) });
}
