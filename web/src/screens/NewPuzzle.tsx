import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { useAnswer } from "../engine/hooks.ts";
import { GRADES, type Grade } from "../engine/protocol.ts";
import { fresh } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { complain } from "../store/notices.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Field.tsx";
import { capital } from "../ui/words.ts";
import { ANY_TASTE, StyleChoices, styleOf, type Taste } from "./Style.tsx";

const SIDES = [5, 7, 10, 15, 20, 25, 30];
const LIMIT_MILLIS = 120_000;

/** Outside the component, so that it outlasts a look at another screen. */
const choice = signal<{ side: number; grade: Grade; taste: Taste }>({
  side: 7,
  grade: "easy",
  taste: ANY_TASTE,
});

export function NewPuzzle({ desk }: { desk: Desk }) {
  const [order, setOrder] = useState<typeof choice.value>();
  const outcome = useAnswer<"done">(
    order &&
      (async (tell, signal) => {
        const { side, grade, taste } = order;
        const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
        try {
          const recipe = {
            rows: side,
            cols: side,
            grade,
            seed,
            style: styleOf(taste, grade),
            millis: LIMIT_MILLIS,
          };
          const { clues } = await ask("generate", recipe, signal);
          desk.start(fresh(clues, `${capital(grade)}, ${side} × ${side}`));
          // On a phone the button is far below the board.
          scrollTo({ top: 0 });
        } catch (error) {
          if (!signal.aborted) complain("No puzzle could be made.", error);
        }
        tell("done");
      }),
    [order],
  );
  const isBusy = order !== undefined && outcome === undefined;
  const choose = (change: Partial<typeof choice.value>) => {
    choice.value = { ...choice.value, ...change };
  };
  return (
    <section class="block" aria-label="Another puzzle">
      <div class="row">
        <Choice
          label="Size"
          value={choice.value.side}
          options={SIDES}
          nameOf={(side) => `${side} × ${side}`}
          set={(side) => choose({ side })}
        />
        <Choice
          label="Grade"
          value={choice.value.grade}
          options={GRADES}
          nameOf={capital}
          set={(grade) => choose({ grade })}
        />
        <Button disabled={isBusy} onClick={() => setOrder({ ...choice.value })}>
          New puzzle
        </Button>
      </div>
      <StyleChoices
        taste={choice.value.taste}
        grade={choice.value.grade}
        set={(taste) => choose({ taste })}
      />
      <div class="making" aria-live="polite">
        {isBusy && (
          <div class="row listed working">
            <span class="wide">Making it…</span>
            <Button onClick={() => setOrder(undefined)}>Stop</Button>
          </div>
        )}
      </div>
    </section>
  );
}
