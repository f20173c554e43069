// The benchmark's boards, with the answers that other programs gave.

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
