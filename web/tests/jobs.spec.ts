// A player's and a setter's whole jobs.

import { colOf, rowOf } from "../src/geometry/spot.ts";
import { P7, P7_ROWS, Q7 } from "./boards.ts";
import { ask, startLibrary } from "./library.ts";
import { type At, expect, PHONE, PHONE_ON_ITS_SIDE, test, User } from "./user.ts";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a player solves a shared puzzle by finger, turning the phone halfway", async ({
    user,
    page,
  }) => {
    startLibrary();
    const { fence } = ask("solve", {
      sheet: { clues: P7_ROWS.split(" "), title: null, marks: [] },
    });
    // A finger is never quite on a post.
    const posts = (fence ?? []).map(
      (post, step): At => [rowOf(post) + 0.2 * Math.sin(step), colOf(post) + 0.2 * Math.cos(step)],
    );
    const draw = (path: At[]) => user.touch(...path.map((at) => [at]));
    await user.visit(`play/${P7}`);
    await draw(posts.slice(0, 29));
    await expect(user.verdict).toContainText("28 walls No rule is broken");
    await page.setViewportSize(PHONE_ON_ITS_SIDE.viewport);
    await page.reload();
    await user.expectDrawn(".walls", 28);
    await draw([...posts.slice(28), ...posts.slice(0, 1)]);
    await expect(user.verdict).toContainText("Solved! 56 walls");
    await expect(user.verdict).toBeInViewport({ ratio: 1 });
  });
});

test("a setter types a puzzle, names it, and sends it to a friend", async ({
  user,
  page,
  browser,
}) => {
  await user.visit("compose");
  await user.button("New board").click();
  for (const side of ["Rows", "Columns"]) await page.getByLabel(side).fill("7");
  await user.click([0.5, 0.5]);
  await page.keyboard.type(Q7.replaceAll(" ", "\n"));
  await expect(user.verdict).toContainText("One loop");
  await user.title.fill("Tuesday");
  await user.button("Share").click();
  await expect(page.getByLabel("The board as text")).toHaveValue(/^# Tuesday\n3-221--\n/);
  const address = page.getByLabel("The board’s address");
  await expect(address).toHaveValue(/#play/);

  const friend = new User(await browser.newPage(), user.url);
  await friend.page.goto(await address.inputValue());
  await friend.expectClues(Q7);
  await expect(friend.verdict).toContainText("0 walls");
  await friend.expectDrawn(".layers path", 0);
  await friend.page.close();
});
