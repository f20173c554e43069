// Work that must survive: a reload, another tab, a damaged save, and the loss of the network.

import { expect, test, User } from "./user.ts";

const KEY = "zombie-fences:play";

test("each screen's work survives a reload, with its history", async ({ user, page }) => {
  await user.visit("compose", "33 --");
  await user.visit("play", "3-3");
  await user.drag([0, 0], [0, 2]);
  await user.button("Set a checkpoint").click();
  await user.click([1, 0.5]);
  await page.reload();
  await expect(user.verdict).toContainText("3 walls");
  await expect(user.button("Go back to checkpoint 1")).toBeVisible();
  await user.button("Undo").click();
  await expect(user.verdict).toContainText("2 walls");
  await page.getByRole("link", { name: "Compose" }).click();
  await user.expectClues("33 --");
});

test("two tabs keep to the same work", async ({ user, context }) => {
  await user.visit("play", "3-3");
  const other = new User(await context.newPage(), user.url);
  await other.visit("play");
  await other.expectClues("3-3");
  await other.click([0, 0.5]);
  await user.expectDrawn(".walls", 1);
});

const sheet = (clues: string[], marks: unknown[] = []) => ({ clues, title: null, marks });
const save = (fields: object) =>
  JSON.stringify({
    version: 1,
    sheet: sheet(["3-3"]),
    past: [],
    future: [],
    checkpoints: [],
    ...fields,
  });

/** Leaves a save behind, as an earlier visit would. */
async function plant({ page, url }: User, text: string): Promise<void> {
  await page.goto(`${url}#longest`);
  await page.evaluate(({ key, text }) => localStorage.setItem(key, text), { key: KEY, text });
  await page.goto("about:blank");
}

test("a save of version 1 is read", async ({ user }) => {
  await plant(user, save({ sheet: sheet(["3-3"], [[4, "wall"]]) }));
  await user.visit("play");
  await user.expectClues("3-3");
  await expect(user.board.locator(".walls")).toHaveAttribute("d", "M1 0h1");
});

for (const [damage, text] of Object.entries({
  "cut short": save({}).slice(0, 40),
  "from a newer page": save({ version: 2 }),
  "with ragged rows": save({ sheet: sheet(["3-3", "-"]) }),
  "with a mark off the board": save({ sheet: sheet(["3-3"], [[400, "wall"]]) }),
})) {
  test(`a save ${damage} is set aside`, async ({ user, page }) => {
    await plant(user, text);
    await user.visit("play");
    await expect(user.notices).toContainText("It has been set aside.");
    expect((await user.download("Download it")).toString()).toBe(text);
    await user.click([0, 0.5]);
    await page.reload();
    await expect(user.verdict).toContainText("1 wall");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("with no room to set a damaged save aside, it stays where it is", async ({ user, page }) => {
  await plant(user, "x".repeat(3_000_000));
  await user.visit("play");
  await user.click([0, 0.5]);
  await expect(user.verdict).toContainText("1 wall");
  await expect(user.notices).toContainText("This browser is not saving your work.");
  await page.reload();
  expect(await page.evaluate((key) => localStorage.getItem(key)?.length, KEY)).toBe(3_000_000);
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page works with its host gone", async ({ user, page, host, context }) => {
    await user.visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    await context.setOffline(true);
    await page.goto("about:blank");
    await user.visit("longest", "22 22");
    await expect(user.verdict).toContainText("8 walls Proved longest");
    await page.goto(`${user.url}index.html?from=home#compose/slither/3/1/3g3`);
    await expect(user.verdict).toContainText("Unique");
  });
});
