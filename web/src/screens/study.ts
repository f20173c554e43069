// All that Compose wants to know of a draft: the verdict at once, and the rest as time allows.

import { ask } from "../engine/ask.ts";
import { type Job, pause } from "../engine/hooks.ts";
import type { Aim, Answer, Repair } from "../engine/protocol.ts";
import { type Sheet, toPlain } from "../model/sheet.ts";

const VERDICT_MILLIS = 30_000;
const PAUSE_MILLIS = 60;
/** A repair shows its stages and ends by itself, so it gets this many times as long as a part. */
const REPAIR_SHARES = 10;

type Part = "grade" | "shared" | "count" | "heat";

/** What to ask after each verdict, in order. */
const PARTS: Record<Answer<"solve">["status"], Part[]> = {
  unique: ["grade"],
  multiple: ["shared", "count", "heat"],
  none: [],
  limit: [],
};

/** A part is missing until it has been asked for, and null if it did not fit its budget. */
export type Study = Answer<"solve"> & {
  [Q in Part]?: Answer<Q>;
};

/** Each part has `millis` to itself. */
export function study(draft: Sheet, millis: number): Job<Study> {
  return async (tell, signal) => {
    const sheet = toPlain(draft);
    let known: Study = await ask("solve", { sheet, millis: VERDICT_MILLIS }, signal);
    tell(known);
    await pause(PAUSE_MILLIS);
    for (const part of PARTS[known.status]) {
      // The heat map costs several counts.
      const isHopeless = part === "heat" && known.count === null;
      known = { ...known, [part]: isHopeless ? null : await ask(part, { sheet, millis }, signal) };
      tell(known);
    }
  };
}

/** Whether there is anything to ask of a repair. */
export const wantsRepair = ({ status }: Study, { grade, symmetry, unneeded }: Aim) =>
  status === "unique" ? grade !== undefined || symmetry !== "none" || unneeded : status !== "limit";

type Mending = Repair & { isOver: boolean };

/** Tells the conflicts, a first repair and better ones, as they are found. */
export function mend(draft: Sheet, aim: Aim, millis: number): Job<Mending> {
  return async (tell, signal) => {
    await pause(PAUSE_MILLIS);
    const fields = { sheet: toPlain(draft), aim, millis: REPAIR_SHARES * millis };
    const last = await ask("repair", fields, signal, (stage) => tell({ ...stage, isOver: false }));
    tell({ ...last, isOver: true });
  };
}
