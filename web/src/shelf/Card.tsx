// One board on the shelf: a thumbnail with the user's own marks, and how far they have come.

import { batch } from "@preact/signals";
import { Trash2, Undo2 } from "lucide";
import { useMemo } from "preact/hooks";
import { Clues } from "../board/Clues.tsx";
import { Grid, Rim } from "../board/Grid.tsx";
import { MarkLayers } from "../board/layers.tsx";
import { SightContext, sightOf } from "../board/sight.ts";
import { paperOf, viewBoxOf } from "../board/view.ts";
import { ask } from "../engine/ask.ts";
import { useAnswer } from "../engine/hooks.ts";
import type { Glance } from "../engine/protocol.ts";
import { type Item, SCREEN_TITLES } from "../model/item.ts";
import { countClues, geometryOf, inked, type Sheet, toPlain } from "../model/sheet.ts";
import { desks, screen } from "../store/desk.ts";
import { stopOpening } from "../store/open.ts";
import { membershipIn, setDeleted } from "../store/shelf.ts";
import { Button } from "../ui/Button.tsx";
import { showDialog } from "../ui/Dialog.tsx";
import { counted, duration, sized } from "../ui/words.ts";

/** Of a larger board, the thumbnail shows the top left corner. */
const MOST_CELLS_A_SIDE = 40;

/** Deletes some items, or brings them back if they all are. A desk that loses its item takes another. */
export function toggleDeleted(items: Item[]): void {
  const live = items.filter(({ deleted }) => deleted === null);
  if (live.length > 0) setDeleted(live, Date.now());
  else setDeleted(items, null);
  for (const desk of Object.values(desks)) {
    if (desk.item.peek().deleted !== null) desk.resume();
  }
}

interface Props {
  item: Item;
  group: string | undefined;
  isOnShow: boolean;
}

export function Card({ item, group, isOnShow }: Props) {
  const { sheet } = item.work;
  const [size, isDeleted] = [sized(sheet), item.deleted !== null];
  const membership = group ? membershipIn(group, item) : undefined;
  const name =
    sheet.title ?? `${membership ? `Board ${membership.place + 1}` : "Untitled"}, ${size}`;
  const about = [SCREEN_TITLES[item.screen], duration(item.millisSpent)].filter(Boolean);
  const open = () =>
    batch(() => {
      stopOpening();
      desks[item.screen].show({ ...item, deleted: null }, group);
      screen.value = item.screen;
      showDialog();
    });
  return (
    <li class={`card ${isDeleted ? "deleted" : ""}`}>
      <button type="button" class="face" aria-current={isOnShow} onClick={open}>
        <Thumbnail sheet={sheet} />
        <strong>{name}</strong>
      </button>
      <div class="row listed">
        <p class="aside wide">
          <span>{isDeleted ? "Deleted" : <Progress item={item} />}</span>{" "}
          <span>{about.join(" · ")}</span>
        </p>
        <Button
          icon={isDeleted ? Undo2 : Trash2}
          label={`${isDeleted ? "Bring back" : "Delete"} ${name}`}
          onClick={() => toggleDeleted([item])}
        />
      </div>
    </li>
  );
}

function Thumbnail({ sheet }: { sheet: Sheet }) {
  return useMemo(() => {
    const geometry = geometryOf(sheet);
    const side = (length: number) => Math.min(length, MOST_CELLS_A_SIDE);
    const sight = {
      ...sightOf(geometry),
      width: side(geometry.plan.width),
      height: side(geometry.plan.height),
    };
    return (
      <svg class="drawing" viewBox={viewBoxOf(paperOf(sight))} aria-hidden="true">
        <SightContext.Provider value={sight}>
          {sheet.map ? <Grid /> : <Rim />}
          <MarkLayers marks={sheet.marks} />
          <Clues puzzle={sheet} />
        </SightContext.Provider>
      </svg>
    );
  }, [sheet]);
}

/** Cards ask one after another, or each would start a worker. */
let turn: Promise<unknown> = Promise.resolve();

function Progress({ item }: { item: Item }) {
  const { sheet } = item.work;
  const isUnderWay = item.screen === "play" && sheet.marks.size > 0;
  const glance = useAnswer<Glance>(
    isUnderWay
      ? (tell, signal) => {
          const asked = turn.then(() => ask("glance", { sheet: toPlain(sheet) }, signal));
          turn = asked.catch(() => {});
          return asked.then(tell);
        }
      : undefined,
    [sheet],
  );
  const clues = countClues(sheet);
  const walls = inked(sheet.marks, "wall").length;
  if (item.screen !== "play")
    return item.isDrawing ? counted(walls, "wall") : counted(clues, "clue");
  if (!isUnderWay) return "Not begun";
  if (!glance) return counted(walls, "wall");
  return glance.fence ? "Solved" : `${glance.finished.length} of ${counted(clues, "clue")}`;
}
