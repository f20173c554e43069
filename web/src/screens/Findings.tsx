// What a study of a draft has found, on the board and beside it.

import { WandSparkles } from "lucide";
import { useMemo } from "preact/hooks";
import { Highlight, Layer, MarkLayers } from "../board/layers.tsx";
import type { Label, Repair } from "../engine/protocol.ts";
import type { Spot } from "../geometry/spot.ts";
import { BLANK, clueAt, geometryOf, type Sheet, withClues } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { capital, counted, letters, placeName, spaced, unbroken } from "../ui/words.ts";
import type { Study } from "./study.ts";

/** The heat map has a layer for each fifth; these are their middles. */
const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];
const MOST_LISTED = 500;
/** Of a larger conflict, only the first clue is named. */
const MOST_NAMED = 4;

export function FindingLayers({ sheet, known }: { sheet: Sheet; known: Study }) {
  const { shared, heat, conflicts, repair } = known;
  // With a heat map, a wall that no loop uses is plain enough without a cross.
  const marks = useMemo(
    () => new Map(shared?.filter(([, ink]) => ink === "wall" || heat === null)),
    [shared, heat],
  );
  const ringed = useMemo(() => conflicts?.sets.flat(), [conflicts]);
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
      <Highlight name="fault" spots={ringed} />
      {repair?.map(([cell, clue]) => {
        // A clue that would replace another stands at its shoulder.
        const place =
          clueAt(sheet, cell) === BLANK ? "scale(.01)" : "translate(.34 -.34) scale(.0065)";
        const { x, y } = geometryOf(sheet).middle(cell);
        return (
          <g
            key={cell}
            class="proposal"
            transform={`translate(${x} ${y}) scale(${geometryOf(sheet).typeSize(cell)}) ${place}`}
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
  const { status, grade, heat, conflicts, repair } = known;
  const late = [
    grade === null && "the grade",
    known.count === null && "the count",
    heat === null && "the heat map",
    conflicts?.isComplete === false && "all the conflicts",
    repair === null && "a repair",
  ].filter((part) => part !== false);
  const named = namer(desk.sheet, known);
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
      {conflicts?.sets[0] && (
        <Conflicts sheet={desk.sheet} conflicts={conflicts.sets} named={named} />
      )}
      {repair && <Repairs desk={desk} repair={repair} named={named} />}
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

const accept = (desk: Desk, changes: Repair) => desk.edit(withClues(desk.sheet, changes));

export function AcceptButton({ desk, repair }: { desk: Desk; repair: Repair | null | undefined }) {
  return (
    <Button
      look="primary"
      icon={WandSparkles}
      disabled={!repair}
      onClick={() => accept(desk, repair ?? [])}
    >
      Accept the repair
    </Button>
  );
}

/** On a map, a letter for each cell that the lists name. */
export function labelsOf(sheet: Sheet, { conflicts, repair }: Study): Label[] {
  if (!sheet.map) return [];
  const sets = conflicts?.sets.slice(0, MOST_LISTED) ?? [];
  const cells = new Set([
    ...sets.flatMap((cells) => (cells.length > MOST_NAMED ? cells.slice(0, 1) : cells)),
    ...(repair?.slice(0, MOST_LISTED).map(([cell]) => cell) ?? []),
  ]);
  return Array.from(cells, (cell, index) => [cell, letters(index)]);
}

type Namer = (cell: Spot) => string;

function namer(sheet: Sheet, known: Study): Namer {
  const labels = new Map(labelsOf(sheet, known));
  return (cell) =>
    labels.has(cell) ? `cell ${labels.get(cell)}` : placeName(geometryOf(sheet), cell);
}

function Conflicts({
  sheet,
  conflicts,
  named,
}: {
  sheet: Sheet;
  conflicts: Spot[][];
  named: Namer;
}) {
  const clue = (cell: Spot) => `the ${clueAt(sheet, cell)} at ${named(cell)}`;
  const told = (cells: Spot[]) =>
    cells.length > MOST_NAMED
      ? `all ${cells.length} ringed clues from ${clue(cells[0] ?? 0)} on`
      : new Intl.ListFormat("en-GB").format(cells.map(clue));
  return (
    <section class="block" aria-label="Conflicts">
      <h2>{counted(conflicts.length, "conflict")}, ringed</h2>
      <ul class="sentences">
        {conflicts.slice(0, MOST_LISTED).map((cells) => (
          <li key={cells}>No loop meets {unbroken(told(cells))}.</li>
        ))}
      </ul>
    </section>
  );
}

function Repairs({ desk, repair, named }: { desk: Desk; repair: Repair; named: Namer }) {
  const unlisted = repair.length - MOST_LISTED;
  return (
    <section class="block" aria-label="Repair">
      <h2>
        {counted(repair.length, "change")} {repair.length === 1 ? "makes" : "make"} it unique
      </h2>
      {repair.slice(0, MOST_LISTED).map((change) => {
        const [cell, clue] = change;
        const was = clueAt(desk.sheet, cell);
        const text = `${was === BLANK ? `A ${clue}` : `${was} to ${clue}`} at ${named(cell)}`;
        return (
          <div key={cell} class="row listed">
            <span class="wide">{text}</span>
            <Button label={`Accept: ${text}`} onClick={() => accept(desk, [change])}>
              Accept
            </Button>
          </div>
        );
      })}
      {unlisted > 0 && <p class="aside">The board shows {counted(unlisted, "more change")}.</p>}
    </section>
  );
}
