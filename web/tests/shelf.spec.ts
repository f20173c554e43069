// Every board is kept, and opening one never replaces another.

import { P7, P7_ROWS, PLUS, Q7, TRIO } from "./boards.ts";
import { expect, test, User } from "./user.ts";

const FOUR = "# One\n33\n--\n\n# Two\n3-3\n\n# Three\n22\n22\n\n# Four\n4-";

test("Undo stays within a board, and opening a puzzle again resumes it", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.click([0, 0.5]);
  await user.paste(`https://puzz.link/p?${P7}`);
  await user.expectClues(P7_ROWS);
  await user.click([0, 1.5]);
  await user.press(Array(6).fill("Control+z").join(" "));
  await user.expectDrawn(".walls", 0);
  await user.drag([7, 0], [7, 2]);
  await user.expectClues(P7_ROWS);
  await user.paste(TRIO);
  await user.expectClues(TRIO);
  await user.expectDrawn(".walls", 1);
  await page.goto(`${user.url}#play/${P7}`);
  await user.expectClues(P7_ROWS);
  await user.expectDrawn(".walls", 2);
  await expect(await user.cards()).toHaveCount(2);
});

test("an address in a second tab, or Share to Play, leaves the work in hand", async ({ user }) => {
  await user.visit("play", TRIO);
  await user.click([0, 0.5]);
  const other = await user.otherTab();
  await other.visit("compose", Q7);
  await other.button("Share").click();
  await other.dialog.getByRole("link", { name: "Play" }).click();
  await expect(other.button("Hint")).toBeVisible();
  await other.expectClues(Q7);
  await expect(await user.cards()).toHaveCount(3);
  await user.press("Escape");
  await user.page.reload();
  await user.expectClues(TRIO);
  await user.expectDrawn(".walls", 1);
  await other.page.goBack();
  await expect(other.verdict).toContainText("One loop");
});

test("text that happens to be a board is refused, or announced and undone", async ({ user }) => {
  await user.visit("compose", Q7);
  await user.paste("2024");
  await expect(user.notices).toContainText("Opened a board of 1 × 4.");
  await user.button("Undo opening").click();
  await user.expectClues(Q7);
  await user.drop("Notes\n-----\n", "notes.md");
  await expect(user.notices).toContainText(/notes\.md: line 2.*underline/);
  await user.expectClues(Q7);
  await expect(await user.cards()).toHaveCount(1);
});

test("a resize to the largest board can be undone after a reload", async ({ user, page }) => {
  await user.visit("compose", Q7);
  for (const side of ["Rows", "Columns"]) {
    await page.getByLabel(side).fill("512");
    await user.press("Enter");
  }
  await page.reload();
  await expect(user.board).toHaveAccessibleName("Board of 512 by 512 cells");
  await user.press("Control+z Control+z");
  await user.expectClues(Q7);
});

test("rows and columns that come back bring their clues, until the board is cleared", async ({
  user,
  page,
}) => {
  const step = (side: string, key: string) => page.getByLabel(side).press(`Arrow${key}`);
  await user.visit("compose", "12 30");
  await step("Rows", "Down");
  await step("Columns", "Down");
  await user.type([0, 0], "4");
  await page.reload();
  await step("Rows", "Up");
  await user.expectClues("4 3");
  await step("Columns", "Up");
  await user.expectClues("42 30");
  await step("Rows", "Down");
  await user.button("Clear").click();
  await step("Rows", "Up");
  await user.expectClues("-- --");
});

test("a file's boards stay a group, each with its own edits", async ({ user, page }) => {
  const pager = page.locator(".label");
  await user.visit("compose");
  await user.drop(FOUR, "week.txt");
  await user.button("Next board").click();
  await user.type([0, 1], "2");
  await page.reload();
  await user.goTo("Play");
  await user.goTo("Compose");
  await user.paste("hello");
  await expect(user.notices).toContainText("That could not be read.");
  await user.expectClues("323");
  await user.press("Control+z Control+z Control+y");
  await expect(pager).toContainText("Board 2 of 4");
  await user.button("Previous board").click();
  await user.expectClues("33 --");
  await user.button("Previous board").click();
  await expect(pager).toContainText("Board 4 of 4");

  await user.drop(FOUR, "week.txt");
  await expect(user.notices).toContainText("Opened 4 boards.");
  await user.button("Shelf").click();
  const cards = user.dialog.getByRole("region", { name: "week.txt" }).getByRole("listitem");
  await expect(cards.locator("strong")).toHaveText(["One", "Two", "Three", "Four"]);
  await user.button("Two").click();
  await user.expectClues("323");
});

test("the shelf shows a thumbnail, the progress and the time spent", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.drag([0, 0], [0, 3], [1, 3], [1, 0], [0, 0]);
  await user.visit("play", PLUS);
  await user.title.fill("Plus <b>");
  await user.press("Enter");
  // Two minutes' thought, and then an hour away, which counts as five.
  for (const minutes of [2, 60]) {
    await page.evaluate((millis) => {
      const now = Date.now;
      Date.now = () => now() + millis;
    }, minutes * 60_000);
    await user.click(minutes === 2 ? [0, 1.5] : [0.5, 1]);
  }
  const cards = await user.cards();
  await expect(cards).toHaveText([/Plus <b>1 of 12 clues Play · 7 min/, /Untitled, 1 × 3Solved/]);
  await expect(cards.first().locator(".walls")).toHaveAttribute("d", "M1 0L2 0M1 0L1 1");
});

test("deleting can be undone, at once or later", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.click([0, 0.5]);
  await user.drop(FOUR.replace("3-3", "3--3"), "week.txt");
  await expect(user.title).toHaveValue("One");
  const cards = await user.cards();
  await user.button("Delete Four").click();
  await user.button("Bring back Four").click();
  await user.button("Delete all of week.txt").click();
  await expect(cards.filter({ hasText: "Deleted" })).toHaveCount(4);
  await user.button("Delete Untitled, 1 × 3").click();
  await user.press("Escape");
  await expect(user.title).toHaveValue("Easy, 7 × 7");

  await page.reload();
  await user.button("Shelf").click();
  await user.button("Bring back Untitled, 1 × 3").click();
  await user.button("Delete for good").click();
  await expect(user.button("One")).toHaveCount(0);
  await user.button("Untitled, 1 × 3").click();
  await user.expectDrawn(".walls", 1);
});

test("the shelf moves to another browser as one file, and replaces nothing there", async ({
  user,
  browser,
}) => {
  await user.visit("compose");
  await user.drop(FOUR, "week.txt");
  await expect(user.title).toHaveValue("One");
  await user.visit("play", TRIO);
  await user.click([0, 0.5]);
  await user.button("Set a checkpoint").click();
  await user.click([0, 1.5]);
  await user.button("Shelf").click();
  const file = await user.download("Export");

  const friend = new User(await browser.newPage(), user.url);
  await friend.visit("play");
  await friend.drop(file, "shelf.json");
  await expect(friend.notices).toContainText("Added 5 boards to the shelf.");
  await friend.takeFromShelf("Untitled, 1 × 3");
  await friend.expectDrawn(".walls", 2);
  await expect(friend.button("Go back to checkpoint 1")).toBeVisible();
  await friend.button("Undo").click();
  await friend.expectDrawn(".walls", 1);

  const cards = await friend.cards();
  for (const [text, outcome] of [
    [
      `${file}`.replace('"3-3"', '"3-3","-"'),
      /^a\.json: board 1: work\.sheet: the rows of clues do not fit/,
    ],
    [`${file}`.replace('"version":3', '"version":4'), /^a\.json: the shelf is of version 4/],
    [TRIO, /^a\.json: this is no exported shelf/],
    [`${file}`, /^Added 1 board to the shelf\. It had 4 boards already\.$/],
    [`${file}`, /^Added 0 boards/],
  ] as const) {
    const picked = { name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await friend.dialog.locator("input").setInputFiles(picked);
    await expect(friend.dialog.getByRole("alert")).toHaveText(outcome);
  }
  await expect(cards).toHaveCount(6);
  await friend.page.close();
});

test("the address bar names the board on show", async ({ user, page }) => {
  const expectAddress = (fragment: string) =>
    expect.poll(() => page.evaluate(() => location.hash)).toBe(`#${fragment}`);
  await user.visit("play", TRIO);
  await expectAddress("play/slither/3/1/8d");
  await user.visit("compose", "3- --");
  await user.type([0, 1], "2");
  await expectAddress("compose/slither/2/2/3c");
  await user.button("New board").click();
  await expectAddress("compose/slither/2/2/j");
  await user.goTo("Play");
  await expectAddress("play/slither/3/1/8d");
});

test("a title is edited, and the edit undone", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.title.pressSequentially("Wix 3");
  await user.click([0, 0.5]);
  await page.reload();
  await expect(user.title).toHaveValue("Wix 3");
  await user.press("Control+z Control+z");
  await expect(user.title).toHaveValue("");
});
