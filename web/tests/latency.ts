// The benchmark's stopwatch, not a test: the time from a key press to the frame with its answer.
// It edits each board in the file $BOARDS, and writes the seconds for each screen to $TIMES.

import { writeFileSync } from "node:fs";
import { readBoards } from "./boards.ts";
import { type At, expect, test, type User } from "./user.ts";

const CLUES_A_BOARD = 2;
/** A quick typist's gap between an answer and the next key. Follow-up work is under way by then. */
const THINKING_MILLIS = 150;

test("from edit to answer", async ({ user }) => {
  test.setTimeout(0);
  const { BOARDS = "", TIMES = "" } = process.env;
  const times = { longest: [] as number[], compose: [] as number[] };
  for (const [screen, seconds] of Object.entries(times)) {
    for (const rows of readBoards(BOARDS)) {
      await user.visit(screen, rows.join(" "));
      // A draft with many loops may have nothing to draw.
      if (!(await user.verdict.innerText()).includes("Several loops")) await user.unveil();
      const clues = rows.flatMap((line, row) =>
        [...line.matchAll(/\d/g)].map((clue) => ({
          at: [row + 0.5, clue.index + 0.5] as At,
          key: clue[0],
        })),
      );
      const step = Math.ceil(clues.length / CLUES_A_BOARD);
      for (const { at, key } of clues.filter((_, index) => index % step === step >> 1)) {
        await user.click(at, "right");
        await expect(user.verdict.locator(".remark")).toBeAttached();
        seconds.push(await timed(user, key), await timed(user, "Backspace"));
        await user.press(key);
      }
    }
  }
  writeFileSync(TIMES, JSON.stringify(times));
});

async function timed(user: User, key: string): Promise<number> {
  await user.page.waitForTimeout(THINKING_MILLIS);
  const watch = await user.page.evaluateHandle(() => {
    const verdict = document.querySelector(".verdict") as Element;
    const seconds = new Promise<number>((done) => {
      const onKey = ({ timeStamp }: Event) => {
        const observer = new MutationObserver(() => {
          if (/^(Working|No fence yet)/.test(verdict.textContent)) return;
          observer.disconnect();
          // A task queued from an animation frame runs once that frame is painted.
          requestAnimationFrame(() =>
            setTimeout(() => done((performance.now() - timeStamp) / 1000)),
          );
        });
        observer.observe(verdict, { subtree: true, childList: true, characterData: true });
      };
      addEventListener("keydown", onKey, { once: true, capture: true });
    });
    return { seconds };
  });
  await user.press(key);
  return watch.evaluate(({ seconds }) => seconds);
}
