import type { Size } from "../model/spot.ts";

const PIECES = 72;
/** Turning by this spreads any number of pieces evenly, as in a sunflower. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Confetti of little walls, thrown from the middle of the board. */
export function Celebration({ size: { rows, cols } }: { size: Size }) {
  const piece = (_: unknown, index: number) => {
    const [angle, reach] = [index * GOLDEN_ANGLE, Math.sqrt((index + 1) / PIECES)];
    const style = {
      "--x": `${reach * Math.cos(angle)}px`,
      "--y": `${reach * Math.sin(angle)}px`,
      "--turn": `${angle % 12}rad`,
    };
    return <path key={index} d="M-.018 0h.036" style={style} />;
  };
  return (
    <g
      class="confetti"
      transform={`translate(${cols / 2} ${rows / 2}) scale(${0.7 * Math.max(rows, cols)})`}
    >
      {Array.from({ length: PIECES }, piece)}
    </g>
  );
}
