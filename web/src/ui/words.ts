import { h } from "preact";
import type { Geometry } from "../geometry/geometry.ts";
import { isMap } from "../geometry/plan.ts";
import { CELL, colOf, kindOf, numberOf, rowOf, type Spot } from "../geometry/spot.ts";
import { countCells, frameOf, geometryOf, type Puzzle } from "../model/sheet.ts";

/** `1 wall`, `1,200 walls`. */
export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** `7 × 9`, `7 × 9 (hexagons)`, `52 cells`. */
export function sized(puzzle: Pick<Puzzle, "clues" | "map">): string {
  const frame = frameOf(puzzle);
  if (!isMap(frame)) return `${frame.rows} × ${frame.cols}`;
  const { tiling } = frame;
  if (!tiling) return counted(countCells(puzzle), "cell");
  return `${tiling.rows} × ${tiling.cols} (${tilingName(tiling.name)})`;
}

export const tilingName = (name: string) => capital(spaced(name));

/** For a screen reader. */
export function boardName(puzzle: Puzzle): string {
  const { size, gaps } = geometryOf(puzzle);
  const name = puzzle.map?.tiling?.name;
  const cut = gaps.size > 0 ? `, ${gaps.size} cut away` : "";
  if (size) return `Board of ${size.rows} by ${size.cols} cells${cut}`;
  return `Board of ${counted(countCells(puzzle), "cell")}${name ? `, ${tilingName(name)}` : ""}`;
}

/** A cell or a post: by row and column from 1, or on a map by its number in the JSON. */
export function placeName({ size }: Geometry, place: Spot): string {
  const [row, col] = [rowOf(place) + 1, colOf(place) + 1];
  if (!size) return `${kindOf(place) === CELL ? "cell" : "post"} ${numberOf(place)}`;
  return kindOf(place) === CELL ? `row ${row}, column ${col}` : `post (${row}, ${col})`;
}

/** `A` to `Z`, then `AA`, from 0. */
export const letters = (index: number): string =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** `40 s`, `12 min`, `1 h 5 min`; or nothing, for no time at all. */
export function duration(millis: number): string {
  const [seconds, minutes] = [Math.ceil(millis / 1000), Math.floor(millis / 60_000)];
  if (minutes === 0) return seconds > 0 ? `${seconds} s` : "";
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** No line starts with a row's or a column's number or a cell's letter, or breaks a wall's `a-b`. */
export const unbroken = (text: string) =>
  text
    .replace(/(,|row|column) (?=\d)/g, "$1\u00a0")
    .replace(/\bcell (?=[A-Z]+\b)/g, "cell\u00a0")
    .split(/(\b[a-z]{1,2}-[a-z]{1,2}\b)/)
    .map((part, index) => (index % 2 === 1 ? h("span", { class: "whole" }, part) : part));

/** A whole number of any size: exact while it fits a line. */
export function magnitude(digits: string): string {
  if (digits.length <= 15) return BigInt(digits).toLocaleString("en");
  const power = `${digits.length - 1}`.replace(/\d/g, (digit) =>
    "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)),
  );
  return `about ${digits.charAt(0)}.${digits.slice(1, 3)} × 10${power}`;
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The library's messages start in lower case, quote by backticks and have no full stop. */
export const sentence = (text: string) =>
  capital(text).replace(/`(.*?)`/g, "“$1”") + (text.endsWith(".") ? "" : ".");

/** A technique's or a tiling's name, as words. */
export const spaced = (name: string) => name.replaceAll("-", " ");
