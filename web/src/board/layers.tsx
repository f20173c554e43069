// The things drawn on a board, in units of one cell. Each is one path, however many places it has,
// and its look is in `styles/board.css`.

import { useMemo } from "preact/hooks";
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
  rowOf,
  type Size,
  type Spot,
  spot,
} from "../model/spot.ts";
import type { Box } from "./view.ts";

const at = (spot: Spot) => `${colOf(spot)} ${rowOf(spot)}`;
const centre = (spot: Spot) => `${middle(spot).x} ${middle(spot).y}`;
const circle = (spot: Spot, r: number) =>
  `M${centre(spot)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SHAPES = {
  line: (wall: Spot) => (isWall(wall) ? `M${at(wall)}${kindOf(wall) === ACROSS ? "h" : "v"}1` : ""),
  cross: (wall: Spot) => `M${centre(wall)}m-.08-.08l.16.16m0-.16l-.16.16`,
  square: (cell: Spot) => (kindOf(cell) === CELL ? `M${at(cell)}h1v1h-1z` : ""),
  hatch: (cell: Spot) => `M${at(cell)}m0 .25l.25-.25m.5 0l-.75.75m.25.25l.75-.75m0 .5l-.25.25`,
  ring: (spot: Spot) => (isWall(spot) ? "" : circle(spot, kindOf(spot) === POST ? 0.17 : 0.34)),
};

interface LayerProps {
  name: string;
  shape: keyof typeof SHAPES;
  spots: readonly Spot[] | undefined;
}

export function Layer({ name, shape, spots }: LayerProps) {
  const path = useMemo(() => spots?.map(SHAPES[shape]).join(""), [spots, shape]);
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
  const path = useMemo(() => fence && `M${fence.map(at).join("L")}z`, [fence]);
  if (!path) return null;
  return (
    <g class={name}>
      <path class="rail" d={path} />
      <path class="knobs" d={path} />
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

/** The grid lines from the last before `start` to the first past its extent. */
function span(start: number, extent: number, cells: number): number[] {
  const [first, last] = [
    Math.max(0, Math.floor(start)),
    Math.min(cells, Math.ceil(start + extent)),
  ];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The grid in sight. A row of posts is a line with a dot for a dash. */
export function Grid({ size, box }: { size: Size; box: Box }) {
  const [rows, cols] = [span(box.y, box.height, size.rows), span(box.x, box.width, size.cols)];
  const across = (length: number) => rows.map((row) => `M${cols[0]} ${row}h${length}`).join("");
  const down = cols.map((col) => `M${col} ${rows[0]}v${rows.length - 1}`).join("");
  return (
    <>
      <path class="rules" d={across(cols.length - 1) + down} />
      <path class="posts" d={across(cols.length - 0.5)} />
    </>
  );
}

interface CluesProps {
  clues: readonly string[];
  size: Size;
  box: Box;
  finished: readonly Spot[] | undefined;
}

/** Browsers lay out very small letters badly, so clues are set this much larger and scaled down. */
const TYPE_SCALE = 100;

/** The clues in sight, as a text a row for those that are finished and another for the rest. */
export function Clues({ clues, size, box, finished }: CluesProps) {
  const faded = useMemo(() => new Set(finished), [finished]);
  const cols = span(box.x, box.width, size.cols - 1);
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
  const rows = span(box.y, box.height, size.rows - 1);
  return (
    <g class="clues" transform={`scale(${1 / TYPE_SCALE})`}>
      <g class="open">{rows.map((row) => line(row, false))}</g>
      <g class="finished">{rows.map((row) => line(row, true))}</g>
    </g>
  );
}
