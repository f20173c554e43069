// What the pointer last did, so that a click is never taken for more than it was.

import { distance } from "../geometry/point.ts";

const DOUBLE_CLICK = { millis: 500, pixels: 8 };

let last: { path: EventTarget[]; x: number; y: number; time: number } | undefined;
let isPointerLatest = false;

// On the way up, so that a click's own handlers still see the one before it.
addEventListener("click", (event) => {
  const { clientX: x, clientY: y, timeStamp: time, detail } = event;
  if (detail > 0) last = { path: event.composedPath(), x, y, time };
});
addEventListener("pointerdown", () => {
  isPointerLatest = true;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") isPointerLatest = false;
});

/** Whether the focus is where a click left it, and not where the user took it with Tab. */
export const isFocusByPointer = () => isPointerLatest;

/** Whether this is the second half of a double click whose first half hit something now gone. */
export function isEcho(event: MouseEvent): boolean {
  if (!last || !event.currentTarget || last.path.includes(event.currentTarget)) return false;
  // Only a click is counted by the browser.
  const isSecond =
    event.type === "click" ? event.detail > 1 : event.timeStamp - last.time < DOUBLE_CLICK.millis;
  return isSecond && distance(last, { x: event.clientX, y: event.clientY }) < DOUBLE_CLICK.pixels;
}
