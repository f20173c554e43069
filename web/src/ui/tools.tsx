// The controls that screens put under the board and beside it.

import { Eraser, type IconNode, Redo2, Undo2, X } from "lucide";
import { TOOL_KEYS } from "../board/keys.ts";
import {
  BLANK,
  CLUES,
  clueAt,
  fresh,
  type Ink,
  MAX_SIDE,
  resized,
  sizeOf,
  withClue,
} from "../model/sheet.ts";
import { clamp, type Size } from "../model/spot.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "./Button.tsx";

const SQUARE = "M5 5h14v14H5z";
const INK_BUTTONS: Record<Ink, [string, IconNode]> = {
  wall: ["Wall", [["path", { d: "M4 18h8V6h8", "stroke-width": 3 }]]],
  cross: ["Cross", X],
  inside: ["Inside", [["path", { d: SQUARE, fill: "currentColor", "fill-opacity": 0.35 }]]],
  outside: ["Outside", [["path", { d: `${SQUARE}M5 14l9-9M10 19l9-9` }]]],
};

export function Inks({ desk, inks }: { desk: Desk; inks: readonly Ink[] }) {
  return (
    <fieldset class="group segments inks" aria-label="Tool">
      {inks.map((ink) => {
        const [name, icon] = INK_BUTTONS[ink];
        const choose = () => {
          desk.tool.value = ink;
        };
        const label = `${name} (${TOOL_KEYS[ink]?.toUpperCase()})`;
        return (
          <Button
            key={ink}
            icon={icon}
            label={label}
            pressed={desk.tool.value === ink}
            onClick={choose}
          >
            <span>{name}</span>
          </Button>
        );
      })}
    </fieldset>
  );
}

/** Writes in the cursor's cell. */
export function Keypad({ desk }: { desk: Desk }) {
  const write = (clue: string) => () => desk.edit(withClue(desk.sheet, desk.cursor.value, clue));
  const current = clueAt(desk.sheet, desk.cursor.value);
  return (
    <fieldset class="group" aria-label="Clue in the chosen cell">
      {CLUES.map((clue) => (
        <Button key={clue} look="key" pressed={clue === current} onClick={write(clue)}>
          {clue}
        </Button>
      ))}
      <Button look="key" icon={Eraser} label="Erase the clue" onClick={write(BLANK)} />
    </fieldset>
  );
}

export function History({ desk }: { desk: Desk }) {
  const { past, future } = desk.work.value;
  return (
    <div class="group">
      <Button icon={Undo2} label="Undo" disabled={past.length === 0} onClick={() => desk.undo()} />
      <Button
        icon={Redo2}
        label="Redo"
        disabled={future.length === 0}
        onClick={() => desk.redo()}
      />
    </div>
  );
}

/** The size of the board, and a way to start again. */
export function Dimensions({ desk }: { desk: Desk }) {
  const size = sizeOf(desk.sheet);
  const field = (side: keyof Size, label: string) => (
    <label class="field">
      {label}
      <input
        type="number"
        min={1}
        max={MAX_SIDE}
        value={size[side]}
        onChange={({ currentTarget: input }) => {
          const cells =
            input.value === "" ? size[side] : clamp(Math.round(input.valueAsNumber), 1, MAX_SIDE);
          input.valueAsNumber = cells;
          desk.edit(resized(desk.sheet, { ...size, [side]: cells }));
        }}
      />
    </label>
  );
  return (
    <section class="block">
      <h2>Board</h2>
      <div class="row">
        {field("rows", "Rows")}
        {field("cols", "Columns")}
        <Button onClick={() => desk.edit(resized(fresh([]), size))}>Clear</Button>
      </div>
    </section>
  );
}
