// What a user sees on the board. Each function runs in the page, so it can use nothing around it.

/** A point of the board, in cells from its top left post. */
export type At = readonly [row: number, col: number];
export type Pixel = { x: number; y: number };

/** The clues as they are drawn: their rows, parted by spaces. */
export function cluesOf(board: Element): string {
  const [rows = 0, cols = 0] = board.ariaLabel?.match(/\d+/g)?.map(Number) ?? [];
  const cells = Array.from({ length: rows }, () => Array(cols).fill("-"));
  for (const text of board.querySelectorAll(".clues text")) {
    const row = cells[Math.floor(Number(text.getAttribute("y")) / 100)] ?? [];
    for (const [index, x] of text.getAttribute("x")?.split(" ").entries() ?? []) {
      row[Math.floor(Number(x) / 100)] = text.textContent[index];
    }
  }
  return cells.map((row) => row.join("")).join(" ");
}

export function pixelOf(board: Element, [row, col]: At): Pixel {
  const matrix = board.querySelector("svg")?.getScreenCTM() ?? undefined;
  const { x, y } = new DOMPoint(col, row).matrixTransform(matrix);
  return { x, y };
}

/** How many places some paths show. */
export const placesOf = (paths: Element[]) =>
  paths.flatMap((path) => path.getAttribute("d")?.match(/M/g)).length;
