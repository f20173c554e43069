// The finer choices for a new puzzle. Each is left to the generator until it is chosen.

import { GRADES, type Grade, type Style } from "../engine/protocol.ts";
import { Choice } from "../ui/Field.tsx";

/** Percentages, and for the score its last two digits. */
export type Taste = Record<"standing" | "density" | "fill" | "zeros" | "threes", number | "any">;

export const ANY_TASTE: Taste = {
  standing: "any",
  density: "any",
  fill: "any",
  zeros: "any",
  threes: "any",
};

const CHOICES: [key: keyof Taste, label: string, options: number[]][] = [
  ["standing", "Score", [10, 20, 30, 40, 50, 60, 70, 80]],
  ["density", "Cells with a clue", [35, 40, 45, 50, 60, 70]],
  ["fill", "Posts on the loop", [72, 78, 84, 90, 96]],
  ["zeros", "Clues that are 0s", [2, 6, 10, 14, 18]],
  ["threes", "Clues that are 3s", [10, 15, 20, 25, 30, 35]],
];

const scoreOf = (grade: Grade, standing: number) => 100 * (GRADES.indexOf(grade) + 1) + standing;

/** What the library is asked for. */
export function styleOf({ standing, density, fill, zeros, threes }: Taste, grade: Grade): Style {
  const share = (percent: number | "any") => (percent === "any" ? null : percent / 100);
  return {
    score: standing === "any" ? null : scoreOf(grade, standing),
    density: share(density),
    fill: share(fill),
    mix: [share(zeros), null, null, share(threes)],
  };
}

interface Props {
  taste: Taste;
  grade: Grade;
  set: (taste: Taste) => void;
}

export function StyleChoices({ taste, grade, set }: Props) {
  const nameOf = (key: keyof Taste, option: number | "any") => {
    if (option === "any") return "Any";
    return key === "standing" ? String(scoreOf(grade, option)) : `${option}%`;
  };
  const chosen = CHOICES.filter(([key]) => taste[key] !== "any").length;
  return (
    <details class="finer">
      <summary>Score and style{chosen > 0 && ` (${chosen} chosen)`}</summary>
      <div class="row">
        {CHOICES.map(([key, label, options]) => (
          <Choice<number | "any">
            key={key}
            label={label}
            value={taste[key]}
            options={["any", ...options]}
            nameOf={(option) => nameOf(key, option)}
            set={(option) => set({ ...taste, [key]: option })}
          />
        ))}
      </div>
    </details>
  );
}
