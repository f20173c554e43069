// The board before anything is drawn on it.

import { useContext, useMemo } from "preact/hooks";
import { CELL, POST, WALL } from "../geometry/spot.ts";
import { pathOf } from "./shapes.ts";
import { type Sight, SightContext } from "./sight.ts";

/** A row of squares is one line, and its posts are another, with a dot for a dash. */
function ruled({ x, y, width, height }: Sight) {
  const lines = (from: number, count: number, line: (at: number) => string) =>
    Array.from({ length: count + 1 }, (_, index) => line(from + index)).join("");
  const across = (length: number) => lines(y, height, (row) => `M${x} ${row}h${length}`);
  const down = lines(x, width, (col) => `M${col} ${y}v${height}`);
  return (
    <>
      <path class="rules" d={across(width) + down} />
      <path class="posts dashed" d={across(width + 0.5)} />
    </>
  );
}

/** On a map the posts alone would not show the cells, so they are tinted and ruled more strongly. */
function mapped(sight: Sight) {
  const { geometry } = sight;
  const gaps = [...geometry.gaps];
  return (
    <>
      {gaps.length > 0 && <path class="gaps" d={pathOf(geometry, "tile", gaps)} />}
      <path class="tiles" d={pathOf(geometry, "tile", geometry.within(sight, CELL))} />
      <path class="rules strong" d={pathOf(geometry, "line", geometry.within(sight, WALL))} />
      <path class="posts" d={pathOf(geometry, "dot", geometry.within(sight, POST))} />
    </>
  );
}

export function Grid() {
  const sight = useContext(SightContext);
  return useMemo(() => (sight.geometry.isPlain ? ruled(sight) : mapped(sight)), [sight]);
}

/** Stands in for the grid where that would be a blur. */
export function Rim() {
  const sight = useContext(SightContext);
  const path = useMemo(() => {
    const { geometry, x, y, width, height } = sight;
    if (geometry.isPlain) return `M${x} ${y}h${width}v${height}H${x}z`;
    const outer = geometry.within(sight, WALL).filter((wall) => geometry.cellsAt(wall).length < 2);
    return pathOf(geometry, "line", outer);
  }, [sight]);
  return <path class="rim" d={path} />;
}
