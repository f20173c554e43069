// The button that has puzzles generated, for Play and for Compose.

import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import type { Made, Order } from "../engine/protocol.ts";
import { bare, type Sheet, toPlain } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { complain, dismiss } from "../store/notices.ts";
import { Button } from "../ui/Button.tsx";
import { capital, sized } from "../ui/words.ts";

/** For each puzzle. */
const LIMIT_MILLIS = 120_000;
const TOPIC = "making";

interface Props {
  desk: Desk;
  /** The board whose cells they have. */
  ground: (signal: AbortSignal) => Sheet | Promise<Sheet>;
  order: Omit<Order, "seed">;
  /** What becomes of a single puzzle. A series goes on the shelf as a group. */
  take: (made: Made) => void;
  children: string;
}

/** While it works it is the way to stop; and so is a change of the board on show. */
export function Maker({ desk, ground, order, take, children }: Props) {
  const [run, setRun] = useState<AbortController>();
  useLayoutEffect(() => () => run?.abort(), [run]);
  useLayoutEffect(() => setRun(undefined), [desk.sheet.clues]);

  const make = async (signal: AbortSignal) => {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const sheet = toPlain(await ground(signal));
    const fields = { sheet, order: { ...order, seed }, millis: LIMIT_MILLIS };
    const series = await ask("generate", fields, signal);
    if (series.length === 1) series.forEach(take);
    else desk.startGroup(`A series, ${sized(sheet)}`, series.map(titled));
    // On a phone the button is far below the board.
    scrollTo({ top: 0 });
  };
  const start = () => {
    const next = new AbortController();
    setRun(next);
    dismiss(TOPIC);
    make(next.signal)
      .catch((error) => next.signal.aborted || complain("No puzzle could be made.", error, TOPIC))
      .then(() => next.signal.aborted || setRun(undefined));
  };
  return (
    <div class="maker" aria-live="polite">
      <Button onClick={run ? () => setRun(undefined) : start}>
        {run ? <span class="busy">Stop</span> : children}
      </Button>
    </div>
  );
}

const titled = ({ sheet, grade, score }: Made) =>
  bare({ ...sheet, title: `${capital(grade)}, score ${score}` });
