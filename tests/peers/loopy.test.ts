// What Simon Tatham's Loopy generates is read as it was meant, and it opens what we write.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { boards, fences, lines, run } from "./fences.js";

/** Ours, by Loopy's numbers. */
const TILINGS = {
  t0: "squares",
  t1: "triangles",
  t2: "hexagons",
  t3: "snub-squares",
  t4: "cairo",
  t5: "great-hexagons",
  t6: "octagons",
  t7: "kites",
  t8: "florets",
  t9: "dodecagons",
  t10: "great-dodecagons",
  t13: "great-great-dodecagons",
  t14: "kagome",
  t15: "compass-dodecagons",
};

function generate(count: number, parameters: string, ...options: string[]): string {
  const args = ["--generate", `${count}`, ...options, `${parameters}#1`];
  return execFileSync("sgt-loopy", args, { encoding: "utf8" });
}

/** Games with Loopy's own solutions as their moves. */
function solvedGames(count: number, parameters: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), "loopy-"));
  try {
    generate(count, parameters, "--with-solutions", "--save", join(folder, "game"));
    return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** It throws unless Loopy takes the IDs. */
function print(ids: string): string {
  return execFileSync("sgt-loopy", ["--print", "1x1"], {
    input: ids,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
}

function statuses(command: string, text: string) {
  return boards(command, text).map(({ status }) => status);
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

for (const [tiling, name] of Object.entries(TILINGS)) {
  test(`its ${name} have one loop, and come back from JSON with their walls' numbers`, () => {
    for (const size of ["4x3", "3x4"]) {
      const ids = generate(1, `${size}${tiling}de`);
      assert.equal(fences("convert --to loopy", fences("convert --to json", ids)), ids);
      assert.deepEqual(statuses("solve", ids), ["unique"]);
      const [game = ""] = solvedGames(1, `${size}${tiling}de`);
      assert.deepEqual(statuses("check", game), ["solved"]);
      const ours = fences("convert --to loopy-save", fences("convert --to json", game));
      assert.equal(
        /^MOVE +:\d+:(\w+)$/m.exec(ours)?.[1],
        /^SOLVE +:\d+:S(\w+)$/m.exec(game)?.[1] ?? "",
      );
    }
  });

  test(`it opens our ${name} at every size that we write`, () => {
    const sides = [1, 2, 3, 4, 5];
    const blanks = sides.flatMap((rows) => sides.map((cols) => ({ tiling: name, rows, cols })));
    const ids = blanks.map((it) => run("convert --to loopy", JSON.stringify(it)).stdout).join("");
    assert(lines(ids).length >= 8);
    assert.equal(print(ids).match(/showpage$/gm)?.length, lines(ids).length);
  });
}

test("tilings that are not periodic are refused by name", () => {
  for (const [tiling, name] of Object.entries({ t11: "kite/dart", t12: "rhombs" })) {
    const { status, stderr } = run("solve", generate(1, `6x6${tiling}de`));
    assert(status === 2 && stderr.includes(`Penrose (${name})`), stderr);
  }
});
