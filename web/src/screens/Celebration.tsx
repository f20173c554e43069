import type { Extent } from "../geometry/point.ts";

const PIECES = 72;
/** Turning by this spreads any number of pieces evenly, as in a sunflower. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Confetti of little walls, thrown from the middle of the board. */
export function Celebration({ over: { width, height } }: { over: Extent }) {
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
      transform={`translate(${width / 2} ${height / 2}) scale(${0.7 * Math.max(width, height)})`}
    >
      {Array.from({ length: PIECES }, piece)}
    </g>
  );
}
