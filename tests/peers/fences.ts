// Runs the program that the variable FENCES names.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

export type Post = [row: number, col: number];
export type Wall = [Post, Post];

export interface Board {
  rows: number;
  cols: number;
  clues: string[];
  walls?: Wall[];
  crosses?: Wall[];
  status?: string;
}

export function run(args: string, input: string) {
  const program = process.env.FENCES;
  assert(program, "FENCES must be the path of the program");
  return spawnSync(program, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** The output of a run that must answer every board, though it may find faults. */
export function fences(args: string, input: string): string {
  const { status, stdout, stderr } = run(args, input);
  assert(status === 0 || status === 1, stderr);
  return stdout;
}

export function lines(text: string): string[] {
  return text.trimEnd().split("\n");
}

export function boards(args: string, input: string): Board[] {
  return lines(fences(`${args} --json`, input)).map((line) => JSON.parse(line));
}
