// Hints with an argument to follow. The page is held to what the library says of the same position.

import { inked } from "../src/model/sheet.ts";
import { startLibrary } from "./library.ts";
import { isWhatIf, marksOf, reach } from "./positions.ts";
import { expect, PHONE, test } from "./user.ts";

test.beforeAll(startLibrary);

test("a what-if is followed link by link, and only its conclusion is drawn", async ({ user }) => {
  const { sheet, step } = await reach(user, isWhatIf);
  const numbers = user.board.locator(".numbers text");
  const upTo = (last: number) => Array.from({ length: last }, (_, index) => `${index + 1}`);
  await expect(numbers).toHaveText(upTo(step.links.length));
  const seats = await numbers.evaluateAll((texts) =>
    texts.map((text) => ["x", "y"].map((axis) => Number(text.getAttribute(axis)))),
  );
  for (const [index, [x = 0, y = 0]] of seats.entries()) {
    for (const [a = 0, b = 0] of seats.slice(0, index))
      expect(Math.hypot(x - a, y - b)).toBeGreaterThan(35);
  }
  await user.expectDrawn(".foreseen path", step.marks.length);
  for (const [index, link] of step.links.entries()) {
    await user.button("Next link").click();
    await expect(user.advice.locator("[aria-current=step]")).toContainText(link.text);
    await expect(numbers).toHaveText(upTo(index + 1));
    const supposed = new Map(step.links.slice(0, index + 1).flatMap(({ marks }) => marks));
    await user.expectDrawn(".supposed path", supposed.size);
    await user.expectDrawn(".foreseen path", 0);
  }
  await user.button("Draw it").click();
  await user.expectDrawn(".mark path", sheet.marks.length + marksOf([step]).length);
  await user.expectDrawn(".supposed path, .numbers path", 0);
});

test("the cells whose sides an argument uses are shaded", async ({ user }) => {
  const { step } = await reach(user, ({ shades }) => Object.values(shades).flat().length > 1);
  await user.expectDrawn(".argued .inside", step.shades.inside.length);
  await user.expectDrawn(".argued .outside", step.shades.outside.length);
  await user.expectDrawn(".argued .this-side", step.shades.thisSide.length);
  await user.expectDrawn(".argued .dots", step.shades.thatSide.length);
});

test("routine crosses come with the idea, faintly, and their reasons on request", async ({
  user,
}) => {
  const { step } = await reach(user, ({ given }) => given.texts.length > 1);
  await user.expectDrawn(".taken .crosses", step.given.marks.length);
  const reasons = user.advice.locator("details").getByRole("listitem");
  await expect(reasons).toHaveCount(0);
  await user.advice.getByText(/^Taken as given/).click();
  await expect(reasons).toHaveText(step.given.texts);
});

test("a hint can go on to the next wall, idea by idea, as one move", async ({ user }) => {
  const { sheet, steps } = await reach(user, (_, steps) => steps.length > 1, "wall");
  for (const [index, { text }] of steps.entries()) {
    await expect(user.advice).toContainText(`Idea ${index + 1} of ${steps.length}`);
    await expect(user.advice).toContainText(text);
    await user.button(index + 1 < steps.length ? "Next idea" : "Draw it").click();
  }
  await user.expectDrawn(".mark .walls", inked([...sheet.marks, ...marksOf(steps)], "wall").length);
  await user.button("Undo").click();
  await user.expectDrawn(".mark path", sheet.marks.length);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each link's sentence comes into view under the board", async ({ user }) => {
    const { step } = await reach(user, isWhatIf);
    for (const _ of step.links) {
      await user.button("Next link").tap();
      await expect(user.advice.locator("[aria-current=step]")).toBeInViewport({ ratio: 0.6 });
      await expect(user.board).toBeInViewport({ ratio: 0.99 });
    }
  });
});
