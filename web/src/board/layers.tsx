// The things drawn on a board, in units of one cell. Each is one path, however many places it has,
// and its look is in `styles/board.css`.

import { useContext, useMemo } from "preact/hooks";
import type { Fence } from "../engine/protocol.ts";
import { BLANK, inked, type Marks } from "../model/sheet.ts";
import {
  ACROSS,
  CELL,
  colOf,
  isWall,
  kindOf,
  middle,
  POST,
  type Point,
  rowOf,
  type Spot,
  spot,
} from "../model/spot.ts";
import { cornersIn, isIn, SightContext } from "./sight.ts";

/** More small shapes than this in sight would only be a slow blur. */
export const MOST_DETAILS = 5000;

const at = (spot: Spot) => `${colOf(spot)} ${rowOf(spot)}`;
const centre = (spot: Spot) => `${middle(spot).x} ${middle(spot).y}`;
export const circle = ({ x, y }: Point, r: number) =>
  `M${x} ${y}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SHAPES = {
  line: (wall: Spot) => (isWall(wall) ? `M${at(wall)}${kindOf(wall) === ACROSS ? "h" : "v"}1` : ""),
  cross: (wall: Spot) => `M${centre(wall)}m-.08-.08l.16.16m0-.16l-.16.16`,
  square: (cell: Spot) => (kindOf(cell) === CELL ? `M${at(cell)}h1v1h-1z` : ""),
  hatch: (cell: Spot) => `M${at(cell)}m0 .25l.25-.25m.5 0l-.75.75m.25.25l.75-.75m0 .5l-.25.25`,
  dots: (cell: Spot) => `M${at(cell)}m.2.2h0m.6 0h0m0 .6h0m-.6 0h0`,
  ring: (spot: Spot) =>
    isWall(spot) ? "" : circle(middle(spot), kindOf(spot) === POST ? 0.17 : 0.34),
};

interface LayerProps {
  name: string;
  shape: keyof typeof SHAPES;
  spots: readonly Spot[] | undefined;
}

export function Layer({ name, shape, spots }: LayerProps) {
  const sight = useContext(SightContext);
  const path = useMemo(() => {
    const shown = spots?.filter((spot) => isIn(sight, spot)) ?? [];
    const isBlur = shown.length > MOST_DETAILS && (shape === "ring" || shape === "cross");
    return isBlur ? "" : shown.map(SHAPES[shape]).join("");
  }, [spots, shape, sight]);
  return path ? <path class={`${name} ${shape}`} d={path} /> : null;
}

/** Points at places of any kind: a glow under walls, and a ring round cells and posts. */
export function Highlight({ name, spots }: Omit<LayerProps, "shape">) {
  return (
    <>
      <Layer name={`highlight ${name}`} shape="line" spots={spots} />
      <Layer name={`highlight ${name}`} shape="ring" spots={spots} />
    </>
  );
}

export function FenceLayer({ name, fence }: { name: string; fence: Fence | null | undefined }) {
  const sight = useContext(SightContext);
  const path = useMemo(() => {
    const corners = cornersIn(sight, fence ?? []).map(({ x, y }) => `${x} ${y}`);
    return `M${corners.join("L")}z`;
  }, [fence, sight]);
  if (!fence) return null;
  const hasKnobs = (sight.bottom - sight.top) * (sight.right - sight.left) <= MOST_DETAILS;
  return (
    <g class={name}>
      <path class="rail" d={path} />
      {hasKnobs && <path class="knobs" d={path} />}
    </g>
  );
}

/** Walls, crosses and shades. */
export function MarkLayers({ marks, name = "mark" }: { marks: Marks; name?: string }) {
  return useMemo(
    () => (
      <g class={name}>
        <Layer name="inside" shape="square" spots={inked(marks, "inside")} />
        <Layer name="outside" shape="hatch" spots={inked(marks, "outside")} />
        <Layer name="crosses" shape="cross" spots={inked(marks, "cross")} />
        <Layer name="walls" shape="line" spots={inked(marks, "wall")} />
      </g>
    ),
    [marks, name],
  );
}

const range = (start: number, end: number) =>
  Array.from({ length: end - start }, (_, index) => start + index);

/** The grid in sight. A row of posts is a line with a dot for a dash. */
export function Grid() {
  const { top, left, bottom, right } = useContext(SightContext);
  const [rows, cols] = [range(top, bottom + 1), range(left, right + 1)];
  const across = (length: number) => rows.map((row) => `M${left} ${row}h${length}`).join("");
  const down = cols.map((col) => `M${col} ${top}v${bottom - top}`).join("");
  return (
    <>
      <path class="rules" d={across(right - left) + down} />
      <path class="posts" d={across(right - left + 0.5)} />
    </>
  );
}

/** The posts in sight in two colours, the top left one of the board dark. */
export function Chessboard() {
  const { top, left, bottom, right } = useContext(SightContext);
  if ((bottom - top) * (right - left) > MOST_DETAILS) return null;
  const dots = (colour: number) =>
    range(top, bottom + 1)
      .map((row) => `M${left + ((row + left + colour) % 2)} ${row}H${right + 0.5}`)
      .join("");
  return (
    <g class="chessboard">
      <path d={dots(0) + dots(1)} />
      <path class="dark" d={dots(0)} />
      <path class="light" d={dots(1)} />
    </g>
  );
}

interface CluesProps {
  clues: readonly string[];
  finished: readonly Spot[] | undefined;
}

/** Browsers lay out very small letters badly, so clues are set this much larger and scaled down. */
export const TYPE_SCALE = 100;

/** The clues in sight, as a text a row for those that are finished and another for the rest. */
export function Clues({ clues, finished }: CluesProps) {
  const { top, left, bottom, right } = useContext(SightContext);
  const faded = useMemo(() => new Set(finished), [finished]);
  const cols = range(left, right);
  const line = (row: number, isFinished: boolean) => {
    const text = clues[row] ?? "";
    const shown = cols.filter(
      (col) => text[col] !== BLANK && faded.has(spot(row, col, CELL)) === isFinished,
    );
    const x = shown.map((col) => (col + 0.5) * TYPE_SCALE).join(" ");
    return (
      x && (
        <text key={row} x={x} y={(row + 0.69) * TYPE_SCALE}>
          {shown.map((col) => text[col]).join("")}
        </text>
      )
    );
  };
  const rows = range(top, bottom);
  return (
    <g class="clues" transform={`scale(${1 / TYPE_SCALE})`}>
      <g class="open">{rows.map((row) => line(row, false))}</g>
      <g class="finished">{rows.map((row) => line(row, true))}</g>
    </g>
  );
}
