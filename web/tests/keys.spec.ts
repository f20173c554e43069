import { blank, TRIO } from "./boards.ts";
import { expect, test, type User } from "./user.ts";

test("typing runs along the row, and on into the next", async ({ user, page }) => {
  await user.visit("compose", "000 000 000 000");
  await page.keyboard.type("3-2\n1 \n.2/1");
  await user.expectClues("3-2 1-0 -20 100");
  await user.press("2 Backspace Backspace 4");
  await user.expectClues("3-2 1-0 -20 4-0");
  for (const key of ["1", "3"]) await user.button(key).click();
  await user.expectClues("3-2 1-0 -20 413");
  await user.press("Backspace ArrowUp Delete");
  await user.expectClues("3-2 1-0 -2- 41-");
});

test("paste and undo work while a size field or a tick box has the focus", async ({
  user,
  page,
}) => {
  await user.visit("longest", "3- --");
  for (const [control, text] of [
    ["Rows", "2-"],
    ["Show why", "1-"],
  ] as const) {
    const clues = await user.clues();
    await user.type([0, 1], "2");
    await page.getByLabel(control).focus();
    await user.press("Control+z");
    await user.expectClues(clues);
    await user.paste(`${text}\n--`);
    await user.expectClues(`${text} --`);
  }
});

test("Space after a click is for the board, and after Tab for the button", async ({ user }) => {
  await user.visit("play", TRIO);
  await user.press("i");
  await user.button("Set a checkpoint").click();
  await user.press("Space");
  await user.expectDrawn(".inside", 1);
  await expect(user.button(/^Go back to/)).toHaveCount(1);
  await user.press("Tab Space");
  await expect(user.button(/^Wall/)).toHaveAttribute("aria-pressed", "true");
});

/** A key as another layout sends it. */
const send = ({ board }: User, key: KeyboardEventInit) => board.dispatchEvent("keydown", key);

test("zoom keys work with AltGr and Option, and as + and -", async ({ user }) => {
  await user.visit("play", blank(20));
  const out = user.button("Zoom out");
  for (const [closer, further, modifiers] of [
    ["]", "[", { ctrlKey: true, altKey: true }],
    ["]", "[", { altKey: true }],
    ["+", "-", {}],
  ] as const) {
    await send(user, { key: closer, ...modifiers });
    await expect(out).toBeEnabled();
    await send(user, { key: further, ...modifiers });
    await expect(out).toBeDisabled();
  }
});

test("letters work on a Cyrillic layout, and keep their places on a German one", async ({
  user,
}) => {
  await user.visit("play", TRIO);
  await send(user, { key: "ч", code: "KeyX" });
  await user.click([0.5, 1]);
  await user.expectDrawn(".crosses", 1);
  await send(user, { key: "я", code: "KeyZ", ctrlKey: true });
  await user.expectDrawn(".crosses", 0);
  await send(user, { key: "y", code: "KeyZ", ctrlKey: true });
  await user.expectDrawn(".crosses", 1);
});
