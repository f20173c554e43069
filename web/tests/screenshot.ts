// Takes the pictures in the documentation.

import { join } from "node:path";
import { startLibrary } from "./library.ts";
import { isWhatIf, reach } from "./positions.ts";
import { expect, test } from "./user.ts";

const DOCS = join(import.meta.dirname, "..", "..", "docs");

test.use({ viewport: { width: 1200, height: 720 }, deviceScaleFactor: 1.5 });

test("docs/page.png", async ({ user, page }) => {
  await user.visit();
  await user.click([3.5, 6.5]);
  await expect(user.verdict).toContainText("Proved longest");
  await page.screenshot({ path: join(DOCS, "page.png") });
});

test("docs/hint.png", async ({ user, page }) => {
  startLibrary();
  await page.setViewportSize({ width: 1400, height: 880 });
  await reach(user, (step) => isWhatIf(step) && step.links.length > 3);
  await page.screenshot({ path: join(DOCS, "hint.png") });
});
