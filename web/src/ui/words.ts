import type { Size } from "../model/spot.ts";

/** `1 wall`, `1,200 walls`. */
export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export const sized = ({ rows, cols }: Size) => `${rows} × ${cols}`;

/** `40 s`, `12 min`, `1 h 5 min`; or nothing, for no time at all. */
export function duration(millis: number): string {
  const [seconds, minutes] = [Math.ceil(millis / 1000), Math.floor(millis / 60_000)];
  if (minutes === 0) return seconds > 0 ? `${seconds} s` : "";
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** No line starts with the number of a row or a column. */
export const unbroken = (text: string) => text.replace(/(,|row|column) (?=\d)/g, "$1\u00a0");

/** A whole number of any size: exact while it fits a line. */
export function magnitude(digits: string): string {
  if (digits.length <= 15) return BigInt(digits).toLocaleString("en");
  const power = `${digits.length - 1}`.replace(/\d/g, (digit) =>
    "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)),
  );
  return `about ${digits.charAt(0)}.${digits.slice(1, 3)} × 10${power}`;
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The library's messages start in lower case and have no full stop. */
export const sentence = (text: string) => capital(text) + (text.endsWith(".") ? "" : ".");

/** A technique's name, as words. */
export const spaced = (name: string) => name.replaceAll("-", " ");
