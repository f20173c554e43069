import { type At, expect, PHONE, test } from "./user.ts";

/** Its only loop goes round all the cells but the corners. */
const PLUS = "2222 2--2 2--2 2222";
const TRIO = "3-3";
const TRIO_LOOP: At[] = [
  [0, 0],
  [0, 3],
  [1, 3],
  [1, 0],
  [0, 0],
];

test("clicks and drags draw, and the loop is celebrated", async ({ user }) => {
  await user.visit("play", TRIO);
  await user.click([0, 0.5]);
  await user.click([0.5, 1], "right");
  await user.expectDrawn(".walls", 1);
  await user.expectDrawn(".crosses", 1);
  await user.drag([0, 0], [1, 0], [1, 3], [1, 2]);
  await expect(user.verdict).toContainText("4 walls");
  await expect(user.board.locator(".finished")).toHaveText("3");
  await user.drag([1, 2], [1, 0]);
  await expect(user.verdict).toContainText("2 walls");
  await user.button("Undo").click();
  await user.drag([1, 2], [1, 3], [0, 3], [0, 1]);
  await expect(user.verdict).toContainText("Solved! 8 walls");
  await expect(user.board.locator(".confetti")).toBeAttached();
});

test("a new puzzle is solved by hints, each in three stages", async ({ user, page }) => {
  await user.visit("play");
  await page.getByLabel("Size").selectOption("5 × 5");
  await page.getByLabel("Grade").selectOption("Medium");
  await user.button("New puzzle").click();
  await expect(page.locator(".title")).toHaveText("Medium, 5 × 5");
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

test("a hint tells of a wrong mark first", async ({ user }) => {
  await user.visit("play", TRIO);
  await user.click([0.5, 1]);
  await user.button("Hint").click();
  await expect(user.advice).toContainText("Something is wrong");
  await user.expectDrawn(".fault", 0);
  await user.button("Show where").click();
  await user.expectDrawn(".fault.line", 1);
});

test("a broken clue shows, in the picture and in words", async ({ user }) => {
  await user.visit("play", PLUS);
  await user.drag([1, 0], [0, 0], [0, 1], [1, 1]);
  await expect(user.verdict).toContainText("the 2 at row 1, column 1 has 3 walls");
  await user.expectDrawn(".fault.ring", 1);
});

test("shades, crosses, undo, redo and checkpoints", async ({ user }) => {
  await user.visit("play", PLUS);
  await user.button(/^Inside/).click();
  await user.drag([0.5, 0.5], [0.5, 2.5]);
  await user.click([3.5, 3.5], "right");
  await user.expectDrawn(".inside", 3);
  await user.expectDrawn(".outside", 1);
  await user.button("Set a checkpoint").click();
  await user.button(/^Cross/).click();
  await user.drag([1.5, 0.5], [1.5, 3.5]);
  await user.expectDrawn(".crosses", 3);
  await user.button("Undo").click();
  await user.expectDrawn(".crosses", 0);
  await user.button("Redo").click();
  await user.expectDrawn(".crosses", 3);
  await user.button("Start over").click();
  await user.expectDrawn(".inside", 0);
  await user.button("Go back to checkpoint 1").click();
  await user.expectDrawn(".inside", 3);
  await user.expectDrawn(".crosses", 0);
});

test("find my mistake rewinds to the last right position", async ({ user }) => {
  await user.visit("play", PLUS);
  await user.drag([0, 1], [0, 3]);
  await user.button("Find my mistake").click();
  await expect(user.advice).toContainText("No mistake");
  await user.click([2, 1.5]);
  await user.click([4, 2.5]);
  await user.click([4, 1.5]);
  await user.button("Find my mistake").click();
  await expect(user.advice).toContainText("Went back 3 moves");
  await user.expectDrawn(".walls", 2);
  await user.expectDrawn(".fault.line", 1);
  await user.button(/^Outside/).click();
  await expect(user.advice).toContainText("Went back");
  await user.click([1.5, 1.5]);
  await expect(user.advice).toBeEmpty();
  await user.button("Find my mistake").click();
  await expect(user.advice).toContainText("Went back 1 move");
  await user.expectDrawn(".outside", 0);
});

test("a mistake that came with a pasted game is erased", async ({ user }) => {
  await user.visit("play");
  const walls = "[[[0,0],[0,1]],[[0,1],[1,1]]]";
  await user.paste(`{"rows":1,"cols":3,"clues":["3-3"],"walls":${walls}}`);
  await user.expectDrawn(".walls", 2);
  await user.button("Find my mistake").click();
  await expect(user.advice).toContainText("Erased 1 mark");
  await user.expectClues(TRIO);
});

test("a puzzle is solved with the keyboard alone", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.press("Tab Tab Tab Tab Tab Tab Tab Tab");
  await expect(user.board).toBeFocused();
  await user.press("i Space x ArrowUp ArrowLeft ArrowRight Shift+ArrowDown w");
  await user.expectDrawn(".inside", 1);
  await expect(page.locator(".whereabouts")).toHaveText("Post (2, 2), cross up, clue 3 up left");
  await user.press(
    "Shift+ArrowLeft Shift+ArrowUp Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight",
  );
  await user.press("Shift+ArrowDown Shift+ArrowLeft Shift+ArrowLeft");
  await expect(user.verdict).toContainText("Solved!");
  await user.press("Control+z");
  await expect(user.verdict).toContainText("7 walls");
  await user.press("Control+y");
  await expect(user.verdict).toContainText("Solved!");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws the loop, and taps step through wall and cross", async ({ user }) => {
    await user.visit("play", TRIO);
    await user.touch([[0.5, 1]]);
    await user.expectDrawn(".walls", 1);
    await user.touch([[0.5, 1]]);
    await user.expectDrawn(".crosses", 1);
    await user.touch(...TRIO_LOOP.map((at) => [at]));
    await expect(user.verdict).toContainText("Solved!");
  });

  test("two fingers zoom, draw nothing, and leave drawing true", async ({ user, page }) => {
    await user.visit("play", Array(30).fill("-".repeat(30)).join(" "));
    const cell = async () => (await user.pixel([15, 16])).x - (await user.pixel([15, 15])).x;
    const before = await cell();
    await user.touch(
      [[15, 10]],
      [[15, 13]],
      [
        [15, 13],
        [15, 17],
      ],
      [
        [15, 7],
        [15, 23],
      ],
    );
    await expect.poll(cell).toBeCloseTo(4 * before, 0);
    await user.expectDrawn(".walls", 0);
    await user.touch([[15, 14]], [[15, 16]]);
    await expect(page.locator(".walls")).toHaveAttribute("d", "M14 15h1M15 15h1");
    await user.button("Show the whole board").tap();
    await expect.poll(cell).toBeCloseTo(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
  });
});
