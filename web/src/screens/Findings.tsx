// What a study of a draft has found, on the board and beside it.

import { useMemo } from "preact/hooks";
import { Layer, MarkLayers } from "../board/layers.tsx";
import type { Repair } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { capital, spaced } from "../ui/words.ts";
import type { Study } from "./study.ts";

/** The heat map has a layer for each fifth; these are their middles. */
const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];

export function FindingLayers({ known: { shared, heat } }: { known: Study }) {
  // With a heat map, a wall that no loop uses is plain enough without a cross.
  const marks = useMemo(
    () => new Map(shared?.filter(([, ink]) => ink === "wall" || heat === null)),
    [shared, heat],
  );
  const bands = useMemo(() => {
    const band = (share: number) => Math.min(SHARES.length - 1, Math.floor(share * SHARES.length));
    return SHARES.map((_, index) =>
      heat?.filter(([, share]) => band(share) === index).map(([wall]) => wall),
    );
  }, [heat]);
  return (
    <>
      {SHARES.map((share, index) => (
        <g key={share} style={{ "--share": share }}>
          <Layer name="heat" shape="line" spots={bands[index]} />
        </g>
      ))}
      <MarkLayers marks={marks} />
    </>
  );
}

export function Findings({ known: { grade, heat } }: { known: Study }) {
  return (
    <>
      {grade && (
        <section class="block">
          <h2>{capital(grade.name)}: what a solver needs</h2>
          <ul class="chips">
            {grade.techniques.map((technique) => (
              <li key={technique} class="badge">
                {spaced(technique)}
              </li>
            ))}
          </ul>
        </section>
      )}
      {heat && <Legend />}
    </>
  );
}

function Legend() {
  return (
    <section class="block">
      <h2>How many loops use each wall</h2>
      <p class="legend">
        Few
        <svg viewBox="-.1 -.2 6.9 .4" aria-hidden="true">
          {SHARES.map((share, index) => (
            <path
              key={share}
              class="heat"
              style={{ "--share": share }}
              d={`M${index * 1.1} 0h.85`}
            />
          ))}
          <path class="walls" d="M5.8 0h.9" />
        </svg>
        All
      </p>
    </section>
  );
}

interface PendingProps {
  known: Study;
  repair: Repair | undefined;
  /** Whether more stages of a repair are to come. */
  isMending: boolean;
  /** Studies the draft again with more time, unless that has been done. */
  wait: (() => void) | undefined;
}

/** Says that more is to come, or what there was no time for. */
export function Pending({ known, repair, isMending, wait }: PendingProps) {
  const { status, grade, count, heat } = known;
  const isWorking =
    isMending ||
    (status === "unique" && grade === undefined) ||
    (status === "multiple" && heat === undefined);
  if (isWorking) {
    return (
      <p class="block aside working">
        {isMending && repair?.changes[0] ? "Looking for a smaller repair…" : "Looking further…"}
      </p>
    );
  }
  const late = [
    grade === null && "the grade",
    count === null && "the count",
    heat === null && "the heat map",
    repair?.isLate && (repair.grade ? "the rest of the repair" : "a repair"),
  ].filter((part) => typeof part === "string");
  if (late.length === 0) return null;
  return (
    <div class="block">
      <div class="row listed">
        <p class="aside wide">
          There was no time for {new Intl.ListFormat("en", { type: "disjunction" }).format(late)}.
        </p>
        {wait && <Button onClick={wait}>Take longer</Button>}
      </div>
    </div>
  );
}
