// The main path of each screen and of the shelf, in the system's own Firefox. Playwright drives only
// its patched builds, so Puppeteer does it, through WebDriver BiDi.

import { test as base, expect } from "@playwright/test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { P7, P7_ROWS, TRIO } from "./boards.ts";
import { findBrowser } from "./browsers.ts";
import { startHost } from "./host.ts";
import { type At, cluesOf, pixelOf, placesOf } from "./reading.ts";
import VERSION_1 from "./version1.json" with { type: "json" };

class Visitor {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  async visit(fragment: string, clues: string): Promise<void> {
    await this.page.goto(`${this.url}#${fragment}`);
    await this.expectClues(clues);
  }

  async expectClues(rows: string): Promise<void> {
    await this.page.waitForSelector(".board");
    await expect.poll(() => this.page.$eval(".board", cluesOf).catch(String)).toBe(rows);
  }

  async expectText(selector: string, text: string): Promise<void> {
    const read = (parts: Element[]) => parts.map((part) => part.textContent).join();
    await expect.poll(() => this.page.$$eval(selector, read)).toContain(text);
  }

  async expectDrawn(layer: string, count: number): Promise<void> {
    await expect.poll(() => this.page.$$eval(`.board ${layer}`, placesOf), layer).toBe(count);
  }

  /** Clicks the button or link of that name, once it is enabled. */
  press(name: string): Promise<void> {
    const named = `@aria-label="${name}" or normalize-space()="${name}" or strong="${name}"`;
    const path = `//*[self::button or self::a][${named}][not(@aria-disabled="true")]`;
    return this.page.locator(`xpath/${path}`).click();
  }

  /** With one point, a click. */
  async drag(...path: At[]): Promise<void> {
    for (const [index, at] of path.entries()) {
      const { x, y } = await this.page.$eval(".board", pixelOf, at);
      await this.page.mouse.move(Math.round(x), Math.round(y));
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }
}

const test = base.extend<{ visitor: Visitor }, { firefox: Browser }>({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const place = findBrowser("FIREFOX", "firefox-esr", "firefox");
      const firefox = await launch({ browser: "firefox", timeout: 0, ...place });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker" },
  ],
  // Each host has a port, and so a storage, of its own.
  visitor: async ({ firefox }, use) => {
    const [host, page] = await Promise.all([startHost(), firefox.newPage()]);
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 800 });
    await use(new Visitor(page, host.url));
    await page.close();
    host.close();
    expect(errors).toEqual([]);
  },
});

// One Firefox serves them all, since it is slow to start.
test.describe.configure({ mode: "default" });

test("Longest fence follows typed clues, and measures one's own", async ({ visitor }) => {
  await visitor.visit("longest/slither/3/2/l", "--- ---");
  await visitor.page.keyboard.type("32");
  await visitor.expectText(".verdict", "10 walls Proved longest");
  await visitor.expectDrawn(".fence .rail", 1);
  await visitor.press("Draw my own");
  await visitor.drag([1, 1], [1, 0], [0, 0], [0, 2], [1, 2], [1, 3], [2, 3], [2, 1], [1, 1]);
  await visitor.expectText(".verdict", "10 walls Longest possible");
});

test("Play gives a hint, finds a mistake, and is solved", async ({ visitor }) => {
  await visitor.visit(`play/${TRIO}`, TRIO);
  await visitor.drag([0.5, 1]);
  await visitor.press("Find my mistake");
  await visitor.press("Erase it");
  await visitor.expectDrawn(".walls", 0);
  for (const stage of ["Hint", "Tell me why", "Draw it"]) await visitor.press(stage);
  await visitor.page.waitForSelector(".mark path");
  await visitor.press("Start over");
  await visitor.drag([0, 0], [0, 3], [1, 3], [1, 0], [0, 0]);
  await visitor.expectText(".verdict", "Solved! 8 walls");
});

test("Compose repairs a draft, and hands it to Play", async ({ visitor }) => {
  await visitor.visit("compose/slither/3/2/3ch", "32- ---");
  await visitor.expectText(".verdict", "There are 6.");
  await visitor.press("Accept the repair");
  await visitor.expectText(".verdict", "One loop");
  const puzzle = await visitor.page.$eval(".board", cluesOf);
  await visitor.press("Play it");
  await visitor.expectText("h1", "Find the loop");
  await visitor.expectClues(puzzle);
  await visitor.expectDrawn(".layers path", 0);
  await visitor.press("Compose");
  await visitor.expectDrawn(".fence .rail", 1);
});

test("a board with a cell cut away is solved, and opens from its address", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.visit("longest/slither/3/1/i", "---");
  await visitor.press("Cut cells away (C)");
  await page.keyboard.press(" ");
  await visitor.expectText(".verdict", "6 walls");
  await expect.poll(() => page.evaluate(() => location.hash)).toContain("packed/");
  await page.evaluate(() => location.assign(location.hash.replace("longest", "play")));
  await visitor.expectText("h1", "Find the loop");
  await visitor.drag([0, 0], [0, 2], [1, 2], [1, 0], [0, 0]);
  await visitor.expectText(".verdict", "Solved! 6 walls");
});

test("the shelf takes up old saves, and keeps each board through a reload", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.visit(`play/${P7}`, P7_ROWS);
  await visitor.drag([0, 0], [0, 2]);
  await page.evaluate((saves) => {
    for (const [key, save] of Object.entries(saves))
      localStorage.setItem(key, JSON.stringify(save));
  }, VERSION_1);
  await page.reload();
  await visitor.expectClues(P7_ROWS);
  await visitor.expectDrawn(".walls", 2);
  await visitor.press("Shelf");
  await visitor.press("Monday");
  await visitor.expectClues(TRIO);
  await visitor.expectDrawn(".mark path", 4);
  await expect.poll(() => page.evaluate(() => location.hash)).toBe("#play/slither/3/1/8d");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  await visitor.expectDrawn(".mark path", 4);
});
