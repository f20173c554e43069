// The choice of a new puzzle to play.

import { signal } from "@preact/signals";
import { ask } from "../engine/ask.ts";
import { GRADES, type Grade, SQUARES, TILINGS } from "../engine/protocol.ts";
import { bare, blank } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Choice } from "../ui/Field.tsx";
import { capital, sized, tilingName } from "../ui/words.ts";
import { Maker } from "./Maker.tsx";
import { ANY_TASTE, orderOf, StyleChoices } from "./Style.tsx";

/** In place of a tiling: the cells of the board on show, whatever its shape. */
const SAME = "as this board";
const SQUARE_SIDES = [5, 7, 10, 15, 20, 25, 30];
/** Sides count a tiling's motif, which has up to ten cells. */
const OTHER_SIDES = [3, 4, 5, 7, 10, 15];

const sidesFor = (tiling: string) => (tiling === SQUARES ? SQUARE_SIDES : OTHER_SIDES);

// Outside the component, so that they outlast a look at another screen.
const choice = signal({ tiling: SQUARES, side: 7, grade: "easy" as Grade });
const taste = signal(ANY_TASTE);

function choose(change: Partial<typeof choice.value>): void {
  choice.value = { ...choice.value, ...change };
}

export function NewPuzzle({ desk }: { desk: Desk }) {
  const { tiling, grade } = choice.value;
  const sides = sidesFor(tiling);
  const side = sides.findLast((side) => side <= choice.value.side) ?? Math.min(...sides);
  const ground = async (signal: AbortSignal) =>
    tiling === SAME
      ? desk.sheet
      : blank(await ask("tile", { tiling, rows: side, cols: side }, signal));
  return (
    <section class="block" aria-label="Another puzzle">
      <div class="row">
        <Choice
          label="Tiling"
          value={tiling}
          options={[...TILINGS, SAME]}
          nameOf={tilingName}
          set={(tiling) => choose({ tiling })}
        />
        <Choice
          label="Size"
          value={side}
          options={sides}
          disabled={tiling === SAME}
          nameOf={(side) => (tiling === SAME ? "The same" : `${side} × ${side}`)}
          set={(side) => choose({ side })}
        />
      </div>
      <div class="row">
        <Choice
          label="Grade"
          value={grade}
          options={GRADES}
          nameOf={capital}
          set={(grade) => choose({ grade })}
        />
        <Maker
          desk={desk}
          ground={ground}
          order={orderOf(taste.value, grade)}
          take={({ sheet }) =>
            desk.start(bare({ ...sheet, title: `${capital(grade)}, ${sized(sheet)}` }))
          }
        >
          New puzzle
        </Maker>
      </div>
      <StyleChoices taste={taste} grade={grade} />
    </section>
  );
}
