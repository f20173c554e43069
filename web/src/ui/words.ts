/** `1 wall`, `1,200 walls`. */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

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
