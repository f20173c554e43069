// A user of the built page. A test fails if the page throws, or logs an error.

import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { type Host, startHost } from "./host.ts";

export { expect };

/** A point of the board, in cells from its top left post. */
export type At = readonly [row: number, col: number];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class User {
  readonly verdict;
  readonly board;
  readonly advice;
  readonly notices;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.verdict = page.getByRole("status");
    this.board = page.getByRole("application");
    this.advice = page.getByLabel("Help with this puzzle").locator(".advice");
    this.notices = page.getByLabel("Notices");
  }

  /** Opens a screen, with a board whose rows are parted by spaces. */
  async visit(screen = "", rows?: string): Promise<void> {
    const board = rows ? `/${encodeURIComponent(rows.replaceAll(" ", "\n"))}` : "";
    await this.page.goto(`${this.url}#${screen}${board}`);
    if (rows) await this.expectClues(rows);
    await expect(this.verdict.locator(".remark")).toBeAttached();
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async expectClues(rows: string): Promise<void> {
    await expect.poll(() => this.clues()).toBe(rows);
  }

  /** The clues as they are drawn, in the form that `visit` takes. */
  clues(): Promise<string> {
    return this.board.evaluate((board) => {
      const [rows = 0, cols = 0] = board.ariaLabel?.match(/\d+/g)?.map(Number) ?? [];
      const cells = Array.from({ length: rows }, () => Array(cols).fill("-"));
      for (const text of board.querySelectorAll(".clues text")) {
        const row = cells[Math.floor(Number(text.getAttribute("y")) / 100)] ?? [];
        for (const [index, x] of text.getAttribute("x")?.split(" ").entries() ?? []) {
          row[Math.floor(Number(x) / 100)] = text.textContent[index];
        }
      }
      return cells.map((row) => row.join("")).join(" ");
    });
  }

  /** Waits until a layer of the board shows so many places. */
  async expectDrawn(layer: string, count: number): Promise<void> {
    const places = (paths: Element[]) =>
      paths.flatMap((path) => path.getAttribute("d")?.match(/M/g)).length;
    await expect.poll(() => this.board.locator(layer).evaluateAll(places), layer).toBe(count);
  }

  pixel([row, col]: At): Promise<{ x: number; y: number }> {
    return this.board.locator("svg").evaluate(
      (svg: SVGSVGElement, point) => {
        const { x, y } = DOMPoint.fromPoint(point).matrixTransform(svg.getScreenCTM() ?? undefined);
        return { x, y };
      },
      { x: col, y: row },
    );
  }

  async click(at: At, button: "left" | "right" = "left"): Promise<void> {
    const { x, y } = await this.pixel(at);
    await this.page.mouse.click(x, y, { button });
  }

  async type([row, col]: At, key: string): Promise<void> {
    await this.click([row + 0.5, col + 0.5]);
    await this.page.keyboard.press(key);
  }

  async drag(...path: At[]): Promise<void> {
    for (const [index, at] of path.entries()) {
      const { x, y } = await this.pixel(at);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** Real touches. Each moment says where every finger is. */
  async touch(...moments: At[][]): Promise<void> {
    const pixels = await Promise.all(
      moments.map((fingers) => Promise.all(fingers.map((at) => this.pixel(at)))),
    );
    const chromium = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of pixels.entries()) {
      await chromium.send("Input.dispatchTouchEvent", {
        type: fingers.length > (pixels[index - 1]?.length ?? 0) ? "touchStart" : "touchMove",
        touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
      });
    }
    await chromium.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Keys, parted by spaces. */
  async press(keys: string): Promise<void> {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  paste(text: string): Promise<void> {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async download(button: string): Promise<Buffer> {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return readFileSync(await file.path());
  }
}

export const test = base.extend<{ host: Host; user: User }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  user: async ({ page, host }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new User(page, host.url));
    expect(errors).toEqual([]);
  },
});
