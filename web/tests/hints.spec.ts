// Hints and mistakes, as the page presents them.

import { P7_ROWS, PLUS, TRIO } from "./boards.ts";
import { expect, test } from "./user.ts";

test("a new puzzle is solved by hints, each in three stages", async ({ user, page }) => {
  await user.visit("play");
  await page.getByRole("combobox", { name: "Size" }).selectOption("5 × 5");
  await page.getByLabel("Grade").selectOption("Medium");
  await user.button("New puzzle").click();
  await expect(user.title).toHaveValue("Medium, 5 × 5");
  await user.button("Hint").click();
  await expect(user.advice).toContainText("Look at the glow");
  await expect(user.board.locator(".cause").first()).toBeAttached();
  await user.expectDrawn(".foreseen path", 0);
  await user.button("Tell me why").click();
  await expect(user.board.locator(".foreseen path").first()).toBeAttached();
  await user.expectDrawn(".mark path", 0);
  await user.button("Draw it").click();
  await expect(user.board.locator(".mark path").first()).toBeAttached();
  // The button keeps the focus through its stages. Each hint marks at least one of the 60 walls.
  for (let hints = 1; hints <= 60; hints++) {
    await user.press("Enter");
    const advice = await page.waitForFunction(
      () => /Look|Nothing/.exec(document.querySelector(".advice")?.textContent ?? "")?.[0],
    );
    if ((await advice.jsonValue()) === "Nothing") break;
    await user.press("Enter Enter");
  }
  await expect(user.verdict).toContainText("Solved!");
});

test("a hint tells of a wrong mark or shade first, and shows it when asked", async ({ user }) => {
  await user.visit("play", TRIO);
  for (const [key, place, layer] of [
    ["w", [0.5, 1], ".fault.line"],
    ["o", [0.5, 1.5], ".fault.ring"],
  ] as const) {
    await user.press(key);
    await user.click(place);
    await user.button("Hint").click();
    await expect(user.advice).toContainText("Something is wrong");
    await user.expectDrawn(".fault", 0);
    await user.button("Show where").click();
    await user.expectDrawn(layer, 1);
    await user.button("Undo").click();
  }
});

test("a wrong shade is shown and named, and nothing changes until the player chooses", async ({
  user,
}) => {
  await user.visit("play", PLUS);
  await user.press("i");
  await user.click([0.5, 0.5]);
  await user.press("w");
  await user.drag([0, 1], [0, 3]);
  await user.click([4, 1.5]);
  await user.button("Find my mistake").dblclick();
  await expect(user.advice.getByRole("listitem")).toHaveText([
    /^Wrong shade: .*row\s1, column\s1 inside/,
  ]);
  await user.expectDrawn(".fault.ring", 1);
  await user.expectDrawn(".walls", 3);
  await user.button("Go back 3 moves").click();
  await user.expectDrawn(".mark path", 0);
  // A new mark does not cut off the way back.
  await user.click([4, 2.5]);
  await user.press("Control+z Control+z");
  await user.expectDrawn(".walls", 3);
  await user.button("Find my mistake").click();
  await user.button("Erase it").click();
  await user.expectDrawn(".inside", 0);
  await user.expectDrawn(".walls", 3);
  await user.button("Find my mistake").click();
  await expect(user.advice).toContainText("No mistake");
});

test("every wrong mark on the board is named, and none that was erased", async ({ user }) => {
  await user.visit("play", PLUS);
  await user.click([2, 1.5]);
  await user.click([0, 0.5]);
  await user.button("Find my mistake").click();
  await expect(user.advice.getByRole("listitem")).toHaveCount(2);
  await user.click([2, 1.5]);
  await user.button("Find my mistake").click();
  await expect(user.advice.getByRole("listitem")).toHaveText([
    /the wall between post \(1,\s1\) and post \(1,\s2\)/,
  ]);
  await expect(user.board.locator(".fault.line")).toHaveAttribute("d", "M0 0L1 0");
});

test("in a loop that closed early, only the wrong walls glow", async ({ user }) => {
  await user.visit("play", PLUS);
  await user.drag([0, 1], [0, 3], [1, 3], [1, 1], [0, 1]);
  await user.expectDrawn(".fault.line", 6);
  await user.button("Find my mistake").click();
  await user.expectDrawn(".fault.line", 2);
});

test("a mistake that came with a pasted game can only be erased", async ({ user }) => {
  await user.visit("play");
  await user.paste('{"clues":["3-3"],"walls":[[[0,0],[0,1]],[[0,1],[1,1]]]}');
  await user.expectClues(TRIO);
  await user.button("Find my mistake").click();
  await expect(user.advice.getByRole("button")).toHaveText(["Erase it"]);
  await user.button("Erase it").click();
  await user.expectDrawn(".walls", 1);
});

test("the rows and columns that a hint names are numbered, however the board is zoomed", async ({
  user,
}) => {
  await user.visit("play", P7_ROWS.replaceAll(/\S+/g, "$&$&$&"));
  const numbers = (axis: string) => user.board.locator(`.rulers .${axis} text`);
  await expect(numbers("rows")).toHaveText([..."1234567"]);
  await expect(numbers("columns")).toHaveCount(21);
  await user.click([7, 21]);
  await user.press("] ]");
  await expect(numbers("columns").first()).not.toHaveText("1");
  await expect(numbers("columns").last()).toHaveText("21");
  await expect(numbers("rows").last()).toBeInViewport();
  const box = await numbers("columns").last().boundingBox();
  expect((box?.x ?? 0) + (box?.width ?? 0) / 2).toBeCloseTo((await user.pixel([0, 20.5])).x, -0.5);
});
