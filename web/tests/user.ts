// A user of the built page. A test fails if the page throws, or logs an error.

import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Host, startHost } from "./host.ts";
import { type At, cluesOf, type Pixel, pixelOf, placesOf } from "./reading.ts";

export { type At, expect };

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 340 } };

export class User {
  readonly verdict;
  readonly board;
  readonly advice;
  readonly notices;
  readonly title;
  readonly dialog;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.verdict = page.getByRole("status");
    this.board = page.getByRole("application");
    this.advice = page.getByLabel("Help with this puzzle");
    this.notices = page.getByLabel("Notices");
    this.title = page.getByLabel("Title", { exact: true });
    this.dialog = page.getByRole("dialog");
  }

  /** Opens a screen, with a board whose rows are parted by spaces. */
  async visit(screen = "", rows?: string): Promise<void> {
    const board = rows ? `/${encodeURIComponent(rows.replaceAll(" ", "\n"))}` : "";
    await this.page.goto(`${this.url}#${screen}${board}`);
    if (rows) await this.expectClues(rows);
    await expect(this.verdict.locator(".remark")).toBeAttached();
  }

  /** The same page in a second tab. */
  async otherTab(): Promise<User> {
    return new User(await this.page.context().newPage(), this.url);
  }

  /** Waits until the database has the board on show, with as many marks. */
  async saved(): Promise<void> {
    const isSaved = async () => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((done) => request.addEventListener("success", () => done(request.result)));
      const database = await result(indexedDB.open("zombie-fences"));
      const record = await result(
        database
          .transaction("shelf")
          .objectStore("shelf")
          .get(history.state?.id ?? ""),
      );
      const drawn = Array.from(document.querySelectorAll(".mark path"), (path) =>
        path.getAttribute("d"),
      );
      database.close();
      return record?.work.sheet.marks.length === drawn.join().split("M").length - 1;
    };
    await expect.poll(() => this.page.evaluate(isSaved)).toBe(true);
  }

  /** Waits until the board has more than clues, and asks for that if it is hidden. */
  async unveil(): Promise<void> {
    const [show, drawn] = [this.button("Show the loop"), this.board.locator(".layers path")];
    await expect(show.or(drawn).first()).toBeAttached();
    if (await show.isVisible()) await show.click();
  }

  async goTo(screen: string): Promise<void> {
    await this.page.getByRole("navigation").getByRole("link", { name: screen }).click();
    await expect(this.page).toHaveTitle(new RegExp(`^${screen}`));
  }

  /** Opens the shelf, and gives its cards. */
  async cards(): Promise<Locator> {
    await this.button("Shelf").click();
    return this.dialog.getByRole("listitem");
  }

  async takeFromShelf(name: string): Promise<void> {
    await this.button("Shelf").click();
    await this.button(name).first().click();
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async expectClues(rows: string): Promise<void> {
    await expect.poll(() => this.clues()).toBe(rows);
  }

  /** The clues as they are drawn, in the form that `visit` takes. */
  clues(): Promise<string> {
    return this.board.evaluate(cluesOf);
  }

  /** Waits until a layer of the board shows so many places. */
  async expectDrawn(layer: string, count: number): Promise<void> {
    await expect.poll(() => this.board.locator(layer).evaluateAll(placesOf), layer).toBe(count);
  }

  pixel(at: At): Promise<Pixel> {
    return this.board.evaluate(pixelOf, at);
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

  /** Real touches. Each moment says where every finger is, on the board or in pixels. */
  async touch(...moments: (At | Pixel)[][]): Promise<void> {
    const pixels = await Promise.all(
      moments.map((fingers) => Promise.all(fingers.map((at) => ("x" in at ? at : this.pixel(at))))),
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

  /** To whatever has the focus. Firefox gives a made-up event no data, unless it is forced on it. */
  paste(text: string): Promise<void> {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const event = Object.assign(new Event("paste", { bubbles: true }), { clipboardData });
      document.activeElement?.dispatchEvent(event);
    }, text);
  }

  async drop(content: Buffer | string, name = "boards.txt", type = ""): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ({ bytes, name, type }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
        return transfer;
      },
      { bytes: [...Buffer.from(content)], name, type },
    );
    await this.board.dispatchEvent("drop", { dataTransfer });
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
