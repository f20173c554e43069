import type { Size } from "../geometry/plan.ts";
import { clamp } from "../geometry/point.ts";
import { resize } from "../model/resize.ts";
import { blank, cleared, frameOf, MAX_SIDE } from "../model/sheet.ts";
import { moveTo } from "../model/work.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { Field } from "../ui/Field.tsx";

/** The size of a draft, and two ways to start again: on this board, or on another. */
export function Dimensions({ desk }: { desk: Desk }) {
  const size = () => frameOf(desk.sheet) as Size;
  const field = (side: keyof Size, label: string) => (
    // biome-ignore lint/a11y/noLabelWithoutControl: a `Field` is an input
    <label class="field">
      {label}
      <Field
        type="number"
        min={1}
        max={MAX_SIDE}
        value={`${size()[side]}`}
        commit={(text) => {
          const cells = clamp(Math.round(Number(text)), 1, MAX_SIDE);
          if (text) desk.advance(resize(desk.work, { ...size(), [side]: cells }));
        }}
      />
    </label>
  );
  const clear = () => {
    desk.advance({ ...moveTo(desk.work, cleared(desk.sheet)), offcut: undefined });
  };
  return (
    <section class="block" aria-label="Size">
      <div class="row">
        {field("rows", "Rows")}
        {field("cols", "Columns")}
        <Button onClick={clear}>Clear</Button>
        <Button onClick={() => desk.start(blank(size()))}>New board</Button>
      </div>
    </section>
  );
}
