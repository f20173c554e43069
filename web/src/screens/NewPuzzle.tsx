import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { useAnswer } from "../engine/hooks.ts";
import { GRADES, type Grade } from "../engine/protocol.ts";
import { fresh } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { messageOf } from "../store/notices.ts";
import { Button } from "../ui/Button.tsx";
import { capital, sentence } from "../ui/words.ts";

const SIDES = [5, 7, 10, 15, 20, 25, 30];
const LIMIT_MILLIS = 120_000;

/** Outside the component, so that it outlasts a look at another screen. */
const choice = signal<{ side: number; grade: Grade }>({ side: 7, grade: "easy" });

export function NewPuzzle({ desk }: { desk: Desk }) {
  const [order, setOrder] = useState<typeof choice.value>();
  const outcome = useAnswer<{ refusal?: string }>(
    order &&
      (async (tell, signal) => {
        const { side, grade } = order;
        const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
        try {
          const recipe = { rows: side, cols: side, grade, seed, millis: LIMIT_MILLIS };
          const { clues } = await ask("generate", recipe, signal);
          desk.edit(fresh(clues, `${capital(grade)}, ${side} × ${side}`));
          tell({});
        } catch (error) {
          tell({ refusal: sentence(messageOf(error)) });
        }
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
        <label class="field">
          Size
          <select
            value={choice.value.side}
            onChange={(event) => choose({ side: Number(event.currentTarget.value) })}
          >
            {SIDES.map((side) => (
              <option key={side} value={side}>
                {side} × {side}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Grade
          <select
            value={choice.value.grade}
            onChange={(event) => choose({ grade: event.currentTarget.value as Grade })}
          >
            {GRADES.map((grade) => (
              <option key={grade} value={grade}>
                {capital(grade)}
              </option>
            ))}
          </select>
        </label>
        <Button disabled={isBusy} onClick={() => setOrder({ ...choice.value })}>
          New puzzle
        </Button>
      </div>
      <div class="advice" aria-live="polite">
        {isBusy && (
          <div class="row listed working">
            <span class="wide">Making it…</span>
            <Button onClick={() => setOrder(undefined)}>Stop</Button>
          </div>
        )}
        {outcome?.refusal}
      </div>
    </section>
  );
}
