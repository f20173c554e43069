// What a study of a draft has found, on the board and beside it.

import { WandSparkles } from "lucide";
import { useMemo } from "preact/hooks";
import { Highlight, Layer, MarkLayers } from "../board/layers.tsx";
import type { Change, Label, Repair } from "../engine/protocol.ts";
import type { Spot } from "../geometry/spot.ts";
import { BLANK, clueAt, geometryOf, type Sheet, withClues } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { capital, counted, letters, placeName, sentence, spaced, unbroken } from "../ui/words.ts";
import type { Mending, Study } from "./study.ts";

/** The heat map has a layer for each fifth; these are their middles. */
const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];
const MOST_LISTED = 500;
/** Of a larger conflict, only the first clue is named. */
const MOST_NAMED = 4;

type Known = Study & { repair: Mending | undefined };

export function FindingLayers({
  sheet,
  known,
  kept,
}: {
  sheet: Sheet;
  known: Known;
  kept: Spot[];
}) {
  const { shared, heat, repair } = known;
  // With a heat map, a wall that no loop uses is plain enough without a cross.
  const marks = useMemo(
    () => new Map(shared?.filter(([, ink]) => ink === "wall" || heat === null)),
    [shared, heat],
  );
  const ringed = useMemo(() => repair?.conflicts.flat(), [repair]);
  const held = useMemo(
    () => kept.filter((cell) => geometryOf(sheet).has(cell)),
    [kept, sheet.clues],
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
      <Highlight name="kept" spots={held} />
      <Highlight name="cause" spots={repair?.unneeded?.each} />
      <Highlight name="fault" spots={ringed} />
      {repair?.changes.map(([cell, clue]) => {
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
            <text y={15}>{clue === BLANK ? "×" : clue}</text>
          </g>
        );
      })}
    </>
  );
}

interface Props {
  desk: Desk;
  known: Known;
  /** Whether more stages of a repair are to come. */
  isMending: boolean;
  /** Asks for another repair. */
  another: () => void;
  /** Studies the draft again with more time, unless that has been done. */
  wait: (() => void) | undefined;
}

export function Findings({ desk, known, isMending, another, wait }: Props) {
  const { status, grade, heat, repair } = known;
  const late = [
    grade === null && "the grade",
    known.count === null && "the count",
    heat === null && "the heat map",
    repair?.isLate && (repair.grade ? "the rest of the repair" : "a repair"),
  ].filter((part) => typeof part === "string");
  const named = namer(desk.sheet, known);
  const isWorking =
    isMending ||
    (status === "unique" && grade === undefined) ||
    (status === "multiple" && heat === undefined);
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
      {repair?.conflicts[0] && (
        <Conflicts sheet={desk.sheet} conflicts={repair.conflicts} named={named} />
      )}
      {repair?.changes[0] && (
        <Repairs desk={desk} repair={repair} named={named} another={another} />
      )}
      {repair?.failure && (
        <p class="block" role="status">
          {sentence(repair.failure)}
        </p>
      )}
      {repair?.unneeded && <Unneeded desk={desk} changes={repair.changes} {...repair.unneeded} />}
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

const accept = (desk: Desk, changes: Change[]) => desk.edit(withClues(desk.sheet, changes));

export function AcceptButton({ desk, repair }: { desk: Desk; repair: Repair | undefined }) {
  return (
    <Button
      look="primary"
      icon={WandSparkles}
      disabled={!repair?.changes[0]}
      onClick={() => accept(desk, repair?.changes ?? [])}
    >
      Accept the repair
    </Button>
  );
}

/** On a map, a letter for each cell that the lists name. */
export function labelsOf(sheet: Sheet, { repair }: Known): Label[] {
  if (!sheet.map) return [];
  const sets = repair?.conflicts.slice(0, MOST_LISTED) ?? [];
  const cells = new Set([
    ...sets.flatMap((cells) => (cells.length > MOST_NAMED ? cells.slice(0, 1) : cells)),
    ...(repair?.changes.slice(0, MOST_LISTED).map(([cell]) => cell) ?? []),
  ]);
  return Array.from(cells, (cell, index) => [cell, letters(index)]);
}

type Namer = (cell: Spot) => string;

function namer(sheet: Sheet, known: Known): Namer {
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

interface RepairsProps {
  desk: Desk;
  repair: Mending;
  named: Namer;
  another: () => void;
}

function Repairs({ desk, repair: { changes, grade }, named, another }: RepairsProps) {
  const unlisted = changes.length - MOST_LISTED;
  const told = ([cell, clue]: Change) => {
    const was = clueAt(desk.sheet, cell);
    const what = was === BLANK ? `A ${clue}` : clue === BLANK ? `No ${was}` : `${was} to ${clue}`;
    return `${what} at ${named(cell)}`;
  };
  return (
    <section class="block" aria-label="Repair">
      <div class="row listed">
        <h2 class="wide">
          {counted(changes.length, "change")} {changes.length === 1 ? "makes" : "make"} it unique
          and {grade}
        </h2>
        <Button label="Another repair" onClick={another}>
          Another
        </Button>
      </div>
      {changes.slice(0, MOST_LISTED).map((change) => (
        <div key={change[0]} class="row listed">
          <span class="wide">{told(change)}</span>
          <Button label={`Accept: ${told(change)}`} onClick={() => accept(desk, [change])}>
            Accept
          </Button>
        </div>
      ))}
      {unlisted > 0 && <p class="aside">The board shows {counted(unlisted, "more change")}.</p>}
    </section>
  );
}

type UnneededProps = NonNullable<Repair["unneeded"]> & { desk: Desk; changes: Change[] };

/** They are clues of the mended board, so to take them away is to accept the repair too. */
function Unneeded({ desk, changes, each, together }: UnneededProps) {
  const blanks = together.map((cell): Change => [cell, BLANK]);
  return (
    <section class="block" aria-label="Clues not needed">
      <h2>
        {each[0] === undefined
          ? "Every clue is needed"
          : `${counted(each.length, "clue")} not needed, highlighted`}
      </h2>
      {blanks[0] && (
        <div class="row listed">
          <p class="aside wide">
            {changes[0] ? "After the repair, any" : "Any"} one of them can go, and {together.length}{" "}
            at once.
          </p>
          <Button onClick={() => accept(desk, [...changes, ...blanks])}>
            {`Take away ${together.length}`}
          </Button>
        </div>
      )}
    </section>
  );
}
