// What Simon Tatham's Loopy generates is read as it was meant.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { boards, fences, run } from "./fences.js";

function generate(count: number, parameters: string): string {
  const args = ["--generate", `${count}`, `${parameters}#1`];
  return execFileSync("sgt-loopy", args, { encoding: "utf8" });
}

for (const [cols, rows, level] of [
  [3, 3, "e"],
  [7, 4, "n"],
  [4, 9, "t"],
  [10, 10, "h"],
  [30, 12, "e"],
]) {
  test(`${cols}x${rows} puzzles have one loop, and are written as Loopy wrote them`, () => {
    const ids = generate(8, `${cols}x${rows}t0d${level}`);
    const found = boards("solve", ids).map((board) => [board.cols, board.rows, board.status]);
    assert.deepEqual(found, Array(8).fill([cols, rows, "unique"]));
    assert.equal(fences("convert --to loopy", fences("convert --to sized", ids)), ids);
  });
}

test("its saved games, with its own solutions as their moves, are solved", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "loopy-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const size of ["7x4", "3x9"]) {
    const save = ["--with-solutions", "--save", join(folder, size)];
    execFileSync("sgt-loopy", ["--generate", "4", ...save, `${size}t0de#1`]);
  }
  const saves = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const verdicts = boards("check", saves.join("")).map(({ status }) => status);
  assert.deepEqual(verdicts, Array(8).fill("solved"));
});

test("other tilings are refused by name", () => {
  for (const [tiling, name] of Object.entries({ t1: "Triangular", t2: "Honeycomb", t7: "Kites" })) {
    const { status, stderr } = run("solve", generate(1, `4x4${tiling}de`));
    assert(status === 2 && stderr.includes(name), stderr);
  }
});
