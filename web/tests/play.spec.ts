import { blank, P7_ROWS, PLUS, TRIO } from "./boards.ts";
import { type At, expect, PHONE, test } from "./user.ts";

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

test("a loop that closes early is one fault, in those words", async ({ user }) => {
  await user.visit("play", P7_ROWS);
  await user.drag([0, 0], [0, 2], [1, 2], [1, 0], [0, 0]);
  await expect(user.verdict).toContainText(/^6 walls Closed early The loop of 6 walls/);
  await user.expectDrawn(".fault.ring", 0);
});

test("no checkpoint is dropped, and a deleted one can be brought back", async ({ user }) => {
  await user.visit("play", TRIO);
  await user.click([0, 0.5]);
  await user.button("Set a checkpoint").click();
  await user.click([0, 1.5]);
  await user.button("Set a checkpoint").focus();
  await user.press(Array(25).fill("Enter").join(" "));
  await expect(user.button(/^Go back to/)).toHaveCount(26);
  await user.button("Delete checkpoint 1").dblclick();
  await expect(user.button(/^Go back to/)).toHaveCount(25);
  await user.button("Undo deleting").click();
  await user.button("Go back to checkpoint 1").click();
  await user.expectDrawn(".walls", 1);
});

test("a puzzle is solved with the keyboard alone", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.title.press("Tab");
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
    await expect(user.verdict).toBeInViewport({ ratio: 1 });
  });

  test("two fingers zoom, draw nothing, and leave drawing true", async ({ user, page }) => {
    await user.visit("play", blank(30));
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
    await expect(page.locator(".walls")).toHaveAttribute("d", "M14 15L15 15M15 15L16 15");
    await user.button("Show the whole board").tap();
    await expect.poll(cell).toBeCloseTo(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
  });
});
