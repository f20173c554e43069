// The finer choices for new puzzles. Each is left to the generator until it is chosen.

import type { Signal } from "@preact/signals";
import { GRADES, type Grade, type Order } from "../engine/protocol.ts";
import { Choice, Tick } from "../ui/Field.tsx";

type Measure = "standing" | "density" | "fill" | "zeros" | "threes";

/** The measures are percentages, and for the score its last two digits. */
export interface Taste extends Record<Measure, number | "any"> {
  count: number;
  isVaried: boolean;
}

export const ANY_TASTE: Taste = {
  standing: "any",
  density: "any",
  fill: "any",
  zeros: "any",
  threes: "any",
  count: 1,
  isVaried: false,
};

const MEASURES: [key: Measure, label: string, options: number[]][] = [
  ["standing", "Score", [10, 20, 30, 40, 50, 60, 70, 80]],
  ["density", "Cells with a clue", [35, 40, 45, 50, 60, 70]],
  ["fill", "Posts on the loop", [72, 78, 84, 90, 96]],
  ["zeros", "Clues that are 0s", [2, 6, 10, 14, 18]],
  ["threes", "Clues that are 3s", [10, 15, 20, 25, 30, 35]],
];
const COUNTS = [1, 5, 10, 20];

const scoreOf = (standing: number, grade: Grade = "medium") =>
  100 * (GRADES.indexOf(grade) + 1) + standing;

/** What the library is asked for. A series rises, unless it is to have one score. */
export function orderOf(taste: Taste, grade: Grade | undefined): Omit<Order, "seed"> {
  const { standing, density, fill, zeros, threes, count, isVaried } = taste;
  const share = (percent: number | "any") => (percent === "any" ? undefined : percent / 100);
  return {
    grade,
    count,
    rising: count > 1 && standing === "any",
    varied: isVaried,
    score: standing === "any" ? undefined : scoreOf(standing, grade),
    density: share(density),
    fill: share(fill),
    mix: [share(zeros), undefined, undefined, share(threes)],
  };
}

export function StyleChoices({ taste, grade }: { taste: Signal<Taste>; grade: Grade | undefined }) {
  const { standing, count, isVaried } = taste.value;
  const set = (change: Partial<Taste>) => {
    taste.value = { ...taste.value, ...change };
  };
  const nameOf = (key: Measure, option: number | "any") => {
    if (option === "any") return "Any";
    return key === "standing" ? `${scoreOf(option, grade)}` : `${option}%`;
  };
  const keys = Object.keys(ANY_TASTE) as (keyof Taste)[];
  const chosen = keys.filter((key) => taste.value[key] !== ANY_TASTE[key]).length;
  return (
    <details class="finer">
      <summary>Score, style and series{chosen > 0 && ` (${chosen} chosen)`}</summary>
      <div class="row">
        {MEASURES.map(([key, label, options]) => (
          <Choice<number | "any">
            key={key}
            label={label}
            value={taste.value[key]}
            options={["any", ...options]}
            nameOf={(option) => nameOf(key, option)}
            set={(option) => set({ [key]: option })}
          />
        ))}
        <Choice
          label="How many"
          value={count}
          options={COUNTS}
          nameOf={(many) => (many > 1 && standing === "any" ? `${many}, rising` : `${many}`)}
          set={(count) => set({ count })}
        />
      </div>
      <Tick isOn={isVaried} set={(isVaried) => set({ isVaried })}>
        Vary the style, as published puzzles do
      </Tick>
    </details>
  );
}
