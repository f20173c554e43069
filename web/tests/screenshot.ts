// Takes the picture in the documentation.

import { join } from "node:path";
import { expect, test } from "./user.ts";

test.use({ viewport: { width: 1200, height: 720 }, deviceScaleFactor: 1.5 });

test("docs/page.png", async ({ user, page }) => {
  await user.visit();
  await user.click([3.5, 6.5]);
  await expect(user.verdict).toContainText("Proved longest");
  await page.screenshot({ path: join(import.meta.dirname, "..", "..", "docs", "page.png") });
});
