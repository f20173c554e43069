// Addresses and saved games agree, in both directions, with the code that defines them.

import assert from "node:assert/strict";
import { test } from "node:test";
import pzpr, { type Border, type Puzzle } from "pzpr";

import { type Board, boards, fences, lines, type Wall } from "./fences.js";

const [UNKNOWN_CLUE, CROSS] = [-2, 2];

let seed = 1;

/** Park and Miller's generator, since `Math.random` takes no seed. */
function below(bound: number): number {
  seed = (seed * 48271) % 0x7fffffff;
  return seed % bound;
}

function open(text: string): Puzzle {
  return new pzpr.Puzzle().open(text);
}

/** Of every density, so that every length of a run of blanks comes up. */
function anyPuzzle(clues: number[], longestSide: number): Puzzle {
  const puzzle = open(`slither/${1 + below(longestSide)}/${1 + below(longestSide)}`);
  const rarity = 1 << below(7);
  for (const cell of Array.from(puzzle.board.cell)) {
    if (below(rarity) === 0) cell.setQnum(clues[below(clues.length)] ?? 0);
  }
  return puzzle;
}

function anyGame(clues: number[]): Puzzle {
  const puzzle = anyPuzzle(clues, 14);
  for (const border of Array.from(puzzle.board.border)) {
    [() => border.setLine(), () => border.setPeke()][below(5)]?.();
  }
  return puzzle;
}

function wallOf(border: Border): Wall {
  const [row, col] = [border.by >> 1, border.bx >> 1];
  return [[row, col], border.isVert() ? [row + 1, col] : [row, col + 1]];
}

function cluesOf({ board: { rows, cols, cell } }: Puzzle): Board {
  const cells = Array.from(cell, ({ qnum }) => (qnum < 0 ? "-" : qnum)).join("");
  const clues = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  return { rows, cols, clues };
}

function gameOf(puzzle: Puzzle): Board {
  const borders = Array.from(puzzle.board.border);
  const walls = borders.filter(({ line }) => line === 1).map(wallOf);
  const crosses = borders.filter(({ qsub }) => qsub === CROSS).map(wallOf);
  return inOrder({ ...cluesOf(puzzle), walls, crosses });
}

function inOrder({ walls = [], crosses = [], ...board }: Board): Board {
  return { ...board, walls: walls.toSorted(), crosses: crosses.toSorted() };
}

function savedGames(json: string): string[] {
  return fences("convert --to pzprv3", json).trimEnd().split("\n\n");
}

test("we read its addresses and its saved games", () => {
  const games = Array.from({ length: 300 }, () => anyGame([0, 1, 2, 3, 4, UNKNOWN_CLUE]));
  const read = (write: (game: Puzzle) => string) =>
    boards("convert --to json", games.map(write).join("\n"));
  const address = (game: Puzzle) => game.getURL();
  assert.deepEqual(read(address), games.map(cluesOf));
  for (const history of [false, true]) {
    const file = (game: Puzzle) => game.getFileData(pzpr.parser.FILE_PZPR, { history });
    assert.deepEqual(read(file).map(inOrder), games.map(gameOf));
  }
});

test("we read what it writes for Kanpen and PencilBox, and write the same", () => {
  const games = Array.from({ length: 200 }, () => anyGame([0, 1, 2, 3, 4]));
  const { FILE_PBOX, FILE_PBOX_XML, URL_KANPEN, URL_KANPENP } = pzpr.parser;
  for (const kind of [URL_KANPEN, URL_KANPENP]) {
    const addresses = games.map((game) => game.getURL(kind)).join("\n");
    assert.deepEqual(boards("convert --to json", addresses), games.map(cluesOf));
  }
  for (const kind of [FILE_PBOX, FILE_PBOX_XML]) {
    const files = games.map((game) => game.getFileData(kind)).join("\n");
    const read = boards("convert --from pencilbox --to json", files);
    assert.deepEqual(read.map(inOrder), games.map(gameOf));
  }
  const ours = fences("convert --to pencilbox", JSON.stringify(games.map(gameOf)));
  assert.equal(ours, games.map((game) => `${game.getFileData(FILE_PBOX)}\n`).join(""));
});

test("it reads our addresses and our saved games, which are spelled as its own", () => {
  const games = Array.from({ length: 300 }, () => anyGame([0, 1, 2, 3, 4]));
  const json = JSON.stringify(games.map(gameOf));
  const [addresses, files] = [lines(fences("convert --to url", json)), savedGames(json)];
  assert.deepEqual(addresses.map(open).map(cluesOf), games.map(cluesOf));
  assert.deepEqual(files.map(open).map(gameOf), games.map(gameOf));
  for (const [index, game] of games.entries()) {
    assert.equal(addresses[index]?.split("?")[1], game.getURL().split("?")[1]);
    assert.equal(files[index]?.trimEnd(), game.getFileData().trimEnd());
  }
});

test("it accepts our loops, and we agree on drawings with a wall changed", () => {
  const puzzles = Array.from({ length: 300 }, () => anyPuzzle([1, 2, 2, 3], 6).getURL());
  const solved = boards("longest", puzzles.join("\n")).filter(({ status }) => status === "optimal");
  const games = savedGames(JSON.stringify(solved)).map(open);
  assert(games.length > 100 && games.every((game) => game.check(true).complete));
  for (const { board } of games.slice(games.length / 2)) {
    const border = board.border[below(board.border.length)];
    if (border?.line) border.removeLine();
    else border?.setLine();
  }
  const verdicts = boards("check", games.map((game) => game.getFileData()).join("\n"));
  assert.deepEqual(
    verdicts.map(({ status }) => status === "solved"),
    games.map((game) => game.check(true).complete),
  );
});
