// No one sees a solution without asking, and whoever asks gets all of it.

import { P7, P7_ROWS, Q7, Q7_DRAFT, TRIO } from "./boards.ts";
import { expect, test, User } from "./user.ts";

/** The names of the board's layers that a printout has, besides the grid and the clues. */
async function printed({ page, board }: User): Promise<string[]> {
  await page.emulateMedia({ media: "print" });
  await expect(board.locator(".clues")).toBeVisible();
  await expect(page.locator("button:visible, input:visible")).toHaveCount(0);
  const layers = await board
    .locator(".layers > *")
    .evaluateAll((layers) =>
      layers
        .filter((layer) => getComputedStyle(layer).display !== "none")
        .map((layer) => layer.classList[0] ?? ""),
    );
  await page.emulateMedia({ media: "screen" });
  return layers;
}

test("a printout from Compose has the clues, and the solution only by choice", async ({
  user,
  page,
}) => {
  await user.visit("compose", Q7_DRAFT);
  await expect(user.board.locator(".proposal").first()).toBeAttached();
  expect(await printed(user)).toEqual([]);
  await user.visit("compose", Q7);
  await expect(user.verdict).toContainText("One loop");
  await user.button("Share").click();
  const printing = await page.evaluateHandle(() => ({
    done: new Promise((done) => addEventListener("beforeprint", done)),
  }));
  await user.button("Print").click();
  await printing.evaluate(({ done }) => done);
  expect(await printed(user)).toEqual([]);
  const bare = await user.download("SVG");
  await page.getByLabel("Include the solution").check();
  expect(await printed(user)).toEqual(["fence"]);
  expect(`${await user.download("SVG")}`).not.toBe(`${bare}`);
  await user.press("Escape");
  await user.expectDrawn(".fence .rail", 1);
  expect(await printed(user)).toEqual([]);
});

test("Compose shares an address for Play, and its own address hides the loop", async ({
  user,
  page,
  browser,
}) => {
  await user.visit("compose", Q7_DRAFT);
  await user.button("Accept the repair").click();
  await user.expectDrawn(".fence .rail", 1);
  const clues = await user.clues();
  await user.button("Share").click();
  const field = page.getByLabel("The board’s address");
  await expect(field).toHaveValue(/#play\/slither\/7\/7\//);
  const address = (await field.inputValue()).replace("#play", "#compose");
  await expect(page).toHaveURL(address);

  const friend = new User(await browser.newPage(), user.url);
  await friend.page.goto(address);
  await friend.expectClues(clues);
  await expect(friend.button("Show the loop")).toBeVisible();
  await expect(friend.verdict).toContainText("One loop");
  // Nor does a stray key bring out the walls that all loops share.
  await friend.press("Space");
  await friend.page.reload();
  await expect(friend.button("Show the loop")).toBeVisible();
  await friend.expectDrawn(".layers path", 0);
  await friend.page.close();
});

test("a puzzle pasted on the first screen can be played unspoiled", async ({ user, page }) => {
  await user.visit();
  await page.getByLabel("Show why").check();
  await user.paste(`https://puzz.link/p?${P7}`);
  await expect(user.verdict).toContainText("56 walls Proved longest");
  await expect(user.button("Show the loop")).toBeVisible();
  await user.expectDrawn(".layers path", 0);
  await user.button("Play it").click();
  await expect(user.verdict).toContainText("0 walls");
  await user.expectClues(P7_ROWS);
  await page.goBack();
  await user.button("Show the loop").click();
  await user.expectDrawn(".fence .rail", 1);
});

test("a reload during Draw my own shows the drawing, and not the best", async ({ user, page }) => {
  await user.visit("longest", "32- ---");
  await user.button("Draw my own").click();
  await user.drag([1, 0], [0, 0], [0, 1]);
  await page.reload();
  await expect(user.verdict).toContainText("2 walls Still open");
  await user.expectDrawn(".walls", 2);
  await user.expectDrawn(".rail", 0);
});

test("the longest fence leaves with its length and its proof, and comes back", async ({
  user,
  page,
}) => {
  await user.visit("longest", "32- ---");
  await user.expectDrawn(".fence .rail", 1);
  await user.button("Share").click();
  expect(`${await user.download("SVG")}`).toContain("10 walls, proved longest");
  await page.getByLabel("As text, in the format").selectOption("json");
  const text = page.getByLabel("The board as text");
  await expect(text).toHaveValue(/"loop"/);
  const json = await text.inputValue();
  expect(JSON.parse(json)).toMatchObject({ status: "optimal", length: 10, bound: 10 });
  await user.press("Escape");
  await user.paste(json);
  await expect(user.verdict).toContainText("10 walls Longest possible");
  await user.expectDrawn(".fence .rail", 1);

  await user.goTo("Play");
  await user.paste(json);
  await user.expectClues("32- ---");
  await user.expectDrawn(".layers path", 0);
  await user.button("Go back to the file’s loop").click();
  await expect(user.verdict).toContainText("Solved! 10 walls");
});

test("Share includes the marks by choice, and they replace no one's own", async ({
  user,
  page,
}) => {
  await user.visit("play", TRIO);
  await user.drag([0, 0], [0, 2]);
  await user.click([0.5, 1], "right");
  await user.button("Share").click();
  const field = page.getByLabel("The board’s address");
  await expect(field).toHaveValue(`${user.url}#play/slither/3/1/8d`);
  await page.getByLabel("Include my marks").check();
  await expect(field).toHaveValue(/#play\/pzprv3/);
  const address = await field.inputValue();
  await user.press("Escape");
  await user.click([1, 2.5]);
  await user.expectDrawn(".walls", 3);

  await page.goto(address);
  await user.expectDrawn(".walls", 2);
  await user.expectDrawn(".crosses", 1);
  await expect(page).toHaveURL(/#play\/slither/);
  await page.goBack();
  await user.expectDrawn(".walls", 3);
  await expect(await user.cards()).toHaveCount(2);
});
