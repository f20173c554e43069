// What the setter wants of a repair, and of the clues that are generated.

import { type Signal, signal } from "@preact/signals";
import { type Aim, GRADES, SYMMETRIES, type Symmetry } from "../engine/protocol.ts";
import { CELL, type Spot } from "../geometry/spot.ts";
import { bare, clueAt, geometryOf, isNumber } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, Tick } from "../ui/Field.tsx";
import { capital, counted } from "../ui/words.ts";
import { Maker } from "./Maker.tsx";
import { ANY_TASTE, orderOf, StyleChoices } from "./Style.tsx";

/** Each has the word by which the library's messages name it. */
const SYMMETRY_NAMES: Record<Symmetry, string> = {
  none: "None",
  rotate: "Rotate",
  quarter: "Quarter turn",
  mirror: "Mirror",
  flip: "Flip",
  both: "Both mirrors",
  diagonal: "Diagonal",
};

const taste = signal(ANY_TASTE);

interface Props {
  desk: Desk;
  aim: Signal<Aim>;
}

/** A new aim starts again from its first repair. */
function change(aim: Signal<Aim>, fields: Partial<Aim>): void {
  aim.value = { ...aim.value, seed: 0, ...fields };
}

export function Aims({ desk, aim }: Props) {
  const { grade, symmetry } = aim.value;
  return (
    <section class="block" aria-label="Aim">
      <div class="row">
        <Choice
          label="Grade wanted"
          value={grade ?? "any"}
          options={["any", ...GRADES] as const}
          nameOf={capital}
          set={(grade) => change(aim, { grade: grade === "any" ? undefined : grade })}
        />
        <Choice
          label="Symmetry"
          value={symmetry}
          options={SYMMETRIES}
          nameOf={(name) => SYMMETRY_NAMES[name]}
          set={(symmetry) => change(aim, { symmetry })}
        />
        <Maker
          desk={desk}
          ground={() => desk.sheet}
          order={{ ...orderOf(taste.value, grade), symmetry }}
          take={({ sheet }) => desk.edit(bare({ ...sheet, title: desk.sheet.title }))}
        >
          Generate
        </Maker>
      </div>
      <StyleChoices taste={taste} grade={grade} />
      <Keeping desk={desk} aim={aim} />
    </section>
  );
}

function Keeping({ desk, aim }: Props) {
  const { keep, unneeded, seed } = aim.value;
  const geometry = geometryOf(desk.sheet);
  const kept = keep.filter((cell) => geometry.has(cell));
  const chosen = desk.cursor.value;
  const toggled = (cell: Spot) =>
    kept.includes(cell) ? kept.filter((it) => it !== cell) : [...kept, cell];
  const clued = () => geometry.all(CELL).filter((cell) => isNumber(clueAt(desk.sheet, cell)));
  return (
    <details class="finer">
      <summary>What a repair keeps, and can spare</summary>
      <div class="row halves">
        <Button
          disabled={!geometry.has(chosen)}
          onClick={() => change(aim, { keep: toggled(chosen) })}
        >
          {kept.includes(chosen) ? "Free this cell" : "Keep this cell"}
        </Button>
        <Button onClick={() => change(aim, { keep: kept.length > 0 ? [] : clued() })}>
          {kept.length > 0 ? `Free ${counted(kept.length, "kept cell")}` : "Keep every clue"}
        </Button>
      </div>
      <Tick isOn={unneeded} set={(unneeded) => change(aim, { unneeded, seed })}>
        Show the clues that are not needed
      </Tick>
    </details>
  );
}
