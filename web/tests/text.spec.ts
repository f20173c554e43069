// Boards coming in and going out.

import { FORMATS } from "../src/engine/protocol.ts";
import { expect, test, User } from "./user.ts";

const BOARD = "32- --- --1";

test("every format is read when it is pasted", async ({ user }) => {
  await user.visit();
  const texts = {
    "22 22": "2\n22\n22\n\n0\n",
    "3-3": "1 3\n3-3\n",
    "3- -2": "3\t\n\t2\n",
    "32- ---": "https://puzz.link/p?slither/3/2/3ch",
    "4-": "pzprv3/slither/1/2/4 ./0 0 0/0 0/0 0/",
    [BOARD]: "3x3t0:32f1",
    "-1": '{"rows":1,"cols":2,"clues":["-1"]}',
  };
  for (const [clues, text] of Object.entries(texts)) {
    await user.paste(text);
    await user.expectClues(clues);
  }
});

test("a dropped file is read in any of the encodings", async ({ user }) => {
  await user.visit();
  const utf16 = (text: string) => Buffer.from(text, "utf16le");
  const files: [Buffer, string, string][] = [
    [utf16("# Größe\n0-"), "Größe", "0-"],
    [utf16("\ufeff# €\n1-").swap16(), "€", "1-"],
    [utf16("# 柵\n2-").swap16(), "柵", "2-"],
    [Buffer.from("\ufeff# é\n3·"), "é", "3-"],
    [Buffer.from("# \x80\xe9\r4\xb7", "latin1"), "€é", "4-"],
    [Buffer.concat([Buffer.from("# ü\n"), Buffer.from("\xb70", "latin1")]), "ü", "-0"],
  ];
  for (const [file, title, clues] of files) {
    await user.drop(file);
    await user.expectClues(clues);
    await expect(user.title).toHaveValue(title);
  }
});

test("a file that is no text is refused by its name", async ({ user }) => {
  await user.visit("play", BOARD);
  const jpeg = Buffer.from("ffd8ffe000104a4649460001010000010001", "hex");
  await user.drop(jpeg, "cat.jpg", "image/jpeg");
  await expect(user.notices.locator("pre")).toHaveText(
    "cat.jpg: this is a picture, and boards are read only from text",
  );
  await user.drop(jpeg, "cat");
  await expect(user.notices.locator("pre")).toHaveText(/^cat: this is not text/);
  await user.drop("2\n25\n22", "typo.txt");
  await expect(user.notices).toContainText("typo.txt: line 2, column 2");
  await user.expectClues(BOARD);
});

test("the boards before an error are opened, and a reader's warning is shown", async ({ user }) => {
  await user.visit("play");
  await user.paste("2\n22\n22\n\n2\n25\n22");
  await user.expectClues("22 22");
  await expect(user.notices).toContainText(/The rest could not be read.*line 6, column 2/);
  await user.paste('{"clues":["3-3"],"loop":[[0,0],[0,1],[1,1],[1,0]]}');
  await user.expectClues("3-3");
  await expect(user.notices).toContainText("line 1: the loop is left out");
  await user.page.goto(`${user.url}#play/slither/3/3/32`);
  await user.expectClues("32- --- ---");
  await expect(user.notices).toContainText("the address ends early");
});

test("bad text and bad addresses get the library's message, and change nothing", async ({
  user,
  page,
}) => {
  await user.visit("longest", BOARD);
  await user.paste("3\n222\n22\n222");
  await expect(user.notices).toContainText("line 3, column 3: short row");
  await page.goto(`${user.url}#longest/slither/3/3/%`);
  await expect(user.notices).toContainText("1 | slither/3/3/%");
  await user.button("Open").click();
  await user.dialog.getByRole("textbox").fill("2\n25\n22");
  await user.button("Open this text").click();
  await expect(page.getByRole("alert")).toContainText("line 2, column 2");
  await user.press("Escape");
  await expect(user.button("Open")).toBeFocused();
  await user.expectClues(BOARD);
});

test("markup in a title or an error stays text", async ({ user, page }) => {
  await user.visit();
  await user.paste("# <b>Monday</b> & more\n33\n--");
  await expect(user.title).toHaveValue("<b>Monday</b> & more");
  await user.paste("2\n22\n2<b>x</b>");
  await expect(user.notices).toContainText("2<b>x</b>");
  await expect(page.locator("b")).toHaveCount(0);
});

test("a shared address opens the board for someone else", async ({ user, page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await user.visit("play", "32- ---");
  await user.button("Share").click();
  const puzzLink = page.getByRole("link", { name: "puzz.link" });
  await expect(puzzLink).toHaveAttribute("href", "https://puzz.link/p?slither/3/2/3ch");
  await user.button("Copy the address").click();
  await expect(user.button("Copy the address")).toHaveText("Copied");
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(address).toBe(`${user.url}#play/slither/3/2/3ch`);

  const friend = new User(await browser.newPage(), user.url);
  await friend.page.goto(address);
  await friend.expectClues("32- ---");
  await friend.click([0, 0.5]);
  await friend.page.goto("about:blank");
  await friend.page.goto(address);
  await expect(friend.verdict).toContainText("1 wall");
  await friend.paste(`${user.url}#play/slither/3/3/a`);
  await friend.expectClues("0-- --- ---");
  await friend.page.close();
});

test("a board leaves as SVG, as PNG and as text", async ({ user, page }) => {
  await user.visit("longest", "32- ---");
  await user.button("Share").click();
  expect((await user.download("SVG")).toString()).toContain("Slitherlink, 2 × 3");
  const png = await user.download("PNG");
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(png.readUInt32BE(20));
  await expect(page.getByLabel("The board as text")).toHaveValue("32-\n---\n\n");
  await page.getByLabel("As text, in the format").selectOption("icpc");
  await expect(page.getByRole("dialog")).toContainText("holds square boards only");
});

test("every format that Share writes opens again as the same board", async ({ user, page }) => {
  await user.visit("play", BOARD);
  await user.click([0, 0.5]);
  await user.button("Share").click();
  await page.getByLabel("Include my marks").check();
  const [field, texts] = [page.getByLabel("The board as text"), new Set<string>()];
  for (const format of FORMATS) {
    await page.getByLabel("As text, in the format").selectOption(format);
    await expect.poll(async () => ["", ...texts].includes(await field.inputValue())).toBe(false);
    texts.add(await field.inputValue());
  }
  await user.press("Escape");
  for (const text of texts) {
    await user.paste("4");
    await user.expectClues("4");
    await user.paste(text);
    await user.expectClues(BOARD);
    await user.expectDrawn(".walls", 1);
  }
  await expect(await user.cards()).toHaveCount(2);
});
