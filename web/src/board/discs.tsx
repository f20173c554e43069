// Letters and numbers in discs, by which words point at the board.

import { useContext } from "preact/hooks";
import type { Label } from "../engine/protocol.ts";
import type { Geometry } from "../geometry/geometry.ts";
import { distance, heading, least, moved, type Point } from "../geometry/point.ts";
import { CELL, isWall, kindOf, POST, type Spot } from "../geometry/spot.ts";
import { TYPE_SCALE } from "./Clues.tsx";
import { MOST_DETAILS } from "./layers.tsx";
import { circle, square } from "./shapes.ts";
import { isIn, SightContext } from "./sight.ts";

interface Disc extends Point {
  text: string;
  /** A cell's letter has corners, so that it is not taken for a post's. */
  isSquare?: boolean;
}

function Discs({ name, discs, radius }: { name: string; discs: Disc[]; radius: number }) {
  if (discs.length === 0 || discs.length > MOST_DETAILS) return null;
  return (
    <g class={`discs ${name}`}>
      <path
        d={discs
          .map((disc) => (disc.isSquare ? square(disc, 0.88 * radius) : circle(disc, radius)))
          .join("")}
      />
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
export function Letters({ letters }: { letters: readonly Label[] }) {
  const sight = useContext(SightContext);
  const shown = letters.filter(([post]) => isIn(sight, post));
  const discs = shown.map(([post, text]) => ({ ...sight.geometry.middle(post), text }));
  return <Discs name="letters" radius={0.21} discs={discs} />;
}

const RADIUS = 0.18;
const STEP = 0.28;
/** How far from a clue a disc stands, by the size of the clue. */
const BESIDE_CLUE = 0.4;
const DIAGONALS = [
  { x: 1, y: -1 },
  { x: -1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
/** With more discs than this in sight, each takes its first seat. */
const MOST_SEATED = 400;

/** Where a disc may stand and hide no clue or cross, the best first. */
function seatsOf(geometry: Geometry, place: Spot): Point[] {
  const middle = geometry.middle(place);
  const beside = DIAGONALS.map((way) => moved(middle, way, STEP));
  if (kindOf(place) === POST) return [middle, ...beside];
  const towards = (corner: Point) => {
    const far = distance(middle, corner);
    const step = isWall(place)
      ? STEP
      : Math.min(BESIDE_CLUE * geometry.typeSize(place), 0.75 * far);
    return moved(middle, heading(middle, corner), step);
  };
  const seats = geometry.outline(place).map(towards);
  if (isWall(place)) return [...seats, ...beside];
  return seats.sort((a, b) => a.y - a.x / 2 - (b.y - b.x / 2));
}

/** The place beside a cell's clue that its letter is last to take. */
export const spareSeat = (geometry: Geometry, cell: Spot) =>
  seatsOf(geometry, cell).at(-1) ?? geometry.middle(cell);

/** Each takes the first free seat of its place. Posts, which have fewest, go first. */
function seat(geometry: Geometry, labels: readonly Label[]): Disc[] {
  const discs: Disc[] = [];
  const crowding = (seat: Point) =>
    discs.reduce((most, disc) => Math.max(most, 2 * RADIUS - distance(disc, seat)), 0);
  const isPost = ([, [place]]: [number, Label]) => Number(kindOf(place) === POST);
  for (const [index, [place, text]] of [...labels.entries()].sort(
    (a, b) => isPost(b) - isPost(a),
  )) {
    const seats = seatsOf(geometry, place);
    const best = labels.length > MOST_SEATED ? seats[0] : least(seats.toReversed(), crowding);
    discs[index] = { ...(best ?? geometry.middle(place)), text };
  }
  return discs;
}

/** Places that are numbered from 1, of which the first `count` are on show. */
export interface Steps {
  places: readonly Spot[];
  count: number;
}

/** Labels and numbers together, so that neither hides the other. */
export function Signs({ labels, steps }: { labels: readonly Label[]; steps: Steps | undefined }) {
  const sight = useContext(SightContext);
  const shown = labels.filter(([place]) => isIn(sight, place));
  const numbers = steps?.places.map((place, index): Label => [place, `${index + 1}`]) ?? [];
  const discs = seat(sight.geometry, [...shown, ...numbers]);
  const letters = shown.map(([place], at) => ({
    ...(discs[at] as Disc),
    isSquare: kindOf(place) === CELL,
  }));
  return (
    <g class="signs">
      <Discs name="labels" radius={RADIUS} discs={letters} />
      <Discs
        name="numbers"
        radius={RADIUS}
        discs={discs.slice(shown.length).slice(0, steps?.count)}
      />
    </g>
  );
}
