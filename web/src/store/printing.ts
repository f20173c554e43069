// Whether the page is being laid out for paper, where the whole board shows however it is zoomed.

import { signal } from "@preact/signals";

export const isPrinting = signal(false);

for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    isPrinting.value = type === "beforeprint";
  });
}

/** The page cannot be drawn again while `print` runs, so that is done first. */
export function printBoard(): void {
  isPrinting.value = true;
  setTimeout(() => {
    print();
    isPrinting.value = false;
  });
}
