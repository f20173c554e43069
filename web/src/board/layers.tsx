// The things drawn on a board. Each is one path, however many places it has, and its look is in
// `styles/board.css`.

import { useContext, useMemo } from "preact/hooks";
import type { Fence } from "../engine/protocol.ts";
import { colOf, POST, rowOf, type Spot } from "../geometry/spot.ts";
import { inked, type Marks } from "../model/sheet.ts";
import { pathOf, polyline, type Shape } from "./shapes.ts";
import { cornersIn, isIn, SightContext } from "./sight.ts";

/** More small shapes than this in sight would only be a slow blur. */
export const MOST_DETAILS = 5000;
const DETAILS: Shape[] = ["ring", "cross", "dot"];

interface LayerProps {
  name: string;
  shape: Shape;
  spots: readonly Spot[] | undefined;
}

export function Layer({ name, shape, spots }: LayerProps) {
  const sight = useContext(SightContext);
  const path = useMemo(() => {
    const shown = spots?.filter((spot) => isIn(sight, spot)) ?? [];
    const isBlur = shown.length > MOST_DETAILS && DETAILS.includes(shape);
    return isBlur ? "" : pathOf(sight.geometry, shape, shown);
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
  const path = useMemo(() => `${polyline(cornersIn(sight, fence ?? []))}z`, [fence, sight]);
  if (!fence) return null;
  return (
    <g class={name}>
      <path class="rail" d={path} />
      <Layer name="knobs" shape="dot" spots={fence} />
    </g>
  );
}

/** Walls, crosses and shades. */
export function MarkLayers({ marks, name = "mark" }: { marks: Marks; name?: string }) {
  return useMemo(
    () => (
      <g class={name}>
        <Layer name="inside" shape="tile" spots={inked(marks, "inside")} />
        <Layer name="outside" shape="hatch" spots={inked(marks, "outside")} />
        <Layer name="crosses" shape="cross" spots={inked(marks, "cross")} />
        <Layer name="walls" shape="line" spots={inked(marks, "wall")} />
      </g>
    ),
    [marks, name],
  );
}

/** The posts in two colours, the top left one of the board dark. */
export function Chessboard() {
  const sight = useContext(SightContext);
  const posts = sight.geometry.within(sight, POST);
  if (posts.length > MOST_DETAILS) return null;
  const coloured = (colour: number) => posts.filter((at) => (rowOf(at) + colOf(at)) % 2 === colour);
  return (
    <g class="chessboard">
      <Layer name="edge" shape="dot" spots={posts} />
      <Layer name="dark" shape="dot" spots={coloured(0)} />
      <Layer name="light" shape="dot" spots={coloured(1)} />
    </g>
  );
}
