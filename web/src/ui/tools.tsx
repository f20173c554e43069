// The controls under every board: its tools, and its history.

import { Eraser, type IconNode, Redo2, Scissors, Undo2, X } from "lucide";
import { INK_KEYS, SCISSORS_KEY } from "../board/keys.ts";
import { typeBlank, typeDigit } from "../board/typing.ts";
import type { Ink } from "../model/sheet.ts";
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

/** Whether the keypad takes two rows. It keeps its room while the user draws, so nothing moves. */
export const hasTallKeypad = (desk: Desk) => desk.name !== "play" && desk.ground.plan.mostSides > 6;

/** Types in the cursor's cell. */
export function Keypad({ desk }: { desk: Desk }) {
  const count = Math.min(10, desk.ground.plan.mostSides + 1);
  const digits = Array.from({ length: count }, (_, digit) => `${digit}`);
  return (
    <fieldset class="group tools keypad" aria-label="Clue in the chosen cell">
      {digits.map((digit) => (
        <Button key={digit} look="key" onClick={() => typeDigit(desk, digit)}>
          {digit}
        </Button>
      ))}
      <Button
        look="key"
        icon={Eraser}
        label="Erase the clue"
        onClick={() => typeBlank(desk, true)}
      />
      <Button
        look="key"
        icon={Scissors}
        label={`Cut cells away (${SCISSORS_KEY.toUpperCase()})`}
        pressed={desk.isCutting.value && !desk.isGrabbing.value}
        onClick={() => desk.toggleScissors()}
      />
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
