// Boards that are no rectangle of squares.

import { TILINGS } from "../src/engine/protocol.ts";
import { contains } from "../src/geometry/point.ts";
import { CELL, POST, WALL } from "../src/geometry/spot.ts";
import { geometryOf } from "../src/model/sheet.ts";
import { ask, startLibrary } from "./library.ts";
import { cell, middleOf, PAIR, post, shared, sheetOf, tiled, visitMap } from "./maps.ts";
import { expect, PHONE, test, User } from "./user.ts";

test.beforeAll(startLibrary);

/** A cell like a U, whose corners' mean lies outside it, and the square that it holds. */
const BENT = JSON.stringify({
  posts: [0, 1, 2, 3]
    .flatMap((x) => [0, 2, 3].map((y) => [x * 1e6, y * 1e6]))
    .filter((_, at) => ![1, 5, 8, 10].includes(at)),
  cells: [
    [0, 2, 3, 5, 4, 6, 7, 1],
    [2, 4, 5, 3],
  ],
  clues: [null, null],
});

test("on every tiling, each place is the one nearest to its own middle", () => {
  expect(() => tiled("?", 1, 1)).toThrow(TILINGS.join(", "));
  for (const sheet of [...TILINGS.map((name) => tiled(name, 3, 4)), sheetOf(BENT)]) {
    const geometry = geometryOf(sheet);
    for (const sort of [CELL, POST, WALL] as const) {
      const places = geometry.all(sort);
      expect(places.map((it) => geometry.nearest(geometry.middle(it), sort))).toEqual(places);
    }
    const cells = geometry.all(CELL);
    expect(cells.every((it) => contains(geometry.outline(it), geometry.middle(it)))).toBe(true);
    expect(geometry.all(POST).length - geometry.all(WALL).length + cells.length).toBe(1);
  }
});

test("a map is played with the mouse, and a broken rule is pointed at by its letter", async ({
  user,
}) => {
  const sheet = sheetOf(PAIR);
  const at = (number: number) => middleOf(sheet, post(number));
  await visitMap(user, "play", sheet);
  await expect(user.board).toHaveAccessibleName("Board of 2 cells");
  await user.drag(at(0), at(1), at(3), at(2), at(1));
  await expect(user.verdict).toContainText(/broken rule.*post a/i);
  await expect(user.board.locator(".labels text").first()).toHaveText("a");
  await expect(user.page.locator(".key-to-labels")).toContainText("a is post 1.");
  await user.button("Find my mistake").click();
  await user.button("Erase them").click();
  await user.click(middleOf(sheet, geometryOf(sheet).between(post(0), post(2)) ?? 0));
  await expect(user.verdict).toContainText("Solved! 3 walls");
});

test("the keys reach all six walls of a post, and say where they are", async ({ user, page }) => {
  const sheet = tiled("triangles", 2, 2);
  const geometry = geometryOf(sheet);
  const hub = geometry.all(POST).findIndex((it) => geometry.wallsOf(it).length === 6);
  await visitMap(user, "play", sheet);
  for (let step = 0; step < hub; step++) await user.press("n");
  const words = page.locator(".whereabouts");
  await expect(words).toHaveText(
    `Post ${hub}, ways up right, right, down right, down left, left and up left`,
  );
  await user.press("x q");
  await expect(words).toContainText("facing up left");
  await user.click(middleOf(sheet, post(hub)));
  for (let turns = 1; turns <= 6; turns++) {
    await user.press(`${"e ".repeat(turns)}Space`);
    await user.click(middleOf(sheet, post(hub)));
  }
  await user.expectDrawn(".crosses", 6);
  await user.press("w Shift+ArrowRight");
  await expect(words).toContainText("wall left");
});

test("clues of two digits are typed, and none that is too large", async ({ user, page }) => {
  await user.visit("compose", "--");
  await page.getByLabel("Tiling").selectOption("dodecagons");
  await page.getByLabel("Rows").fill("2");
  await user.press("Enter");
  await expect(user.title).toHaveAttribute("placeholder", "Slitherlink, 2 × 2 (Dodecagons)");
  const sides = tiled("dodecagons", 2, 2).map?.cells.map(({ length }) => length);
  expect(sides).toEqual([12, 12, 3, 12, 3, 12]);
  await user.board.focus();
  await page.keyboard.type("1214");
  await expect(user.notices).toContainText("A cell of 3 sides cannot have the clue 4.");
  await page.keyboard.type("31 210");
  expect((await shared(user)).clues).toEqual([12, 1, 3, 1, 2, 10]);
  await expect(user.board.locator(".clues")).toContainText("121");
});

test("a tiling keeps its clues through other sizes and tilings, and in its address", async ({
  user,
  page,
}) => {
  await user.visit("longest/3x3t2:6h");
  await expect(user.verdict).toContainText("6 walls Proved longest");
  await expect(page.getByLabel("Tiling")).toHaveValue("hexagons");
  await page.getByLabel("Tiling").selectOption("squares");
  await expect(user.verdict).toContainText("16 walls");
  await page.getByLabel("Tiling").selectOption("hexagons");
  await page.getByLabel("Columns").fill("4");
  await user.press("Enter");
  await expect(page).toHaveURL(/#longest\/4x3t2:6k$/);
  await page.reload();
  for (let moves = 0; moves < 3; moves++) await user.button("Undo").click();
  await expect(page).toHaveURL(/#longest\/3x3t2:6h$/);
});

test("cells are cut away and put back, and the ring is shared, kept and drawn", async ({
  user,
  page,
  browser,
}) => {
  await user.visit("longest", "--- --- --2");
  await user.button(/^Cut cells away/).click();
  await user.drag([0.5, 0.5], [0.5, 1.5], [1.5, 1.5]);
  await expect(user.board).toHaveAccessibleName("Board of 3 by 3 cells, 3 cut away");
  await user.click([0.5, 1.5]);
  await expect(user.verdict).toContainText(/14 walls Proved longest.*1 of the 15 posts/);
  const { cells, clues, loop } = await shared(user);
  expect([cells.length, clues.at(-1), loop.length]).toEqual([7, 2, 14]);
  await user.button("Share").click();
  expect(`${await user.download("SVG")}`).toContain("14 walls, proved longest");
  const address = page.getByLabel("The board’s address");
  await expect(address).toHaveValue(/#longest\/packed\/[\w-]+$/);
  const link = await address.inputValue();

  const friend = new User(await browser.newPage(), user.url);
  await friend.page.goto(link);
  await expect(friend.board).toHaveAccessibleName("Board of 7 cells");
  await expect(friend.verdict).toContainText("14 walls Proved longest");
  await friend.paste(link.slice(0, -9));
  await expect(friend.notices).toContainText("cut short or damaged");
  await friend.page.close();

  await page.reload();
  await user.type([1, 1], "0");
  await expect(user.board).toHaveAccessibleName("Board of 3 by 3 cells, 1 cut away");
  await user.expectClues("--- -0- --2");
});

test("a map that is wrong gets an error that names the cell", async ({ user }) => {
  await user.visit("play");
  await user.paste(PAIR.replace("[3,null]", "[3,4]"));
  await expect(user.notices).toContainText("cell 1");
  await user.paste("7x7t11:G1,2,3_a");
  await expect(user.notices).toContainText("Penrose");
});

test("a draft's conflict and its repair are named by letters on the map", async ({
  user,
  page,
}) => {
  await visitMap(user, "compose", sheetOf(PAIR.replace("[3,null]", "[3,3]")));
  await expect(page.getByLabel("Conflicts")).toContainText("the 3 at cell A and the 3 at cell B");
  await expect(user.board.locator(".labels text")).toHaveText(["A", "B"]);
  const middles = (texts: Element[]) =>
    texts
      .map((it) => it.getBoundingClientRect())
      .map((it) => [it.x + it.width / 2, it.y + it.height / 2]);
  await expect(user.board.locator(".proposal").first()).toBeAttached();
  const proposals = await user.board.locator(".proposal circle").evaluateAll(middles);
  const { width = 0 } = (await user.board.locator(".proposal").first().boundingBox()) ?? {};
  for (const [x = 0, y = 0] of await user.board.locator(".labels text").evaluateAll(middles)) {
    for (const [u = 0, v = 0] of proposals) expect(Math.hypot(x - u, y - v)).toBeGreaterThan(width);
  }
  await user.button("Accept the repair").click();
  await expect(user.verdict).toContainText("One loop");
});

test("clues are generated round a gap, but not to a symmetry that the board lacks", async ({
  user,
  page,
}) => {
  await user.visit("compose/4x4t2:p");
  await user.press("n n n n n c Space c");
  await page.getByLabel("Symmetry").selectOption("Mirror");
  await user.button("Generate").click();
  await expect(user.notices).toContainText("lacks the symmetry `mirror`");
  await page.getByLabel("Symmetry").selectOption("None");
  await page.getByLabel("Grade").selectOption("Easy");
  await user.button("Generate").click();
  await expect(user.verdict).toContainText(/One loop.*Its grade is easy/);
  await expect(user.notices).toBeEmpty();
  await expect(user.board).toHaveAccessibleName("Board of 15 cells, Hexagons");
});

test("a new puzzle on a tiling is explained by letters", async ({ user, page }) => {
  await user.visit("play");
  await page.getByLabel("Tiling").selectOption("cairo");
  await page.getByRole("combobox", { name: "Size" }).selectOption("5");
  await user.button("New puzzle").click();
  await expect(user.board).toHaveAccessibleName(/cells, Cairo$/);
  const hint = ask("hint", { sheet: sheetOf(JSON.stringify(await shared(user))) });
  const step = hint.status === "hint" ? hint.steps[0] : undefined;
  await user.button("Hint").click();
  await expect(user.board.locator(".labels text")).toHaveCount(1);
  await user.button("Tell me why").click();
  await expect(user.advice).toContainText(step?.text ?? "a step");
  await expect(user.board.locator(".labels text")).toHaveText(
    step?.labels.map(([, text]) => text) ?? [],
  );
  await user.button("Draw it").click();
  await user.expectDrawn(".mark path", (step?.marks.length ?? 0) + (step?.given.marks.length ?? 0));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger cuts a cell away and writes a clue, and the fence follows", async ({ user }) => {
    const sheet = sheetOf(PAIR.replace("[3,null]", "[null,null]"));
    await visitMap(user, "longest", sheet);
    await expect(user.verdict).toContainText("4 walls Proved longest");
    await user.button(/^Cut cells away/).tap();
    await user.touch([middleOf(sheet, cell(1))]);
    await expect(user.verdict).toContainText("3 walls Proved longest");
    await user.button(/^Cut cells away/).tap();
    await user.touch([middleOf(sheet, cell(0))]);
    await user.button("2").tap();
    await expect(user.verdict).toContainText("No fence");
  });

  test("a finger draws round a hexagon, and the shelf exports it", async ({ user, browser }) => {
    const sheet = sheetOf("3x3t2:d6d");
    await visitMap(user, "play", sheet);
    const corners = geometryOf(sheet).plan.postsOf(cell(4));
    await user.touch(...[...corners, ...corners.slice(0, 1)].map((it) => [middleOf(sheet, it)]));
    await expect(user.verdict).toContainText("Solved! 6 walls");
    await user.button("Shelf").click();
    const file = await user.download("Export");
    const friend = new User(await browser.newPage(), user.url);
    await friend.visit("play");
    await friend.drop(`${file}`.replace('"cells":[[0,', '"cells":[[999,'));
    await expect(friend.notices).toContainText("a cell has a post that the map lacks");
    await friend.drop(file);
    await friend.takeFromShelf("Untitled, 3 × 3 (Hexagons)");
    await expect(friend.verdict).toContainText("Solved! 6 walls");
    await friend.page.close();
  });
});
