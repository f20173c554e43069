// Work that must survive: a reload, another tab, an older or a damaged save, and the loss of the network.

import { P7, P7_ROWS, PLUS, TRIO } from "./boards.ts";
import { expect, test, type User } from "./user.ts";
import VERSION_1 from "./version1.json" with { type: "json" };
import VERSION_2 from "./version2.json" with { type: "json" };

const KEY = "zombie-fences:play";

test("each screen's work survives a reload, with its history", async ({ user, page }) => {
  await user.visit("compose", "33 --");
  await user.visit("play", "3-3");
  await user.drag([0, 0], [0, 2]);
  await user.button("Set a checkpoint").click();
  await user.click([1, 0.5]);
  await page.reload();
  await expect(user.verdict).toContainText("3 walls");
  await expect(user.button("Go back to checkpoint 1")).toBeVisible();
  await user.button("Undo").click();
  await expect(user.verdict).toContainText("2 walls");
  await page.getByRole("link", { name: "Compose" }).click();
  await user.expectClues("33 --");
});

test("edits in two tabs are both kept, however close together", async ({ user }) => {
  await user.page.clock.install();
  await user.visit("play", PLUS);
  await user.click([0, 1.5]);
  await user.expectDrawn(".walls", 1);
  const other = await user.otherTab();
  await user.saved();
  await other.visit("play", PLUS);
  await other.expectDrawn(".walls", 1);
  // The two tabs share a clock. While it stands, neither can save.
  await user.page.clock.pauseAt(Date.now() + 60_000);
  await user.click([0, 2.5]);
  await other.click([4, 1.5]);
  await other.button("Set a checkpoint").click();
  for (const tab of [user, other]) await tab.expectDrawn(".walls", 2);
  await user.page.clock.resume();
  for (const tab of [user, other]) {
    await tab.expectDrawn(".walls", 3);
    await expect(tab.button("Go back to checkpoint 1")).toBeVisible();
  }
  await user.page.reload();
  await user.expectDrawn(".walls", 3);
});

test("an edit is kept even if the tab closes before it can be saved", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.saved();
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new Error("too late");
    };
  });
  await user.click([0, 0.5]);
  await expect(user.notices).toContainText("This browser is not saving your work.");
  await page.reload();
  await user.expectDrawn(".walls", 1);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});

test("a browser with no database says so, and still keeps the work", async ({ user, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await user.visit("play", TRIO);
  await expect(user.notices).toContainText("This browser is not saving your work.");
  for (const walls of [1, 0, 1]) {
    await user.click([0, 0.5]);
    await page.reload();
    await user.expectClues(TRIO);
    await user.expectDrawn(".walls", walls);
  }
});

test("a shared board waits for the engine, through a reload and a failed download", async ({
  user,
  page,
}) => {
  const engine = /\.wasm$/;
  await page.route(engine, () => {});
  await page.goto(`${user.url}#longest/${P7}`);
  await expect(user.verdict).toHaveText("Working…");
  await expect(user.board).toHaveCount(0);
  await page.route(engine, (route) => route.fulfill({ body: "cut short" }));
  await page.reload();
  await expect(user.verdict).toContainText("No engine");
  await page.unroute(engine);
  await user.button("Try again").click();
  await user.expectClues(P7_ROWS);
  await expect(user.verdict).toContainText("56 walls");
});

const sheet = (clues: string[], marks: unknown[] = []) => ({ clues, title: null, marks });
const save = (fields: object) =>
  JSON.stringify({
    version: 1,
    sheet: sheet(["3-3"]),
    past: [],
    future: [],
    checkpoints: [],
    ...fields,
  });

/** Leaves saves behind, as an earlier visit would. */
async function plant({ page, url }: User, saves: Record<string, string>): Promise<void> {
  await page.route(`${url}blank`, (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${url}blank`);
  await page.evaluate((saves) => void Object.assign(localStorage, saves), saves);
}

// The page of that version wrote these.
test("saves of version 1 migrate whole", async ({ user, page }) => {
  const texts = Object.entries(VERSION_1).map(([key, save]) => [key, JSON.stringify(save)]);
  await plant(user, Object.fromEntries(texts));
  await user.visit("play");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  await user.expectClues(TRIO);
  await expect(user.title).toHaveValue("Monday");
  await user.expectDrawn(".mark path", 4);
  await user.press("Control+y");
  await user.expectDrawn(".mark path", 5);
  await user.press(Array(9).fill("Control+z").join(" "));
  await user.expectDrawn(".mark path", 0);
  await user.button("Go back to checkpoint 2").click();
  await user.expectDrawn(".inside", 1);
  await user.button("Go back to checkpoint 1").click();
  await user.expectDrawn(".mark path", 2);

  // The puzzles before it and after it in the history are boards of their own.
  await user.takeFromShelf("Untitled, 1 × 2");
  await user.expectClues("4-");
  await user.expectDrawn(".walls", 1);
  await user.visit("play", "22 22");
  await user.expectDrawn(".walls", 2);
  await user.button("Go back to checkpoint 1").click();
  await user.expectDrawn(".walls", 1);

  await user.goTo("Compose");
  for (const [key, clues] of [
    ["y", "33- 1-2"],
    ["z", "33- 1--"],
    ["z", "33 1-"],
  ] as const) {
    await user.press(`Control+${key}`);
    await user.expectClues(clues);
  }
  await user.goTo("Longest fence");
  await user.expectClues("32- ---");
  await user.expectDrawn(".walls", 2);
});

test("addresses of the first release open their boards", async ({ user, page }) => {
  for (const [fragment, screen, clues] of [
    [`play/${P7}`, "Play", P7_ROWS],
    ["longest/slither/3/2/3ch", "Longest fence", "32- ---"],
    ["compose/33%0A--", "Compose", "33 --"],
    ["slither/3/1/8d", "Longest fence", TRIO],
    ["play", "Play", P7_ROWS],
  ] as const) {
    await page.goto(`${user.url}#${fragment}`);
    await expect(page).toHaveTitle(new RegExp(`^${screen}`));
    await user.expectClues(clues);
  }
});

// The page of that version exported these.
test("saves of version 2 open whole", async ({ user, page }) => {
  await user.visit();
  await user.drop(JSON.stringify(VERSION_2));
  await user.takeFromShelf("Untitled, 1 × 3");
  await user.expectDrawn(".mark path", 4);
  await user.button("Go back to checkpoint 1").click();
  await user.expectDrawn(".mark path", 2);
  await user.takeFromShelf("Cropped");
  await page.getByLabel("Columns").fill("3");
  await user.press("Enter");
  await user.expectClues("32- 4-1");
  for (let moves = 0; moves < 4; moves++) await user.button("Undo").click();
  await user.expectClues("32- --1");
});

test("a checkpoint of version 1 that outlived its puzzle becomes a board", async ({ user }) => {
  await plant(user, { [KEY]: save({ checkpoints: [sheet(["4-"], [[0, "wall"]])] }) });
  await user.visit("play", "4-");
  await user.expectDrawn(".walls", 1);
  await expect(await user.cards()).toHaveCount(2);
});

for (const [damage, text] of Object.entries({
  "cut short": save({}).slice(0, 40),
  "from a newer page": save({ version: 2 }),
  "with ragged rows": save({ sheet: sheet(["3-3", "-"]) }),
  "with a mark off the board": save({ sheet: sheet(["3-3"], [[400, "wall"]]) }),
})) {
  test(`a save ${damage} is set aside`, async ({ user, page }) => {
    await plant(user, { [KEY]: text });
    await user.visit("play");
    await expect(user.notices).toContainText("It has been set aside.");
    expect((await user.download("Download it")).toString()).toBe(text);
    await user.click([0, 0.5]);
    await page.reload();
    await expect(user.verdict).toContainText("1 wall");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("with no room to set a damaged save aside, it stays where it is", async ({ user, page }) => {
  await plant(user, { [KEY]: "x".repeat(3_000_000) });
  await user.visit("play");
  await user.click([0, 0.5]);
  await expect(user.verdict).toContainText("1 wall");
  await page.reload();
  await expect(user.verdict).toContainText("1 wall");
  expect(await page.evaluate((key) => localStorage.getItem(key)?.length, KEY)).toBe(3_000_000);
});

test("a record from a newer page is left as it is", async ({ user, page }) => {
  await user.visit("play", TRIO);
  await user.saved();
  await page.evaluate(() => {
    const opening = indexedDB.open("zombie-fences");
    return new Promise((done) => {
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("shelf", "readwrite");
        transaction.objectStore("shelf").put({ id: "new", version: 4 });
        transaction.oncomplete = done;
      };
    });
  });
  for (const _ of ["first", "second"]) {
    await page.reload();
    expect(JSON.parse(`${await user.download("Download it")}`)).toEqual([
      { id: "new", version: 4 },
    ]);
    await user.expectClues(TRIO);
  }
});

test("the page asks to keep its storage, and can be installed", async ({ user, page, context }) => {
  await user.visit("play", TRIO);
  const asked = await page.evaluateHandle(() => {
    const calls: string[] = [];
    navigator.storage.persist = async () => calls.push("persist") > 0;
    return calls;
  });
  await user.click([0, 0.5]);
  await user.click([0, 1.5]);
  expect(await asked.jsonValue()).toEqual(["persist"]);
  const chromium = await context.newCDPSession(page);
  const { errors, data = "" } = await chromium.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src } of icons) await expect(await page.request.get(user.url + src)).toBeOK();
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page works with its host gone", async ({ user, page, host, context }) => {
    await user.visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    await context.setOffline(true);
    await page.goto("about:blank");
    await user.visit("longest", "22 22");
    await expect(user.verdict).toContainText("8 walls Proved longest");
    await page.goto(`${user.url}index.html?from=home#compose/slither/3/1/3g3`);
    await expect(user.verdict).toContainText("Unique");
  });
});
