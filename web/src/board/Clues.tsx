// The clues in sight. Those on one line share a text, since a browser is slow over many.

import { useContext, useMemo } from "preact/hooks";
import { CELL, type Spot } from "../geometry/spot.ts";
import { clueAt, isNumber, type Puzzle } from "../model/sheet.ts";
import { type Sight, SightContext } from "./sight.ts";

/** Browsers lay out very small letters badly, so clues are set this much larger and scaled down. */
export const TYPE_SCALE = 100;
/** At that scale: the width of a digit, and how far it stands below its middle. */
const [DIGIT, DROP] = [35, 19];

/** Cells whose middles are level, and whose clues are of one size. */
interface Line {
  y: number;
  size: number;
  cells: { cell: Spot; x: number }[];
}

function linesOf(sight: Sight): Line[] {
  const { geometry } = sight;
  const lines = new Map<string, Line>();
  let line: Line | undefined;
  for (const cell of geometry.within(sight, CELL)) {
    const middle = geometry.middle(cell);
    const [x, y] = [Math.round(middle.x * TYPE_SCALE), Math.round(middle.y * TYPE_SCALE)];
    const size = geometry.typeSize(cell);
    if (line?.y !== y || line.size !== size) {
      line = lines.get(`${y} ${size}`) ?? { y, size, cells: [] };
      lines.set(`${y} ${size}`, line);
    }
    line.cells.push({ cell, x });
  }
  return [...lines.values()];
}

/** Those that are finished are faded. */
export function Clues({
  puzzle,
  finished,
}: {
  puzzle: Puzzle;
  finished?: readonly Spot[] | undefined;
}) {
  const sight = useContext(SightContext);
  const lines = useMemo(() => linesOf(sight), [sight]);
  const faded = useMemo(() => new Set(finished), [finished]);
  const text = ({ y, size, cells }: Line, key: number, isFinished: boolean) => {
    let digits = "";
    const places: number[] = [];
    for (const { cell, x } of cells) {
      const clue = clueAt(puzzle, cell);
      if (!isNumber(clue) || faded.has(cell) !== isFinished) continue;
      digits += clue;
      for (let digit = 0; digit < clue.length; digit++) {
        places.push(x + (digit - (clue.length - 1) / 2) * DIGIT * size);
      }
    }
    const style = size !== 1 ? { fontSize: `${size}em` } : undefined;
    return (
      digits && (
        <text key={key} x={places.join(" ")} y={y + DROP * size} style={style}>
          {digits}
        </text>
      )
    );
  };
  return (
    <g class="clues" transform={`scale(${1 / TYPE_SCALE})`}>
      <g class="open">{lines.map((line, key) => text(line, key, false))}</g>
      <g class="finished">{faded.size > 0 && lines.map((line, key) => text(line, key, true))}</g>
    </g>
  );
}
