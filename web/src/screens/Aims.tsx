// What the setter wants of a repair.

import type { Signal } from "@preact/signals";
import { type Aim, GRADES, SYMMETRIES } from "../engine/protocol.ts";
import { CELL, kindOf, type Spot } from "../geometry/spot.ts";
import { clueAt, geometryOf, isNumber } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, Tick } from "../ui/Field.tsx";
import { capital, counted } from "../ui/words.ts";

const SYMMETRY_NAMES: Record<Aim["symmetry"], string> = {
  none: "None",
  rotate: "Half turn",
  quarter: "Quarter turn",
  mirror: "Left and right",
  flip: "Top and bottom",
  both: "Both mirrors",
  diagonal: "Diagonal",
};

export function Aims({ desk, aim }: { desk: Desk; aim: Signal<Aim> }) {
  const { grade, symmetry, keep, unneeded } = aim.value;
  const change = (fields: Partial<Aim>) => {
    aim.value = { ...aim.value, seed: 0, ...fields };
  };
  const geometry = geometryOf(desk.sheet);
  const kept = keep.filter((cell) => geometry.has(cell));
  const chosen = desk.cursor.value;
  const toggled = (cell: Spot) =>
    kept.includes(cell) ? kept.filter((it) => it !== cell) : [...kept, cell];
  const clued = () => geometry.all(CELL).filter((cell) => isNumber(clueAt(desk.sheet, cell)));
  return (
    <section class="block" aria-label="Aim">
      <h2>What a repair aims at</h2>
      <div class="row">
        <Choice
          label="Grade"
          value={grade ?? "any"}
          options={["any", ...GRADES] as const}
          nameOf={capital}
          set={(grade) => change({ grade: grade === "any" ? undefined : grade })}
        />
        <Choice
          label="Symmetry"
          value={symmetry}
          options={SYMMETRIES}
          nameOf={(name) => SYMMETRY_NAMES[name]}
          set={(symmetry) => change({ symmetry })}
        />
      </div>
      <div class="row">
        <Button
          disabled={kindOf(chosen) !== CELL}
          onClick={() => change({ keep: toggled(chosen) })}
        >
          {kept.includes(chosen) ? "Free this cell" : "Keep this cell"}
        </Button>
        <Button onClick={() => change({ keep: kept.length > 0 ? [] : clued() })}>
          {kept.length > 0 ? `Free ${counted(kept.length, "kept cell")}` : "Keep every clue"}
        </Button>
      </div>
      <Tick isOn={unneeded} set={(unneeded) => change({ unneeded, seed: aim.value.seed })}>
        Show the clues that are not needed
      </Tick>
    </section>
  );
}
