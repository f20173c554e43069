import { blank, boardSet } from "./boards.ts";
import { expect, test } from "./user.ts";

test("it opens on an example, with the rules and a proved length", async ({ user, page }) => {
  await page.goto(user.url);
  await expect(page.getByText("A fence is one loop")).toBeVisible();
  await expect(user.title).toHaveAttribute("placeholder", /Slitherlink/);
  await expect(page.getByText(/As in Slitherlink/)).toBeInViewport();
  await expect(user.verdict).toContainText(/\d+ walls Proved longest/);
  await user.expectDrawn(".fence .rail", 1);
});

test("the fence follows the clues as they are typed", async ({ user, page }) => {
  await user.visit();
  await page.getByLabel("Rows").fill("3");
  await page.getByLabel("Columns").fill("3");
  await user.button("Clear").click();
  await expect(user.verdict).toContainText("16 walls Proved longest It visits all 16 posts.");
  await user.type([1, 2], "4");
  await expect(user.verdict).toContainText(
    "4 walls Proved longest Any fence must miss at least 12",
  );
  await user.expectDrawn(".missed", 12);
  await user.type([1, 1], "0");
  await expect(user.verdict).toContainText("No fence Proved impossible");
  await user.expectDrawn(".fence .rail", 0);
  await user.button("Undo").click();
  await user.expectClues("--- --4 ---");
  await user.click([1.5, 1.5]);
  await user.button("2").click();
  await user.click([1.5, 1.5]);
  await user.click([1.5, 1.5]);
  await user.click([1.5, 2.5], "right");
  await user.expectClues("--- -3- ---");
});

test("a fence of one's own is measured against the best", async ({ user, page }) => {
  await user.visit("longest", "32- ---");
  await user.button("Draw my own").click();
  await user.expectDrawn(".fence .rail", 0);
  await user.drag([1, 1], [1, 0], [0, 0], [0, 2], [1, 2]);
  await expect(user.verdict).toContainText(
    "5 walls Still open The longest fence has 10. Yours can still reach 10.",
  );
  await user.click([1, 2.5], "right");
  await expect(user.verdict).toContainText("Yours can still reach 8.");
  await user.drag([1, 2], [2, 2], [2, 1], [1, 1]);
  await expect(user.verdict).toContainText("8 walls 2 short");
  await user.click([1, 1.5]);
  await expect(user.verdict).toContainText("Breaks a rule");
  await page.getByLabel("Show the best fence").check();
  await user.expectDrawn(".ghost .rail", 1);
  await user.button("Erase mine").click();
  await user.drag([1, 1], [1, 0], [0, 0], [0, 2], [1, 2], [1, 3], [2, 3], [2, 1], [1, 1]);
  await expect(user.verdict).toContainText("10 walls Longest possible");
});

test("a large board is zoomed and panned, and typing still lands in the right cell", async ({
  user,
  page,
}) => {
  await user.visit("longest", blank(40));
  const [before, beside] = [await user.pixel([20, 20]), await user.pixel([20, 21])];
  await page.mouse.move(before.x, before.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -300);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await user.pixel([20, 21])).x).toBeGreaterThan(beside.x + 20);
  expect(Math.abs((await user.pixel([20, 20])).x - before.x)).toBeLessThan(3);
  await page.mouse.down();
  await page.mouse.move(before.x - 100, before.y);
  await page.mouse.up();
  await expect.poll(async () => (await user.pixel([20, 20])).x).toBeLessThan(before.x - 95);
  await user.type([21, 25], "4");
  await expect(page.locator(".whereabouts")).toHaveText("Row 22, column 27: blank");
  await expect(user.board.locator(".rail")).toHaveAttribute("d", "M25 21L26 21L26 22L25 22z");
});

test("an edit ends a long search, and its answer is never shown", async ({ user, page }) => {
  const hard = boardSet("wide100").find(
    ({ clues }) => /[^-]/.test(clues.join("")) && !clues.join("").includes("0"),
  );
  await user.visit();
  await user.paste(hard?.clues.join("\n") ?? "");
  await expect(user.verdict).toContainText(/Searching No fence has more than [\d,]+ walls/);
  const shown = await page.evaluateHandle(() => {
    const pairs: string[] = [];
    const read = (selector: string) => document.querySelector(selector);
    const note = () => pairs.push(`${read(".board")?.ariaLabel}: ${read(".verdict")?.textContent}`);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return pairs;
  });
  const ended = Promise.race(page.workers().map((worker) => worker.waitForEvent("close")));
  await user.paste("22\n22");
  await expect(user.verdict).toContainText("8 walls Proved longest");
  await ended;
  const since = (await shown.jsonValue()).filter((pair) => pair.startsWith("Board of 2 by 2"));
  expect(since.length).toBeGreaterThan(0);
  for (const pair of since) expect(pair).toMatch(/: (Working|8 walls Proved)/);
});
