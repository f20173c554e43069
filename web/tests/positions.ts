// Positions of made puzzles, found by the hint that they get.

import type { Made, Step } from "../src/engine/protocol.ts";
import { entry } from "../src/engine/wire.ts";
import { ask } from "./library.ts";
import { tiled } from "./maps.ts";
import type { User } from "./user.ts";

export const marksOf = (steps: Step[]) =>
  steps.flatMap(({ given, marks }) => [...given.marks, ...marks]);

/** Opens the first position whose hint is wanted, and asks for the hint's reason. */
export async function reach(
  user: User,
  isWanted: (step: Step, steps: Step[]) => boolean,
  until?: "wall",
) {
  for (let seed = 1; seed <= 20; seed++) {
    const order = { grade: "hard", seed } as const;
    let [{ sheet }] = ask("generate", { sheet: tiled("squares", 7, 7), order }) as [Made];
    for (
      let hint = ask("hint", { sheet, until });
      hint.status === "hint";
      hint = ask("hint", { sheet, until })
    ) {
      const [step] = hint.steps;
      if (step && isWanted(step, hint.steps)) {
        await user.page.goto(
          `${user.url}#play/${encodeURIComponent(JSON.stringify(entry(sheet)))}`,
        );
        if (until) await user.page.getByLabel("A hint goes on to the next wall").check();
        await user.button("Hint").click();
        await user.button("Tell me why").click();
        return { sheet, step, steps: hint.steps };
      }
      sheet = { ...sheet, marks: [...sheet.marks, ...marksOf(hint.steps)] };
    }
  }
  throw new Error("no puzzle has such a hint");
}

export const isWhatIf = ({ links }: Step) =>
  links.length > 2 && links.some(({ marks }) => marks.length > 0);
