// The shelf: the loose boards, those of each file, and those that were deleted.

import { Download, Trash2, Undo2, Upload } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Item } from "../model/item.ts";
import { exportShelf, isShelfFile } from "../saves/shelfFile.ts";
import { desks, screen } from "../store/desk.ts";
import { download } from "../store/download.ts";
import { messageOf } from "../store/notices.ts";
import { imported, textOf } from "../store/open.ts";
import {
  byRecency,
  DAYS_IN_BIN,
  FOR_GOOD,
  isGone,
  members,
  setDeleted,
  shelf,
} from "../store/shelf.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { FilePicker } from "../ui/FilePicker.tsx";
import { Card, toggleDeleted } from "./Card.tsx";

const CARDS_AT_FIRST = 12;

export function ShelfDialog() {
  // A card keeps its place while the shelf is open, whether it is deleted or brought back.
  const [binned] = useState(
    () => new Set([...shelf.value.values()].filter(isDeleted).map(({ id }) => id)),
  );
  const items = [...shelf.value.values()].filter((item) => !isGone(item)).sort(byRecency);
  const bin = items.filter(({ id }) => binned.has(id));
  const rest = items.filter(({ id }) => !binned.has(id));
  const files = new Map(
    rest.flatMap(({ groups }) => groups.map(({ group, name }) => [group, name])),
  );
  return (
    <Dialog title="Shelf" look="shelf">
      <Transfer />
      {rest.length === 0 && <p>Every board that you open, make or compose is kept here.</p>}
      <Rack name="Single boards" items={rest.filter(({ groups }) => groups.length === 0)} />
      {[...files].map(([group, name]) => (
        <FileRack key={group} group={group} name={name} items={members(group, rest)} />
      ))}
      <Rack name={`Deleted in the last ${DAYS_IN_BIN} days`} items={bin}>
        <Button onClick={() => setDeleted(bin.filter(isDeleted), FOR_GOOD)}>Delete for good</Button>
      </Rack>
    </Dialog>
  );
}

const isDeleted = ({ deleted }: Item) => deleted !== null;

function Transfer() {
  const [outcome, setOutcome] = useState("");
  const take = async (file: File) => {
    try {
      const text = await textOf(file);
      if (!isShelfFile(text)) throw new Error("this is no exported shelf; Open reads boards");
      setOutcome(imported(text));
    } catch (error) {
      setOutcome(`${file.name}: ${messageOf(error)}`);
    }
  };
  return (
    <div class="row transfer">
      <Button icon={Download} onClick={() => download("fences-shelf.json", exportShelf())}>
        Export
      </Button>
      <FilePicker icon={Upload} take={take}>
        Import
      </FilePicker>
      <p class="aside wide" role="alert">
        {outcome}
      </p>
    </div>
  );
}

interface RackProps {
  name: string;
  items: Item[];
  group?: string;
  children?: ComponentChildren;
}

function FileRack({ name, group, items }: RackProps & { group: string }) {
  // A board that another file has too stays.
  const own = items.filter(({ groups }) => groups.length === 1);
  const isUndo = own.length > 0 && own.every(isDeleted);
  return (
    <Rack name={name} group={group} items={items}>
      <Button
        icon={isUndo ? Undo2 : Trash2}
        label={`${isUndo ? "Bring back" : "Delete"} all of ${name}`}
        disabled={own.length === 0}
        onClick={() => toggleDeleted(own)}
      />
    </Rack>
  );
}

function Rack({ name, items, group, children }: RackProps) {
  const [most, setMost] = useState(CARDS_AT_FIRST);
  if (items.length === 0) return null;
  return (
    <section class="rack" aria-label={name}>
      <div class="row listed">
        <h3 class="wide">
          {name} <span class="aside">· {items.length.toLocaleString("en")}</span>
        </h3>
        {children}
      </div>
      <ul class="cards">
        {items.slice(0, most).map((item) => (
          <Card
            key={item.id}
            item={item}
            group={group}
            isOnShow={item.id === desks[screen.value].item.value.id}
          />
        ))}
      </ul>
      {most < items.length && <Button onClick={() => setMost(4 * most)}>Show more</Button>}
    </section>
  );
}
