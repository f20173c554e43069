import { blank, MAX_SIDE, sizeOf } from "../model/sheet.ts";
import { clamp, type Size } from "../model/spot.ts";
import { moveTo, resize } from "../model/work.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { Field } from "../ui/Field.tsx";

/** The size of a draft, and two ways to start again: on this board, or on another. */
export function Dimensions({ desk }: { desk: Desk }) {
  const size = () => sizeOf(desk.sheet);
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
    const cleared = moveTo(desk.work, { ...blank(size()), title: desk.sheet.title });
    desk.advance({ ...cleared, offcut: undefined });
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
