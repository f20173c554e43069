// The controls under every board: its tools, and its history.

import { Eraser, type IconNode, Redo2, Undo2, X } from "lucide";
import { INK_KEYS } from "../board/keys.ts";
import { type } from "../board/typing.ts";
import { BLANK, CLUES, type Ink } from "../model/sheet.ts";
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
    <fieldset class="group segments tools inks" aria-label="Tool">
      {inks.map((ink) => {
        const [name, icon] = INK_BUTTONS[ink];
        return (
          <Button
            key={ink}
            icon={icon}
            label={`${name} (${INK_KEYS[ink].toUpperCase()})`}
            pressed={desk.tool.value === ink && !desk.isGrabbing.value}
            onClick={() => desk.choose(ink)}
          >
            <span>{name}</span>
          </Button>
        );
      })}
    </fieldset>
  );
}

/** Types in the cursor's cell. */
export function Keypad({ desk }: { desk: Desk }) {
  const write = (clue: string) => () => type(desk, clue);
  return (
    <fieldset class="group tools" aria-label="Clue in the chosen cell">
      {CLUES.map((clue) => (
        <Button key={clue} look="key" onClick={write(clue)}>
          {clue}
        </Button>
      ))}
      <Button look="key" icon={Eraser} label="Erase the clue" onClick={write(BLANK)} />
    </fieldset>
  );
}

export function History({ desk }: { desk: Desk }) {
  const { past, future } = desk.work;
  return (
    <div class="group history">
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
