// Letters and numbers in discs, by which a list of reasons points at the board.

import { useContext } from "preact/hooks";
import {
  ACROSS,
  CELL,
  DOWN,
  distance,
  kindOf,
  middle,
  POST,
  type Point,
  type Spot,
} from "../model/spot.ts";
import { circle, MOST_DETAILS, TYPE_SCALE } from "./layers.tsx";
import { isIn, SightContext } from "./sight.ts";

interface Disc extends Point {
  text: string;
}

function Discs({ name, discs, radius }: { name: string; discs: Disc[]; radius: number }) {
  if (discs.length === 0 || discs.length > MOST_DETAILS) return null;
  return (
    <g class={`discs ${name}`}>
      <path d={discs.map((disc) => circle(disc, radius)).join("")} />
      <g transform={`scale(${1 / TYPE_SCALE})`}>
        {discs.map((disc) => (
          <text key={disc} x={disc.x * TYPE_SCALE} y={disc.y * TYPE_SCALE}>
            {disc.text}
          </text>
        ))}
      </g>
    </g>
  );
}

/** A letter on each of some posts. */
export function Letters({ letters }: { letters: readonly (readonly [Spot, string])[] }) {
  const sight = useContext(SightContext);
  const shown = letters.filter(([post]) => isIn(sight, post));
  return (
    <Discs
      name="letters"
      radius={0.21}
      discs={shown.map(([post, text]) => ({ ...middle(post), text }))}
    />
  );
}

const NUMBER_RADIUS = 0.18;
const STEP = 0.28;
const CORNERS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;
/** Where a number may stand, in steps from the middle of its place, and hide no clue or cross. */
const SEATS = {
  [POST]: [[0, 0], ...CORNERS],
  [ACROSS]: [[-1, 0], [1, 0], ...CORNERS],
  [DOWN]: [[0, -1], [0, 1], ...CORNERS],
  [CELL]: CORNERS,
} as const;

/** Each number takes the first free seat of its place. Those of posts, which have fewest, go first. */
function seat(places: readonly Spot[]): Disc[] {
  const discs: Disc[] = [];
  const isFree = (seat: Point) => discs.every((disc) => distance(disc, seat) >= 2 * NUMBER_RADIUS);
  const isPost = ([, place]: [number, Spot]) => Number(kindOf(place) === POST);
  for (const [index, place] of [...places.entries()].sort((a, b) => isPost(b) - isPost(a))) {
    const { x, y } = middle(place);
    const seats = SEATS[kindOf(place)].map(([right, down]) => ({
      x: x + right * STEP,
      y: y + down * STEP,
    }));
    discs[index] = { ...(seats.find(isFree) ?? { x, y }), text: `${index + 1}` };
  }
  return discs;
}

/** Numbers some places from 1, and shows the first `count`. */
export function Numbers({ places, count }: { places: readonly Spot[]; count: number }) {
  return <Discs name="numbers" radius={NUMBER_RADIUS} discs={seat(places).slice(0, count)} />;
}
