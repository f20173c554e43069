// Ties answers to the sheets that they are about, so that a stale one cannot be shown.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Sheet, toPlain } from "../model/sheet.ts";
import { complain } from "../store/notices.ts";
import { ask } from "./ask.ts";
import type { Glance } from "./protocol.ts";

/** Work that may `tell` better and better answers, until its signal is aborted. */
export type Job<T> = (tell: (answer: T) => void, signal: AbortSignal) => Promise<void>;

/**
 * The latest answer of a job, which starts afresh whenever one of its `inputs` changes. The render
 * that first sees new inputs already gets no answer.
 */
export function useAnswer<T>(job: Job<T> | undefined, inputs: unknown[]): T | undefined {
  const run = useMemo(() => new AbortController(), [!job, ...inputs]);
  const [told, setTold] = useState<{ run: AbortController; answer: T }>();
  useLayoutEffect(() => {
    const { signal } = run;
    const tell = (answer: T) => signal.aborted || setTold({ run, answer });
    job?.(tell, signal).catch((error) => signal.aborted || complain("There is no answer.", error));
    return () => run.abort();
  }, [run]);
  return told?.run === run ? told.answer : undefined;
}

/** Waits, so that a burst of edits starts no long work. The next `ask` sees any abort. */
export const pause = (millis: number) => new Promise((wake) => setTimeout(wake, millis));

export interface Seen {
  sheet: Sheet;
  glance?: Glance;
}

/**
 * The sheet to show, with the library's glance at it. New marks wait the millisecond that their
 * glance takes, since faded clues would otherwise flicker at every stroke.
 */
export function useGlance(sheet: Sheet, isWanted = true): Seen {
  const [seen, setSeen] = useState<Seen>();
  const isBusy = useRef(false);
  useLayoutEffect(() => {
    if (!isWanted || isBusy.current || seen?.sheet === sheet) return;
    isBusy.current = true;
    const show = (next: Seen) => {
      isBusy.current = false;
      setSeen(next);
    };
    ask("glance", { sheet: toPlain(sheet) }).then(
      (glance) => show({ sheet, glance }),
      (error) => {
        complain("The drawing could not be checked.", error);
        show({ sheet });
      },
    );
  }, [sheet, seen, isWanted]);
  return isWanted && seen?.sheet.clues === sheet.clues ? seen : { sheet };
}
