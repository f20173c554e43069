// Help for a player: hints in three stages, and a way back from a mistake.

import { Lightbulb, SearchCheck } from "lucide";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Highlight, MarkLayers } from "../board/layers.tsx";
import { ask } from "../engine/ask.ts";
import type { Step } from "../engine/protocol.ts";
import { type Marks, type Sheet, toPlain, withMarks } from "../model/sheet.ts";
import { CELL, colOf, kindOf, rowOf, type Spot } from "../model/spot.ts";
import { movesOnPuzzle, restores } from "../model/work.ts";
import type { Desk } from "../store/desk.ts";
import { messageOf } from "../store/notices.ts";
import { Button } from "../ui/Button.tsx";
import { counted, sentence, spaced } from "../ui/words.ts";

const LIMIT_MILLIS = 10_000;

export interface Advice {
  heading: string;
  text?: string;
  chain?: string[];
  /** Where to look. */
  spots?: Spot[];
  isFault?: boolean;
  /** What follows, shown before it is drawn. */
  marks?: Marks;
  /** The next stage, which the hint button becomes. */
  next?: { label: string; run: () => void };
}

/** Gives advice on the sheet as it is by then. */
type Say = (advice: Advice) => void;
type Counsel = (desk: Desk, say: Say, signal: AbortSignal) => Promise<void>;

const NO_HINT = {
  solved: { heading: "Nothing is left to find" },
  multiple: {
    heading: "The choice is yours",
    text: "Several loops fit, and no further mark is forced.",
  },
  none: { heading: "It is not you", text: "This puzzle has no solution. Compose can show why." },
};

const hint: Counsel = async (desk, say, signal) => {
  const answer = await ask("hint", { sheet: toPlain(desk.sheet), millis: LIMIT_MILLIS }, signal);
  if (answer.status === "hint") return say(whereToLook(answer, desk, say));
  if (answer.status !== "wrong") return say(NO_HINT[answer.status]);
  const heading = "Something is wrong";
  const [fault = { text: heading, spots: [] }] = answer.faults;
  const show = () =>
    say({ heading, text: sentence(fault.text), spots: fault.spots, isFault: true });
  say({
    heading,
    text: "No solution has all of your marks.",
    isFault: true,
    next: { label: "Show where", run: show },
  });
};

/** The first stage of a hint, which leads to the reason, which leads to the marks. */
function whereToLook(step: Step, desk: Desk, say: Say): Advice {
  const spots = step.premises.length > 0 ? step.premises : step.marks.map(([spot]) => spot);
  const [place = 0] = spots;
  const [row, col] = [rowOf(place) + 1, colOf(place) + 1];
  const reason: Advice = {
    heading: `Technique: ${spaced(step.technique)}`,
    text: step.text,
    chain: step.chain,
    spots,
    marks: new Map(step.marks),
    next: { label: "Draw it", run: () => desk.edit(withMarks(desk.sheet, step.marks)) },
  };
  return {
    heading: "Look at the glow",
    text: `There is a step near ${kindOf(place) === CELL ? `row ${row}, column ${col}` : `post (${row}, ${col})`}.`,
    spots,
    next: { label: "Tell me why", run: () => say(reason) },
  };
}

const findMistake: Counsel = async (desk, say, signal) => {
  const undo = movesOnPuzzle(desk.work.value).map(restores);
  const answer = await ask(
    "mistake",
    { sheet: toPlain(desk.sheet), undo, millis: LIMIT_MILLIS },
    signal,
  );
  if (answer.status !== "wrong") {
    const right = { heading: "No mistake", text: "All that you have drawn is right." };
    return say(answer.status === "right" ? right : NO_HINT.none);
  }
  const { back, spots } = answer;
  if (back === null)
    desk.edit(
      withMarks(
        desk.sheet,
        spots.map((spot) => [spot, null]),
      ),
    );
  else desk.undo(back);
  say({
    heading:
      back === null
        ? `Erased ${counted(spots.length, "mark")}`
        : `Went back ${counted(back, "move")}`,
    text: `It went wrong at the glow. ${back === null ? "Undo" : "Redo"} brings your marks back.`,
    spots,
    isFault: true,
  });
};

interface Coach {
  advice: Advice | undefined;
  consult: (counsel: Counsel) => void;
}

/** Advice lasts until the sheet changes, and so does the search for it. */
export function useCoach(desk: Desk): Coach {
  const { sheet } = desk;
  const [given, setGiven] = useState<{ sheet: Sheet; advice: Advice }>();
  const search = useMemo(() => ({ run: new AbortController() }), [sheet]);
  useLayoutEffect(() => () => search.run.abort(), [search]);
  const say: Say = (advice) => setGiven({ sheet: desk.sheet, advice });
  const consult = (counsel: Counsel) => {
    search.run.abort();
    search.run = new AbortController();
    const { signal } = search.run;
    say({ heading: "Thinking…" });
    counsel(desk, say, signal).catch((error) => {
      if (!signal.aborted) say({ heading: "No answer", text: sentence(messageOf(error)) });
    });
  };
  return { advice: given?.sheet === sheet ? given.advice : undefined, consult };
}

export function CoachPanel({ coach: { advice, consult } }: { coach: Coach }) {
  const box = useRef<HTMLDivElement>(null);
  // On a phone the words may lie below the fold.
  useLayoutEffect(() => {
    if (advice) box.current?.scrollIntoView({ block: "nearest" });
  }, [advice]);
  return (
    <section class="block" aria-label="Help with this puzzle">
      <div class="row halves">
        <Button
          look="primary"
          icon={Lightbulb}
          onClick={advice?.next?.run ?? (() => consult(hint))}
        >
          {advice?.next?.label ?? "Hint"}
        </Button>
        <Button icon={SearchCheck} onClick={() => consult(findMistake)}>
          Find my mistake
        </Button>
      </div>
      <div ref={box} class={`advice ${advice?.isFault ? "problem" : ""}`} aria-live="polite">
        {advice && (
          <p>
            <strong>{advice.heading}</strong> {advice.text}
          </p>
        )}
        {advice?.chain?.[0] && (
          <details>
            <summary>Step by step</summary>
            <ol>
              {advice.chain.map((link) => (
                <li key={link}>{link}</li>
              ))}
            </ol>
          </details>
        )}
      </div>
    </section>
  );
}

export function CoachLayers({ advice }: { advice: Advice | undefined }) {
  return (
    <>
      <Highlight name={advice?.isFault ? "fault" : "cause"} spots={advice?.spots} />
      {advice?.marks && <MarkLayers name="foreseen" marks={advice.marks} />}
    </>
  );
}
