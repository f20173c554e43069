import { Flag, Trash2 } from "lucide";
import { bare } from "../model/sheet.ts";
import { type Checkpoint, withCheckpoint } from "../model/work.ts";
import type { Desk } from "../store/desk.ts";
import { notify } from "../store/notices.ts";
import { Button } from "../ui/Button.tsx";
import { counted } from "../ui/words.ts";

export function Checkpoints({ desk }: { desk: Desk }) {
  const { sheet, checkpoints } = desk.work;
  return (
    <section class="block">
      <h2>Checkpoints</h2>
      <div class="row halves">
        <Button icon={Flag} onClick={() => desk.advance(withCheckpoint(desk.work))}>
          Set a checkpoint
        </Button>
        <Button disabled={sheet.marks.size === 0} onClick={() => desk.edit(bare(sheet))}>
          Start over
        </Button>
      </div>
      {checkpoints.map((checkpoint) => {
        const { name, marks } = checkpoint;
        return (
          <div key={checkpoint} class="row listed">
            <span class="wide">
              {name} <span class="aside">· {counted(marks.length, "mark")}</span>
            </span>
            <Button
              label={`Go back to ${name.toLowerCase()}`}
              onClick={() => desk.edit({ ...sheet, marks: new Map(marks) })}
            >
              Go back
            </Button>
            <Button
              icon={Trash2}
              label={`Delete ${name.toLowerCase()}`}
              onClick={() => remove(desk, checkpoint)}
            />
          </div>
        );
      })}
    </section>
  );
}

/** The notice goes with the next edit, or when another board is taken in hand. */
function remove(desk: Desk, checkpoint: Checkpoint): void {
  const place = desk.work.checkpoints.indexOf(checkpoint);
  const splice = (count: number, ...added: Checkpoint[]) =>
    desk.advance({
      ...desk.work,
      checkpoints: desk.work.checkpoints.toSpliced(place, count, ...added),
    });
  splice(1);
  notify({
    topic: "checkpoint",
    text: `${checkpoint.name} is deleted.`,
    actions: [{ label: "Undo", name: "Undo deleting", run: () => splice(0, checkpoint) }],
  });
}
