// The built files themselves. On WebAssembly a `usize` has 32 bits, so the engines are tested again.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { type Made, NO_AIM, type Repair, TILINGS } from "../src/engine/protocol.ts";
import { bare, toPlain, withClues } from "../src/model/sheet.ts";
import { boardSet } from "./boards.ts";
import { ask, built, startLibrary } from "./library.ts";
import { tiled } from "./maps.ts";

const about = (clues: string[]) => ({ sheet: { clues, title: null, marks: [] } });

test.beforeAll(startLibrary);

test("the whole page gzips to under 1 MB", () => {
  const bytes = built().reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`dist gzips to ${bytes} bytes`);
  expect(bytes).toBeLessThan(1_000_000);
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

test("a repair tells of its conflicts, then of a repair, and never of a worse one", () => {
  const stages: Repair[] = [];
  const draft = about(["03-0--", "-0----", "------", "--03-0", "---0--", "------"]);
  const last = ask("repair", { ...draft, aim: NO_AIM }, (stage) => stages.push(stage));
  const mended = stages.filter(({ grade }) => grade !== null);
  expect(stages.some(({ conflicts, grade }) => conflicts.length === 2 && !grade)).toBe(true);
  const sizes = mended.map(({ changes }) => changes.length);
  expect(sizes.toSorted((a, b) => b - a)).toEqual(sizes);
  expect(mended.at(-1)?.changes).toEqual(last.changes);
});

test("on every tiling, a new puzzle has one loop by every question, and is mended", () => {
  for (const tiling of TILINGS) {
    const ground = tiled(tiling, 4, 4);
    const order = { grade: "medium", seed: 1 } as const;
    const [{ sheet, score }] = ask("generate", { sheet: ground, order }) as [Made];
    const { status, fence } = ask("solve", { sheet });
    expect([status, ask("count", { sheet })], tiling).toEqual(["unique", "1"]);
    expect(ask("longest", { sheet }).fence, tiling).toHaveLength(fence?.length ?? 0);
    expect(ask("grade", { sheet }), tiling).toMatchObject({ name: "medium", score });
    expect(ask("hint", { sheet }).status, tiling).toBe("hint");
    const { changes } = ask("repair", { sheet, aim: { ...NO_AIM, grade: "easy" } });
    const mended = toPlain(withClues(bare(sheet), changes));
    expect(ask("grade", { sheet: mended })?.name, tiling).toBe("easy");
  }
});

test("20×20 boards get lengths and bounds that agree with the reference", () => {
  for (const { clues, answer } of boardSet("open20")) {
    const { fence, bound } = ask("longest", { ...about(clues), millis: 300 });
    expect(fence?.length ?? -1).toBeLessThanOrEqual(Number(answer[1]));
    expect(bound ?? -1).toBeGreaterThanOrEqual(Number(answer[0]));
  }
});
