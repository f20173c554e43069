// Which board this is: its title, which can be edited, and its place in its file.

import { ChevronLeft, ChevronRight } from "lucide";
import type { Desk } from "../store/desk.ts";
import { members } from "../store/shelf.ts";
import { Button } from "./Button.tsx";
import { Field } from "./Field.tsx";
import { sized } from "./words.ts";

export function Label({ desk }: { desk: Desk }) {
  const { id } = desk.item.value;
  const { title } = desk.work.sheet;
  return (
    <div class="label">
      <Field
        key={id}
        type="text"
        class="title"
        aria-label="Title"
        placeholder={`Slitherlink, ${sized(desk.sheet)}`}
        value={title ?? ""}
        commit={(text) => {
          if (desk.item.peek().id === id) desk.edit({ ...desk.sheet, title: text.trim() || null });
        }}
      />
      <p class="printed">{title}</p>
      <Pager desk={desk} />
    </div>
  );
}

function Pager({ desk }: { desk: Desk }) {
  const { id, groups } = desk.item.value;
  const group = groups[0]?.group;
  const boards = group ? members(group) : [];
  const place = boards.findIndex((board) => board.id === id);
  if (place < 0 || boards.length < 2) return null;
  const turn = (step: number) => () => {
    const next = boards.at((place + step) % boards.length);
    if (next) desk.show(next, group);
  };
  return (
    <div class="pager">
      <span aria-live="polite">
        Board {place + 1} of {boards.length}
      </span>
      <Button icon={ChevronLeft} label="Previous board" onClick={turn(-1)} />
      <Button icon={ChevronRight} label="Next board" onClick={turn(1)} />
    </div>
  );
}
