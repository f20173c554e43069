// Help for the screen on show, and for no other.

import { Clues } from "../board/Clues.tsx";
import { Grid } from "../board/Grid.tsx";
import { MarkLayers } from "../board/layers.tsx";
import { SightContext, sightOf } from "../board/sight.ts";
import { paperOf, viewBoxOf } from "../board/view.ts";
import { ACROSS, CELL, DOWN, type Spot, spot } from "../geometry/spot.ts";
import { SCREEN_TITLES } from "../model/item.ts";
import { fresh, geometryOf, type Ink } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Dialog } from "./Dialog.tsx";

/** A way with the mouse or a finger, and one with the keys. */
type Control = [what: string, pointer: string, keys: string];

const TYPING: Control[] = [
  [
    "Write a clue",
    "Choose a cell, then tap it again or use the keypad",
    "Digits run along the row; Enter starts the next",
  ],
  ["Erase a clue", "The eraser, or the right button", "Space, Backspace, Delete"],
  ["Cut a cell away, or put it back", "The scissors, then tap or drag", "C, then Space"],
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
const TURNING: Control = [
  "Any side of a post",
  "Tap its middle",
  "Q and E turn to it; Space marks it, Enter follows it",
];
const SKIPPING: Control = ["Any cell or post", "Tap it", "N for the next, P for the previous"];
const COMMON: Control[] = [
  ["Zoom, pan", "Two fingers, the hand, or Ctrl + wheel", "] or +, [, Home"],
  ["Undo, redo", "The arrows in the toolbar", "Ctrl + Z, Ctrl + Y"],
];

const ABOUT = {
  longest: "This screen finds the longest such loop. Rings mark the posts that it misses.",
  play: "A cross marks a side that has no wall. A shade marks a cell as inside the loop (tinted) or outside it (hatched): a wall always has one of each beside it.",
  compose:
    "A proper puzzle has exactly one loop. If there are more, a wall is thicker the more of them use it. Dashed clues are a repair, and ringed ones conflict. Generate writes all the clues anew.",
};

const BY_ROWS = "Post (2, 3) is at the top left of the cell in row 2, column 3.";
const BY_LETTERS =
  "Words name places by the letters on the board: capitals for cells, small for posts.";

export function HelpDialog({ desk }: { desk: Desk }) {
  const isPlay = desk.name === "play";
  const { size, isPlain } = geometryOf(desk.sheet);
  const drawing = [...DRAWING, ...(size ? [] : [TURNING]), ...(isPlay ? [SHADING] : [])];
  const own = [
    ...(isPlay || desk.item.value.isDrawing ? drawing : TYPING),
    ...(size ? [] : [SKIPPING]),
  ];
  return (
    <Dialog title={`Help: ${SCREEN_TITLES[desk.name]}`} look="help">
      <div class="rules-told">
        <Example hasNotes={isPlay} />
        <p>
          The dots are posts. Walls join them in one loop that never touches itself, and a clue says
          how many of its cell’s sides are walls. {ABOUT[desk.name]}{" "}
          {isPlain ? BY_ROWS : BY_LETTERS}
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

const EXAMPLE = fresh(["23", "--"]);

function Example({ hasNotes }: { hasNotes: boolean }) {
  const geometry = geometryOf(EXAMPLE);
  return (
    <svg class="drawing" viewBox={viewBoxOf(paperOf(geometry.plan))} aria-hidden="true">
      <SightContext.Provider value={sightOf(geometry)}>
        <Grid />
        <MarkLayers marks={new Map(hasNotes ? [...WALLS, ...NOTES] : WALLS)} />
        <Clues puzzle={EXAMPLE} />
      </SightContext.Provider>
    </svg>
  );
}
