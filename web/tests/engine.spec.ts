// The built files themselves. On WebAssembly a `usize` has 32 bits, so the engines are tested again.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { boardSet } from "./boards.ts";
import { ask, built, startLibrary } from "./library.ts";

const about = (clues: string[]) => ({ sheet: { clues, title: null, marks: [] } });

test.beforeAll(startLibrary);

test("the whole page gzips to under 700 KB", () => {
  const bytes = built().reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`dist gzips to ${bytes} bytes`);
  expect(bytes).toBeLessThan(700_000);
});

test("small boards get the reference lengths and verdicts", () => {
  const boards = boardSet("small");
  expect(boards).toHaveLength(400);
  for (const { clues, answer } of boards) {
    const [longest, loops] = answer;
    expect(ask("longest", about(clues)).fence?.length ?? -1).toBe(Number(longest));
    const verdict = loops === "0" ? "none" : loops === "1" ? "unique" : "multiple";
    expect(ask("solve", about(clues)).status).toBe(verdict);
  }
});

test("20×20 boards get lengths and bounds that agree with the reference", () => {
  for (const { clues, answer } of boardSet("open20")) {
    const { fence, bound } = ask("longest", { ...about(clues), millis: 300 });
    expect(fence?.length ?? -1).toBeLessThanOrEqual(Number(answer[1]));
    expect(bound ?? -1).toBeGreaterThanOrEqual(Number(answer[0]));
  }
});
