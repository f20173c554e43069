// What a study of a draft has found, on the board and beside it.

import { WandSparkles } from "lucide";
import { useMemo } from "preact/hooks";
import { Highlight, Layer, MarkLayers } from "../board/layers.tsx";
import type { Repair } from "../engine/protocol.ts";
import { BLANK, clueAt, type Sheet, withClue } from "../model/sheet.ts";
import { colOf, middle, rowOf } from "../model/spot.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { capital, counted, spaced } from "../ui/words.ts";
import type { Study } from "./study.ts";

/** The heat map has a layer for each fifth; these are their middles. */
const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];
/** A longer repair is offered only as a whole. */
const MOST_LISTED = 4;

export function FindingLayers({ sheet, known }: { sheet: Sheet; known: Study }) {
  const { shared, heat, repair } = known;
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
      <Highlight name="fault" spots={repair?.conflict} />
      {repair?.changes.map(([cell, clue]) => {
        // A clue that would replace another stands at its shoulder.
        const place =
          clueAt(sheet, cell) === BLANK ? "scale(.01)" : "translate(.34 -.34) scale(.0065)";
        return (
          <g
            key={cell}
            class="proposal"
            transform={`translate(${middle(cell).x} ${middle(cell).y}) ${place}`}
          >
            <circle r={31.5} />
            <text y={15}>{clue}</text>
          </g>
        );
      })}
    </>
  );
}

interface Props {
  desk: Desk;
  known: Study;
  /** Studies the draft again with more time, unless that has been done. */
  wait: (() => void) | undefined;
}

export function Findings({ desk, known, wait }: Props) {
  const { status, grade, heat, repair } = known;
  const late = [
    grade === null && "the grade",
    known.count === null && "the count",
    heat === null && "the heat map",
    repair === null && "a repair",
  ].filter((part) => part !== false);
  const isWorking = status !== "limit" && (status === "unique" ? grade : repair) === undefined;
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
      {repair && <Repairs desk={desk} repair={repair} />}
      {isWorking && <p class="block aside working">Looking further…</p>}
      {!isWorking && late.length > 0 && (
        <div class="block">
          <div class="row listed">
            <p class="aside wide">
              There was no time for{" "}
              {new Intl.ListFormat("en", { type: "disjunction" }).format(late)}.
            </p>
            {wait && <Button onClick={wait}>Take longer</Button>}
          </div>
        </div>
      )}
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

function Repairs({ desk, repair: { conflict, changes } }: { desk: Desk; repair: Repair }) {
  const accept = (accepted: Repair["changes"]) => () =>
    desk.edit(accepted.reduce((sheet, [cell, clue]) => withClue(sheet, cell, clue), desk.sheet));
  const isAlone = changes.length === 1;
  return (
    <section class="block">
      <h2>
        {counted(changes.length, "change")} {isAlone ? "makes" : "make"} it unique
      </h2>
      {conflict.length > 0 && (
        <p class="aside">
          {conflict.length === 1
            ? "No loop can meet the ringed clue."
            : `No loop can meet all ${conflict.length} ringed clues.`}
        </p>
      )}
      {changes.length <= MOST_LISTED &&
        changes.map((change) => {
          const [cell, clue] = change;
          const was = clueAt(desk.sheet, cell);
          const text = `${was === BLANK ? `A ${clue}` : `${was} to ${clue}`} at row ${rowOf(cell) + 1}, column ${colOf(cell) + 1}`;
          return (
            <div key={cell} class="row listed">
              <span class="wide">{text}</span>
              {!isAlone && (
                <Button label={`Accept: ${text}`} onClick={accept([change])}>
                  Accept
                </Button>
              )}
            </div>
          );
        })}
      <Button look="primary" icon={WandSparkles} onClick={accept(changes)}>
        Accept the repair
      </Button>
    </section>
  );
}
