import { blank, Q7_DRAFT } from "./boards.ts";
import { expect, test } from "./user.ts";

test("a draft goes from several loops to a graded puzzle, and on to Play", async ({
  user,
  page,
}) => {
  await user.visit("compose", "3-- ---");
  await user.type([0, 1], "2");
  await user.title.fill("Tuesday");
  await user.press("Enter");
  await expect(user.verdict).toContainText("Several loops Not unique There are 6.");
  await expect(page.getByText("How many loops use each wall")).toBeVisible();
  await expect(user.board.locator(".heat").first()).toBeAttached();
  await user.button("Accept the repair").click();
  await expect(user.verdict).toContainText(
    /One loop Unique .* Its grade is (easy|medium|hard|expert), with a score of [1-4]\d\d/,
  );
  await user.expectDrawn(".heat", 0);
  const puzzle = await user.clues();
  expect(puzzle).toMatch(/^32/);
  await user.button("Share").click();
  await page.getByRole("dialog").getByRole("link", { name: "Play" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Find the loop");
  await user.expectClues(puzzle);
  await expect(user.title).toHaveValue("Tuesday");
});

test("clues are generated to a score, a style and a symmetry, as one move", async ({
  user,
  page,
}) => {
  await user.visit("compose", Q7_DRAFT);
  await page.getByLabel("Grade").selectOption("Medium");
  await page.getByLabel("Symmetry").selectOption("Mirror");
  await page.getByText("Score, style and series").click();
  await page.getByLabel("Score").selectOption("230");
  await page.getByLabel("Cells with a clue").selectOption("60%");
  await user.button("Generate").click();
  await expect(user.verdict).toContainText(/medium, with a score of (22[5-9]|23[0-5])/);
  await expect(page.getByText("It meets the aim as it is.")).toBeVisible();
  const places = (await user.clues()).replace(/\d/g, "#").split(" ");
  expect(places.map((row) => [...row].reverse().join(""))).toEqual(places);
  expect(Math.abs(places.join("").replaceAll("-", "").length - 0.6 * 49)).toBeLessThan(2);
  await user.button("Undo").click();
  await user.expectClues(Q7_DRAFT);
});

test("a series rises, and leaves the draft on the shelf", async ({ user, page }) => {
  await user.visit("compose", Q7_DRAFT);
  await page.getByText("Score, style and series").click();
  await page.getByLabel("How many").selectOption("5, rising");
  await user.button("Generate").click();
  const scores = [];
  for (let place = 1; place <= 5; place++) {
    await expect(page.getByText(`Board ${place} of 5`)).toBeVisible();
    const score = (await user.title.inputValue()).slice(-3);
    await expect(user.verdict).toContainText(`with a score of ${score}`);
    scores.push(Number(score));
    await user.button("Next board").click();
  }
  expect(scores.toSorted()).toEqual(scores);
  expect([scores[0], scores[4]].map((score = 0) => Math.floor(score / 100))).toEqual([1, 3]);
  await user.takeFromShelf("Untitled, 7 × 7");
  await user.expectClues(Q7_DRAFT);
});

test("generating can be stopped", async ({ user, page }) => {
  await user.visit("play", blank(200));
  await page.getByLabel("Tiling").selectOption("As this board");
  await page.getByLabel("Grade").selectOption("Expert");
  await user.button("New puzzle").click();
  await user.button("Stop").click();
  await expect(user.button("New puzzle")).toBeFocused();
  await expect(user.notices).toBeEmpty();
});

test("the walls that all loops share stand apart from the loose ones", async ({ user }) => {
  // The rim, and the rim with its corners turned in.
  await user.visit("compose", "222 202 222");
  await expect(user.verdict).toContainText("There are 2. They all share 4 walls.");
  await user.expectDrawn(".walls", 4);
  await user.expectDrawn(".heat", 16);
});

test("clues that conflict are ringed, and mended with one click", async ({ user }) => {
  await user.visit("compose", "3-3 3-3");
  await expect(user.verdict).toContainText("No loop Impossible");
  await expect(user.board.locator(".fault.ring")).toBeAttached();
  await user.button("Accept the repair").click();
  await expect(user.verdict).toContainText("One loop");
  await user.button("Undo").click();
  await expect(user.verdict).toContainText("No loop");
});

test("a count that fits is given, and one that does not is owned up to", async ({ user, page }) => {
  await user.visit("compose", blank(5));
  await expect(user.verdict).toContainText("There are 1,222,363.");
  await user.visit("compose", blank(30));
  await expect(user.verdict).toContainText("They could not be counted in the time.");
  await expect(page.getByText(/^There was no time for the count/)).toBeVisible();
  await expect(user.button("Take longer")).toBeVisible();
});

test("every conflict of a large draft is ringed and named, with or without a repair", async ({
  user,
  page,
}) => {
  const rows = blank(20).split(" ");
  for (const row of [3, 15]) rows.splice(row, 2, "--03-0".padEnd(20, "-"), "---0".padEnd(20, "-"));
  await user.visit("compose", rows.join(" "));
  const conflicts = page.getByRole("region", { name: "Conflicts" }).getByRole("listitem");
  // A loaded machine may need it.
  await page.addLocatorHandler(user.button("Take longer"), (button) => button.click());
  await expect(conflicts).toHaveCount(2);
  await expect(conflicts.filter({ hasText: /the 3 at row\s4, column\s4/ })).toHaveCount(1);
  await expect(conflicts.filter({ hasText: /the 3 at row\s16, column\s4/ })).toHaveCount(1);
  const named = (await conflicts.allTextContents()).join().match(/ at row/g) ?? [];
  await user.expectDrawn(".fault.ring", named.length);
});

test("each proposed change is listed, however many there are", async ({ user, page }) => {
  await user.visit("compose", blank(5));
  await page.addLocatorHandler(user.button("Take longer"), (button) => button.click());
  const repair = page.getByRole("region", { name: "Repair" });
  await expect(repair).toBeVisible();
  const count = await user.board.locator(".proposal").count();
  await expect(repair.getByRole("heading")).toContainText(`${count} change`);
  await expect(repair.getByText(/^A \d at row \d, column \d$/)).toHaveCount(count);
});

test("one change is accepted alone, and the keyboard keeps its place", async ({ user }) => {
  await user.visit("compose", Q7_DRAFT);
  await user
    .button(/^Accept: /)
    .first()
    .press("Enter");
  await expect(user.board).toBeFocused();
  await expect(user.button(/^Accept: /)).toHaveCount(1);
  await user.button("Accept the repair").press("Enter");
  await expect(user.verdict).toContainText("One loop");
  await expect(user.button("Accept the repair")).toBeFocused();
});

test("a repair aims at a grade and a symmetry, and leaves a kept cell alone", async ({
  user,
  page,
}) => {
  await user.visit("compose", "3--2 ---- -1-- 2--3");
  const aim = page.getByRole("region", { name: "Aim" });
  await aim.getByLabel("Grade").selectOption("easy");
  await aim.getByLabel("Symmetry").selectOption("rotate");
  await user.type([0, 1], "Delete");
  await aim.getByText("What a repair keeps").click();
  await user.button("Keep this cell").click();
  await user.expectDrawn(".kept.ring", 1);
  await user.button("Another repair").click();
  await expect(page.getByRole("region", { name: "Repair" })).toContainText("unique and easy");
  await user.button("Accept the repair").click();
  await expect(user.verdict).toContainText("Its grade is easy");
  const places = (await user.clues()).replaceAll(" ", "").replace(/\d/g, "#");
  expect(places).toMatch(/^#-/);
  expect([...places].reverse().join("")).toBe(places);
});

test("an aim that cannot be met says why", async ({ user, page }) => {
  await user.visit("compose", "04 --");
  await page.getByText("What a repair keeps").click();
  await user.button("Keep every clue").click();
  await expect(page.getByText(/^No loop meets the kept clues at row 1, column 1/)).toBeVisible();
  await expect(user.button("Accept the repair")).toBeDisabled();
});

test("clues that are not needed are shown, and taken away", async ({ user, page }) => {
  await user.visit("compose", "41 1-");
  await user.button("Show the loop").click();
  await page.getByText("What a repair keeps").click();
  await page.getByLabel("Show the clues that are not needed").check();
  // Without the 4, a loop could also go round the blank.
  await expect(page.getByRole("region", { name: "Clues not needed" })).toContainText("2 clues");
  await user.button(/^Take away/).click();
  await expect(page.getByText("Every clue is needed")).toBeVisible();
  await expect(user.verdict).toContainText("One loop");
});
