// Help for the screen on show, and for no other.

import { Clues, Grid, MarkLayers } from "../board/layers.tsx";
import { SightContext } from "../board/sight.ts";
import { paperOf, viewBoxOf } from "../board/view.ts";
import { SCREEN_TITLES } from "../model/item.ts";
import type { Ink } from "../model/sheet.ts";
import { ACROSS, CELL, DOWN, type Spot, spot } from "../model/spot.ts";
import type { Desk } from "../store/desk.ts";
import { Dialog } from "./Dialog.tsx";

/** A way with the mouse or a finger, and one with the keys. */
type Control = [what: string, pointer: string, keys: string];

const TYPING: Control[] = [
  [
    "Write a clue",
    "Choose a cell, then tap it again or use the keypad",
    "0 to 4 run along the row; Enter starts the next",
  ],
  ["Erase a clue", "The eraser, or the right button", "Space, Backspace, Delete"],
];
const DRAWING: Control[] = [
  ["Wall", "Tap between two posts, or drag from post to post", "W, then Shift + arrows"],
  ["Cross", "Tap a wall again, or use the right button", "X, then Shift + arrows"],
];
const SHADING: Control = [
  "Shade",
  "Choose Inside or Outside, then tap or drag",
  "I or O, then Space",
];
const COMMON: Control[] = [
  ["Zoom, pan", "Two fingers, the hand, or Ctrl + wheel", "] or +, [, Home"],
  ["Undo, redo", "The arrows in the toolbar", "Ctrl + Z, Ctrl + Y"],
];

const ABOUT = {
  longest: "This screen finds the longest such loop. Rings mark the posts that it misses.",
  play: "A cross marks a side that has no wall. A shade marks a cell as inside the loop (tinted) or outside it (hatched): a wall always has one of each beside it.",
  compose:
    "A proper puzzle has exactly one loop. If there are more, a wall is thicker the more of them use it. Dashed clues are proposed, and ringed ones conflict.",
};

export function HelpDialog({ desk }: { desk: Desk }) {
  const isPlay = desk.name === "play";
  const own = desk.tool.value === "clue" ? TYPING : isPlay ? [...DRAWING, SHADING] : DRAWING;
  return (
    <Dialog title={`Help: ${SCREEN_TITLES[desk.name]}`} look="help">
      <div class="rules-told">
        <Example hasNotes={isPlay} />
        <p>
          The dots are posts. Walls join them in one loop that never touches itself, and a clue says
          how many of its cell’s sides are walls. {ABOUT[desk.name]} Post (2, 3) is at the top left
          of the cell in row 2, column 3.
        </p>
      </div>
      <dl class="controls">
        {[...own, ...COMMON].map(([what, pointer, keys]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{pointer}</dd>
            <dd class="keys">{keys}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">
        Every board is kept on the shelf, on this device, and the page works offline.{" "}
        <a href="licenses.md">Licences</a>
      </p>
    </Dialog>
  );
}

const WALLS: [Spot, Ink][] = [
  spot(0, 0, ACROSS),
  spot(0, 1, ACROSS),
  spot(0, 2, DOWN),
  spot(1, 1, ACROSS),
  spot(1, 1, DOWN),
  spot(2, 0, ACROSS),
  spot(1, 0, DOWN),
  spot(0, 0, DOWN),
].map((wall) => [wall, "wall"]);
const NOTES: [Spot, Ink][] = [
  [spot(0, 1, DOWN), "cross"],
  [spot(1, 0, CELL), "inside"],
  [spot(1, 1, CELL), "outside"],
];

function Example({ hasNotes }: { hasNotes: boolean }) {
  return (
    <svg class="drawing" viewBox={viewBoxOf(paperOf({ rows: 2, cols: 2 }))} aria-hidden="true">
      <SightContext.Provider value={{ top: 0, left: 0, bottom: 2, right: 2 }}>
        <Grid />
        <MarkLayers marks={new Map(hasNotes ? [...WALLS, ...NOTES] : WALLS)} />
        <Clues clues={["23", "--"]} finished={undefined} />
      </SightContext.Provider>
    </svg>
  );
}
