import { useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { useAnswer } from "../engine/hooks.ts";
import { SQUARES, TILINGS } from "../engine/protocol.ts";
import { type Frame, isMap, type Size, type Tiling } from "../geometry/plan.ts";
import { clamp } from "../geometry/point.ts";
import { resize } from "../model/resize.ts";
import { blank, cleared, frameOf, MAX_SIDE } from "../model/sheet.ts";
import { moveTo } from "../model/work.ts";
import type { Desk } from "../store/desk.ts";
import { complain, dismiss } from "../store/notices.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, Field } from "../ui/Field.tsx";
import { tilingName } from "../ui/words.ts";

/** Stands for a map that is no named tiling, and so has no size. */
const FREE: Tiling = { name: "a map of its own", rows: 7, cols: 7 };
const TOPIC = "tiling";

const tilingOf = (frame: Frame) =>
  isMap(frame) ? (frame.tiling ?? FREE) : { name: SQUARES, ...frame };

/** The tiling on show, or the one that the library is laying out; and the way to ask for another. */
function useTiling(desk: Desk): [Tiling, (change: Partial<Tiling>) => void] {
  const { id } = desk.item.value;
  const [order, setOrder] = useState<{ id: string; tiling: Tiling }>();
  const wanted = order?.id === id ? order.tiling : undefined;
  useAnswer(
    wanted &&
      (async (_, signal) => {
        const { name, rows, cols } = wanted;
        try {
          desk.advance(resize(desk.work, await ask("tile", { tiling: name, rows, cols }, signal)));
          dismiss(TOPIC);
        } catch (error) {
          if (signal.aborted) return;
          complain("There is no such board.", error, TOPIC);
        }
        setOrder(undefined);
      }),
    [wanted],
  );
  const current = () => wanted ?? tilingOf(frameOf(desk.sheet));
  const change = (part: Partial<Tiling>) => {
    const { name, rows, cols } = { ...current(), ...part };
    if (name === FREE.name) return;
    setOrder(name === SQUARES ? undefined : { id, tiling: { name, rows, cols } });
    if (name === SQUARES) desk.advance(resize(desk.work, { rows, cols }));
  };
  return [current(), change];
}

/** The tiling and size of a draft, and two ways to start again: on this board, or on another. */
export function Dimensions({ desk }: { desk: Desk }) {
  const [tiling, change] = useTiling(desk);
  const field = (side: keyof Size, label: string) => (
    // biome-ignore lint/a11y/noLabelWithoutControl: a `Field` is an input
    <label class="field">
      {label}
      <Field
        type="number"
        min={1}
        max={MAX_SIDE}
        disabled={tiling === FREE}
        value={tiling === FREE ? "" : `${tiling[side]}`}
        commit={(text) => text && change({ [side]: clamp(Math.round(Number(text)), 1, MAX_SIDE) })}
      />
    </label>
  );
  const clear = () =>
    desk.advance({ ...moveTo(desk.work, cleared(desk.sheet)), offcut: undefined });
  return (
    <section class="block" aria-label="Size">
      <div class="row">
        {field("rows", "Rows")}
        {field("cols", "Columns")}
        <Button onClick={clear}>Clear</Button>
        <Button onClick={() => desk.start(blank(frameOf(desk.sheet)))}>New board</Button>
      </div>
      <Choice
        label="Tiling"
        value={tiling.name}
        options={tiling === FREE ? [FREE.name, ...TILINGS] : TILINGS}
        nameOf={tilingName}
        set={(name) => change({ name })}
      />
    </section>
  );
}
