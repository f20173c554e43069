// A repair as far as it has come, on the board and beside it: conflicts, changes and unneeded clues.

import { WandSparkles } from "lucide";
import { useMemo } from "preact/hooks";
import { spareSeat } from "../board/discs.tsx";
import { Highlight } from "../board/layers.tsx";
import type { Change, Label, Repair } from "../engine/protocol.ts";
import { moved } from "../geometry/point.ts";
import type { Spot } from "../geometry/spot.ts";
import { BLANK, clueAt, geometryOf, type Sheet, withClues } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { counted, letters, placeName, sentence, unbroken } from "../ui/words.ts";

const MOST_LISTED = 500;
/** Of a larger conflict, only the first clue is named. */
const MOST_NAMED = 4;

export function RepairLayers({ sheet, repair }: { sheet: Sheet; repair: Repair }) {
  const ringed = useMemo(() => repair.conflicts.flat(), [repair]);
  return (
    <>
      <Highlight name="cause" spots={repair.unneeded?.each} />
      <Highlight name="fault" spots={ringed} />
      {repair.changes.map((change) => (
        <Proposal key={change[0]} sheet={sheet} change={change} />
      ))}
    </>
  );
}

/** A clue that would replace another is small, and stands beside it and clear of its letter. */
function Proposal({ sheet, change: [cell, clue] }: { sheet: Sheet; change: Change }) {
  const geometry = geometryOf(sheet);
  const [middle, isBeside] = [geometry.middle(cell), clueAt(sheet, cell) !== BLANK];
  const beside = sheet.map ? spareSeat(geometry, cell) : moved(middle, { x: 1, y: -1 }, 0.34);
  const { x, y } = isBeside ? beside : middle;
  const scale = geometry.typeSize(cell) * (isBeside ? 0.0065 : 0.01);
  return (
    <g class="proposal" transform={`translate(${x} ${y}) scale(${scale})`}>
      <circle r={31.5} />
      <text y={15}>{clue === BLANK ? "×" : clue}</text>
    </g>
  );
}

interface Props {
  desk: Desk;
  repair: Repair;
  /** Asks for another repair. */
  another: () => void;
}

export function RepairPanel({ desk, repair, another }: Props) {
  const { conflicts, changes, grade, failure, unneeded } = repair;
  const named = namer(desk.sheet, repair);
  return (
    <>
      {conflicts[0] && <Conflicts sheet={desk.sheet} conflicts={conflicts} named={named} />}
      {changes[0] && <Changes desk={desk} repair={repair} named={named} another={another} />}
      {grade && !changes[0] && !unneeded && <p class="block">It meets the aim as it is.</p>}
      {failure && (
        <p class="block" role="alert">
          {sentence(failure)}
        </p>
      )}
      {unneeded && <Unneeded desk={desk} changes={changes} {...unneeded} />}
    </>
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
export function labelsOf(sheet: Sheet, repair: Repair | undefined): Label[] {
  if (!sheet.map) return [];
  const sets = repair?.conflicts.slice(0, MOST_LISTED) ?? [];
  const cells = new Set([
    ...sets.flatMap((cells) => (cells.length > MOST_NAMED ? cells.slice(0, 1) : cells)),
    ...(repair?.changes.slice(0, MOST_LISTED).map(([cell]) => cell) ?? []),
  ]);
  return Array.from(cells, (cell, index) => [cell, letters(index)]);
}

type Namer = (cell: Spot) => string;

function namer(sheet: Sheet, repair: Repair): Namer {
  const labels = new Map(labelsOf(sheet, repair));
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

interface ChangesProps {
  desk: Desk;
  repair: Repair;
  named: Namer;
  another: () => void;
}

function Changes({ desk, repair: { changes, grade }, named, another }: ChangesProps) {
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
