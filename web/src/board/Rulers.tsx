// The numbers of the rows and columns, by which hints and faults name places. They lie beside the
// board, or along the edge of the frame when that is out of sight.

import { useMemo } from "preact/hooks";
import type { Size } from "../geometry/plan.ts";
import type { Box } from "../geometry/point.ts";
import { MARGIN, RULER_PIXELS } from "./view.ts";

/** In small cells only every second, fifth or tenth is numbered, and so on. */
const STRIDES = [1, 2, 5, 10, 20, 50, 100];
const DIGIT_PIXELS = 8;

export function Rulers(props: Size & Box & { scale: number }) {
  return useMemo(() => {
    const { rows, cols, x, y, width, height, scale } = props;
    const room = DIGIT_PIXELS * Math.max(2, `${Math.max(rows, cols)}`.length);
    const stride = STRIDES.find((stride) => stride * scale >= room) ?? Infinity;
    const line = (edge: number) => Math.max(edge * scale, -MARGIN * scale - RULER_PIXELS);
    const [left, top] = [line(x) + RULER_PIXELS / 2, line(y) + RULER_PIXELS / 2];
    const place = (number: number) => (number - 0.5) * scale;
    const numbers = (count: number, from: number, to: number) =>
      Array.from({ length: count / stride }, (_, index) => (index + 1) * stride).filter(
        (number) => place(number) > from + RULER_PIXELS / 2 && place(number) < to * scale,
      );
    return (
      <g class="rulers" transform={`scale(${1 / scale})`}>
        <g class="columns">
          {numbers(cols, left, x + width).map((number) => (
            <text key={number} x={place(number)} y={top}>
              {number}
            </text>
          ))}
        </g>
        <g class="rows">
          {numbers(rows, top, y + height).map((number) => (
            <text key={number} x={left} y={place(number)}>
              {number}
            </text>
          ))}
        </g>
      </g>
    );
  }, Object.values(props));
}
