// Controls stay where they are, and no gesture draws what was not meant.

import type { Locator } from "@playwright/test";
import { blank, P7_ROWS, Q7, Q7_DRAFT, TRIO } from "./boards.ts";
import { expect, PHONE, PHONE_ON_ITS_SIDE, test, type User } from "./user.ts";

const boxOf = async (part: Locator) =>
  (await part.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };

/** Where the board and the controls lie in the page, but for those that an answer brings. */
const places = ({ page }: User) =>
  page
    .locator(".board, .masthead .button, .toolbar .button, .more > :first-child :is(button, input)")
    .evaluateAll((parts) =>
      parts.map((part) => {
        const { x, y, width } = part.getBoundingClientRect();
        return [x, y + scrollY, width].map(Math.round).join();
      }),
    );

for (const [name, options] of Object.entries({
  "on a desktop": {},
  "on a phone": PHONE,
  "on a phone on its side": PHONE_ON_ITS_SIDE,
})) {
  test.describe(name, () => {
    test.use(options);

    test("the board, the tools and the answers are all in view, and nothing moves", async ({
      user,
      page,
    }) => {
      await user.visit("play", P7_ROWS);
      const before = await places(user);
      await user.button(/^Outside/).click();
      await user.button("Hint").click();
      await user.button("Tell me why").click();
      await user.paste("3\n222\n22");
      await expect(user.notices).toContainText("short row");
      for (const part of [user.board, user.verdict, user.advice, user.notices]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      for (const button of await page.locator(".toolbar .button").all()) {
        await expect(button).toBeInViewport({ ratio: 0.99 });
      }
      expect(await places(user)).toEqual(before);
      await user.visit("play", blank(30));
      expect(await places(user)).toEqual(before);

      await user.visit("compose", Q7_DRAFT);
      const drafting = await places(user);
      await user.button("Accept the repair").dblclick();
      await expect(user.verdict).toContainText(/One loop.*Its grade/);
      expect(await places(user)).toEqual(drafting);
    });

    test("Help is about its own screen, and fits", async ({ user }) => {
      for (const [screen, own, foreign] of [
        ["play", /dots are posts.*A shade marks/, "Write a clue"],
        ["compose", /exactly one loop.*Write a clue/, "Shade"],
        ["longest", /longest such loop.*Write a clue/, "Shade"],
      ] as const) {
        await user.visit(screen, TRIO);
        await user.button("Help").click();
        await expect(user.dialog).toContainText(own);
        await expect(user.dialog).not.toContainText(foreign);
        await expect(user.dialog.getByRole("link")).toBeInViewport({ ratio: 0.99 });
        await user.button("Close").click();
      }
    });
  });
}

test("two clicks on the arrow of Rows add two rows", async ({ user, page }) => {
  await user.visit("compose", Q7);
  await user.unveil();
  const { x, y, width, height } = await boxOf(page.getByLabel("Rows"));
  for (const rows of [8, 9]) {
    await page.mouse.click(x + width - 18, y + height / 2 - 4);
    await expect(user.board).toHaveAccessibleName(`Board of ${rows} by 7 cells`);
    await expect(user.verdict).toContainText(/loop/);
  }
  await user.expectClues(`${Q7} ------- -------`);
});

test("the second half of a double click does not fall through to the board", async ({
  user,
  page,
}) => {
  await user.visit("play", blank(7));
  await user.press("i");
  await user.button("Shelf").click();
  const { x, y, width, height } = await boxOf(user.button("Untitled, 7 × 7"));
  const chromium = await page.context().newCDPSession(page);
  const [point, timestamp] = [{ x: x + width / 2, y: y + height / 2 }, Date.now() / 1000];
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await chromium.send("Input.dispatchMouseEvent", {
        type,
        ...point,
        button: "left",
        clickCount,
        timestamp,
      });
    }
  }
  await expect(user.dialog).toHaveCount(0);
  await expect(user.button("Undo")).toBeDisabled();
});

test("the middle of a cell, a post and the Back button draw nothing", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.click([0.5, 1.5]);
  await user.click([1, 1]);
  const chromium = await page.context().newCDPSession(page);
  const press = { ...(await user.pixel([0, 1.5])), button: "forward", clickCount: 1 } as const;
  // Forward is read as Back is, and has nowhere to take the page.
  await chromium.send("Input.dispatchMouseEvent", { type: "mousePressed", ...press });
  await chromium.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...press });
  await user.click([0.1, 0.4]);
  await expect(user.board.locator(".walls")).toHaveAttribute("d", "M0 0L1 0");
});

test.describe("fingers", () => {
  test.use(PHONE);

  /** Zooms in on the middle of a blank board of 20 by 20, with the Wall tool. */
  async function zoomIn(user: User) {
    await user.visit("play", blank(20));
    await user.button("Zoom in").tap();
    await user.button("Zoom in").tap();
    return boxOf(user.board);
  }

  test("a size is typed, and Clear is still under the finger", async ({ user, page }) => {
    await user.visit("compose", Q7);
    await page.getByLabel("Rows").fill("2");
    await user.button("Clear").tap();
    await user.expectClues("------- -------");
  });

  test("a line that is dragged past the frame stops there", async ({ user }) => {
    const frame = await zoomIn(user);
    await user.touch([[10, 10]], [[19, 10]]);
    await expect(user.verdict).toContainText("5 walls");
    expect((await user.pixel([15, 10])).y).toBeLessThan(frame.y + frame.height);
    expect((await user.pixel([16, 10])).y).toBeGreaterThan(frame.y + frame.height);
  });

  test("a pinch with one finger off the board draws nothing", async ({ user }) => {
    await user.visit("play", blank(7));
    const { x, y } = await boxOf(user.board);
    const off = { x: x + 200, y: y - 10 };
    await user.touch([[3, 3]], [[3, 3], off], [[6, 3], off]);
    await user.touch([off], [off, [3, 4]], [off, [6, 4]]);
    await user.touch([[0, 0.5]]);
    await expect(user.board.locator(".walls")).toHaveAttribute("d", "M0 0L1 0");
  });

  test("two fingers side by side pan to the very edge", async ({ user }) => {
    const frame = await zoomIn(user);
    const moments = Array.from({ length: 27 }, (_, step) =>
      [10, 70].map((x) => ({ x: frame.x + x + 10 * step, y: frame.y + 100 })),
    );
    await user.touch(...moments);
    await expect.poll(async () => (await user.pixel([0, 0])).x).toBeGreaterThan(frame.x + 20);
    await user.expectDrawn(".walls", 0);
  });

  test("choosing a tool puts the hand away", async ({ user }) => {
    await zoomIn(user);
    const [hand, wall] = [user.button("Drag to move the board"), user.button(/^Wall/)];
    await hand.tap();
    await expect(wall).toHaveAttribute("aria-pressed", "false");
    await wall.tap();
    await expect(hand).toHaveAttribute("aria-pressed", "false");
    await user.touch([[10, 10]], [[10, 12]]);
    await user.expectDrawn(".walls", 2);
  });

  test("where cells are too small to aim at, a tap zooms in", async ({ user }) => {
    await user.visit("play", blank(50));
    await user.touch([[20, 20]], [[20, 30]]);
    await user.touch([[40, 40.5]]);
    await expect(user.button("Zoom out")).toBeEnabled();
    await user.touch([[40, 41.5]]);
    await expect(user.board.locator(".walls")).toHaveAttribute("d", "M41 40L42 40");
  });
});
