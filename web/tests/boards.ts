// Boards for the tests; and the benchmark's, with the answers that other programs gave.

import { readFileSync } from "node:fs";
import { join } from "node:path";

const lines = (path: string) => readFileSync(path, "utf8").trim();
const SETS = join(import.meta.dirname, "..", "..", "benches", "boards");

/** The rows of each board in a file of the `sized` format. */
export const readBoards = (path: string): string[][] =>
  lines(path)
    .split("\n\n")
    .map((board) => board.split("\n").slice(1));

export function boardSet(name: string): { clues: string[]; answer: string[] }[] {
  const answers = lines(join(SETS, `${name}.ans`)).split("\n");
  const boards = readBoards(join(SETS, `${name}.txt`));
  return answers.map((line, index) => ({ clues: boards[index] ?? [], answer: line.split(" ") }));
}

/** A puzzle with one loop, as the tail of an address and as rows. */
export const P7 = "slither/7/7/i8268bg0763chddcd1822dcg";
export const P7_ROWS = "---3-21 -3-1--- 02-1-32 ----3-- 3--2--3 --13-22 3--2---";
/** Another, and a draft of it with several loops. */
export const Q7 = "3-221-- ----231 1--111- 2-----3 -112--3 323---- --212-3";
export const Q7_DRAFT = Q7.replace(/\S+$/, "-------");
/** Its only loop goes round all the cells but the corners. */
export const PLUS = "2222 2--2 2--2 2222";
/** Its only loop is the rim. */
export const TRIO = "3-3";

export const blank = (side: number) => Array(side).fill("-".repeat(side)).join(" ");
