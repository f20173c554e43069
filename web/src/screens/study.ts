// All that Compose wants to know of a draft: the verdict at once, and the rest as time allows.

import { ask } from "../engine/ask.ts";
import { type Job, pause } from "../engine/hooks.ts";
import type { Answer } from "../engine/protocol.ts";
import { type Sheet, toPlain } from "../model/sheet.ts";

const VERDICT_MILLIS = 30_000;
/** For each of the further questions. */
const BUDGET_MILLIS = 1500;
const PAUSE_MILLIS = 60;

/** A part is missing until it has been asked for, and null if it did not fit its budget. */
export type Study = Answer<"solve"> & {
  shared?: Answer<"shared">;
};

export function study(draft: Sheet): Job<Study> {
  return async (tell, signal) => {
    const about = { sheet: toPlain(draft), millis: BUDGET_MILLIS };
    let known: Study = await ask("solve", { ...about, millis: VERDICT_MILLIS }, signal);
    const learn = (more: Partial<Study>) => {
      known = { ...known, ...more };
      tell(known);
    };
    tell(known);
    await pause(PAUSE_MILLIS);
    if (known.status === "multiple") learn({ shared: await ask("shared", about, signal) });
  };
}
