import { expect, PHONE, test } from "./user.ts";

test("the reasons are shown when asked for, and follow the clues", async ({ user, page }) => {
  const panel = page.getByRole("region", { name: "Why" });
  await user.visit("longest", "-1- 1-- ---");
  await expect(user.verdict).toContainText("14 walls Proved longest");
  await user.expectDrawn(".why path", 0);
  await page.getByLabel("Show why").check();
  await expect(panel.getByRole("listitem")).toHaveText([
    /^A Every loop misses at least 1 of the posts at .*the 1 at row\s2, column\s1\.$/,
  ]);
  await expect(panel).toContainText("So no loop has more than 14 walls.");
  await expect(user.board.locator(".letters text")).toHaveText(["A", "A"]);
  await user.expectDrawn(".why .cause", 2);

  await user.paste("0---\n----\n---0");
  await expect(panel.getByRole("listitem")).toHaveCount(2);
  await expect(user.board.locator(".letters text")).toHaveCount(0);
  await user.expectDrawn(".why .forced", 6);
  const second = panel.getByRole("button", { name: /the 0 at row\s3, column\s4/ });
  await second.click();
  await user.expectDrawn(".why .forced", 3);
  await user.expectDrawn(".why .cause", 1);
  await second.click();
  await user.expectDrawn(".why .cause", 2);
  await page.getByLabel("Show why").uncheck();
  await user.expectDrawn(".why path", 0);
});

test("with no fence, the clues that conflict are ringed", async ({ user, page }) => {
  await user.visit("longest", "03-- ---- --2-");
  await page.getByLabel("Show why").check();
  await expect(page.getByRole("region", { name: "Why" })).toContainText(
    "No loop meets the 0 at row 1, column 1 and the 3 at row 1, column 2 together.",
  );
  await user.expectDrawn(".why .fault", 2);
});

test("it says so where the reason is too large to draw", async ({ user, page }) => {
  const range = [...Array(12).keys()];
  const rows = range.map((row) => range.map((col) => ((2 * row + col) % 5 ? "-" : "1")).join(""));
  await user.visit("longest", rows.join(" "));
  await page.getByLabel("Show why").check();
  await expect(page.getByRole("region", { name: "Why" })).toContainText(
    "no reason was found that is small enough to draw",
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("choosing a reason brings the board back into sight", async ({ user, page }) => {
    await user.visit("longest", "-1-- 1--- ---- -1-0");
    await page.getByLabel("Show why").check();
    const group = user.button(/^A Every loop misses/);
    await group.scrollIntoViewIfNeeded();
    await expect(user.board).not.toBeInViewport({ ratio: 0.9 });
    await group.tap();
    await expect(user.board).toBeInViewport({ ratio: 0.9 });
    await user.expectDrawn(".why .cause", 4);
  });
});
