// Help for a player: hints in three stages, and their mistakes. Nothing is drawn or erased until the
// player chooses.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import type { Label, Step } from "../engine/protocol.ts";
import { CELL, isWall, kindOf, type Spot } from "../geometry/spot.ts";
import { reversed } from "../model/move.ts";
import { geometryOf, type PlainSheet, type Sheet, toPlain, withMarks } from "../model/sheet.ts";
import { undo } from "../model/work.ts";
import type { Desk } from "../store/desk.ts";
import { dismissNews, messageOf } from "../store/notices.ts";
import { counted, placeName, sentence, spaced } from "../ui/words.ts";

const LIMIT_MILLIS = 10_000;

/** Whether a hint has every idea up to the next wall, or only the first. */
export const isUntilWall = signal(false);

interface Action {
  label: string;
  run: () => void;
}

/** One idea of a hint, as it is followed. */
export interface Idea {
  step: Step;
  /** The marks of the ideas before it. */
  earlier: PlainSheet["marks"];
  /** The link on show, from 1; or 0 for the idea as a whole. */
  link: number;
  turnTo: (link: number) => void;
}

export interface Advice {
  heading: string;
  text?: string;
  list?: string[];
  /** Where to look. */
  spots?: Spot[];
  labels?: Label[];
  isFault?: boolean;
  idea?: Idea;
  /** What the player may do about it. */
  choices?: Action[];
  /** The next stage, which the hint button becomes. */
  next?: Action;
}

interface Session {
  desk: Desk;
  /** Gives advice on the sheet as it is by then. */
  say: (advice: Advice) => void;
  consult: (counsel: Counsel) => void;
}

type Counsel = (session: Session, signal: AbortSignal) => Promise<void>;

const NO_HINT = {
  solved: { heading: "Nothing is left to find" },
  multiple: {
    heading: "The choice is yours",
    text: "Several loops fit, and no further mark is forced.",
  },
  none: { heading: "It is not you", text: "This puzzle has no solution. Compose can show why." },
};

export const hint: Counsel = async (session, signal) => {
  const { desk, say, consult } = session;
  const until = isUntilWall.peek() ? "wall" : undefined;
  const fields = { sheet: toPlain(desk.sheet), until, millis: LIMIT_MILLIS } as const;
  const answer = await ask("hint", fields, signal);
  if (answer.status === "hint") return say(whereToLook(session, answer.steps));
  if (answer.status !== "wrong") return say(NO_HINT[answer.status]);
  say({
    heading: "Something is wrong",
    text: "No solution has all of your marks and shades.",
    isFault: true,
    next: { label: "Show where", run: () => consult(findMistake) },
  });
};

const placesOf = ({ premises, marks }: Step) =>
  premises.length > 0 ? premises : marks.map(([spot]) => spot);

/** The first stage of a hint, which leads to its reasons, which lead to the marks. */
function whereToLook(session: Session, steps: Step[]): Advice {
  const spots = steps.slice(0, 1).flatMap(placesOf);
  const geometry = geometryOf(session.desk.sheet);
  const [first = 0] = spots;
  const [place = first] = isWall(first) ? geometry.plan.postsOf(first) : [];
  // On a map it keeps the letter that it has in the reasons, if it has one.
  const [noun, usual] = kindOf(place) === CELL ? ["cell", "A"] : ["post", "a"];
  const letter = new Map(steps[0]?.labels).get(place) ?? usual;
  const near = geometry.isPlain ? placeName(geometry, place) : `${noun} ${letter}`;
  return {
    heading: "Look at the glow",
    text: `There is a step near ${near}.`,
    spots,
    labels: geometry.isPlain ? [] : [[place, letter]],
    next: { label: "Tell me why", run: () => explain(session, steps, 0) },
  };
}

function explain(session: Session, steps: Step[], index: number, link = 0): void {
  const { desk, say } = session;
  const step = steps[index] as Step;
  const marksOf = (some: Step[]) => some.flatMap(({ given, marks }) => [...given.marks, ...marks]);
  const turnTo = (link: number) => explain(session, steps, index, link);
  const lead = steps.length > 1 ? `Idea ${index + 1} of ${steps.length}` : "Technique";
  const onShow = step.links[link - 1];
  say({
    heading: `${lead}: ${spaced(step.technique)}`,
    text: step.text,
    spots: onShow ? [onShow.at] : placesOf(step),
    labels: step.labels,
    idea: { step, earlier: marksOf(steps.slice(0, index)), link, turnTo },
    next:
      index + 1 < steps.length
        ? { label: "Next idea", run: () => explain(session, steps, index + 1) }
        : { label: "Draw it", run: () => desk.edit(withMarks(desk.sheet, marksOf(steps))) },
  });
}

export const findMistake: Counsel = async ({ desk, say }, signal) => {
  const moves = desk.work.past.toReversed().map(reversed);
  const strokes = moves.map(({ marks }) => marks.map(([at, , ink]) => [at, ink] as const));
  const fields = { sheet: toPlain(desk.sheet), undo: strokes, millis: LIMIT_MILLIS };
  const answer = await ask("mistake", fields, signal);
  if (answer.status !== "wrong") {
    const right = { heading: "No mistake", text: "All that you have drawn is right." };
    return say(answer.status === "right" ? right : NO_HINT.none);
  }
  const { back, spots, faults } = answer;
  const erase = () =>
    desk.edit(
      withMarks(
        desk.sheet,
        spots.map((spot) => [spot, null]),
      ),
    );
  // Going back is a move of its own, so Undo brings all the marks back at any time.
  const goBack = (moves: number) => ({
    label: `Go back ${counted(moves, "move")}`,
    run: () => desk.edit({ ...desk.sheet, marks: undo(desk.work, moves).sheet.marks }),
  });
  say({
    heading: counted(faults.length, "mistake"),
    list: faults.map(({ text }) => sentence(text)),
    spots,
    labels: [...new Map(faults.flatMap(({ labels }) => labels))],
    isFault: true,
    choices: [
      { label: spots.length === 1 ? "Erase it" : "Erase them", run: erase },
      ...(back === null ? [] : [goBack(back)]),
    ],
  });
};

export interface Coach {
  advice: Advice | undefined;
  consult: (counsel: Counsel) => void;
}

/** Advice lasts until the sheet changes, and so does the search for it. */
export function useCoach(desk: Desk): Coach {
  const { sheet } = desk;
  const [given, setGiven] = useState<{ sheet: Sheet; advice: Advice }>();
  const search = useMemo(() => ({ run: new AbortController() }), [sheet]);
  useLayoutEffect(() => () => search.run.abort(), [search]);
  const say = (advice: Advice) => setGiven({ sheet: desk.sheet, advice });
  const consult = (counsel: Counsel) => {
    search.run.abort();
    search.run = new AbortController();
    const { signal } = search.run;
    dismissNews();
    say({ heading: "Thinking…" });
    counsel({ desk, say, consult }, signal).catch((error) => {
      if (!signal.aborted) say({ heading: "No answer", text: sentence(messageOf(error)) });
    });
  };
  return { advice: given?.sheet === sheet ? given.advice : undefined, consult };
}
