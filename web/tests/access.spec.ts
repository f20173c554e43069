// The axe check, on every screen and dialog, in both themes and at both sizes.

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "./user.ts";

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual(
    [],
  );
}

for (const [name, options] of Object.entries({
  "light, on a desktop": { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", ...PHONE },
} as const)) {
  test.describe(name, () => {
    test.use(options);

    test("the screens pass axe", async ({ user, page }) => {
      await user.visit("longest");
      await user.paste("3\n222\n22");
      await expect(user.notices).toContainText("short row");
      await expectAccessible(page);
      await user.visit("longest", "-1-- 1--- ---- -1-0");
      await page.getByLabel("Show why").check();
      await user.button(/^A Every loop misses/).click();
      await expectAccessible(page);
      await user.visit("play", "3-3");
      await user.button("Set a checkpoint").click();
      await user.button("Hint").click();
      await expect(user.advice).toContainText("Look");
      await expectAccessible(page);
      await user.visit("longest/2x2t9:Ce");
      await user.button(/^Cut cells away/).click();
      await expectAccessible(page);
      await user.visit("compose", "32- ---");
      await expect(user.button(/^Accept/).first()).toBeVisible();
      await expectAccessible(page);
    });

    test("the dialogs pass axe", async ({ user, page }) => {
      await user.visit("play", "3-3");
      for (const dialog of ["Shelf", "Open", "Share", "Help"]) {
        await user.button(dialog).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectAccessible(page);
        await user.button("Close").click();
        await expect(user.button(dialog)).toBeFocused();
      }
    });
  });
}

test("the choice of theme is kept", async ({ user, page }) => {
  await user.visit();
  await user.button("Switch between light and dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(17, 22, 29)");
});

test("clues are typed with the keyboard alone, and the cursor is spoken", async ({
  user,
  page,
}) => {
  await user.visit("longest", "-- --");
  await user.press("3 3 ArrowRight 0");
  await expect(user.board).toBeFocused();
  await expect(page.locator(".whereabouts")).toHaveText("Row 2, column 2: clue 0");
  await user.press("Space");
  await user.expectClues("33 --");
  await expect(user.verdict).toContainText("6 walls");
});
