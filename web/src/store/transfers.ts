// Opens whatever is pasted or dropped on the page, unless a field is there to take it.

import { open, refuse } from "./open.ts";

/** A field with an undo and a clipboard of its own. */
export const isTextField = (target: EventTarget | null) =>
  target instanceof Element && target.matches("textarea, input[type=text]");

const takes = (target: EventTarget | null, text: string) =>
  isTextField(target) ||
  (target instanceof Element &&
    target.matches("input[type=number]") &&
    /^\s*\d{1,3}\s*$/.test(text));

export function acceptTransfers(onTaken: () => void): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // A spreadsheet offers its cells both as text and as a picture.
    const source = text && (!file || file.type.startsWith("image/")) ? text : file;
    if (!source || (typeof source === "string" && takes(event.target, source))) return;
    event.preventDefault();
    onTaken();
    open(source).catch(refuse);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
