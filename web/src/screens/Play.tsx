// Play: solve a puzzle by hand, with checkpoints and as much help as is asked for.

import { Flag, Trash2 } from "lucide";
import { Board } from "../board/Board.tsx";
import { FenceLayer, MarkLayers } from "../board/layers.tsx";
import { type Seen, useGlance } from "../engine/hooks.ts";
import {
  fresh,
  fromPlain,
  INKS,
  inked,
  type PlainSheet,
  sameClues,
  sizeOf,
  toPlain,
} from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { Screen, Verdict, Working } from "../ui/Screen.tsx";
import { History, Inks } from "../ui/tools.tsx";
import { counted, sentence } from "../ui/words.ts";
import { Celebration } from "./Celebration.tsx";
import { CoachLayers, CoachPanel, useCoach } from "./Coach.tsx";
import { NewPuzzle } from "./NewPuzzle.tsx";

export function Play({ desk }: { desk: Desk }) {
  const seen = useGlance(desk.sheet);
  const coach = useCoach(desk);
  const fence = seen.glance?.fence ?? null;
  const toolbar = (
    <>
      <Inks desk={desk} inks={INKS} />
      <History desk={desk} />
    </>
  );
  return (
    <Screen
      desk={desk}
      heading="Find the loop"
      intro="Draw one loop that never touches itself, so that each number has just that many walls round it."
      verdict={<Progress seen={seen} />}
      shown={{ sheet: fence ? fresh(seen.sheet.clues, seen.sheet.title) : seen.sheet, fence }}
      board={
        <Board
          desk={desk}
          seen={seen}
          tools={INKS}
          spotlight={coach.advice?.spots}
          toolbar={toolbar}
        >
          <CoachLayers advice={coach.advice} />
          {fence ? (
            <FenceLayer name="fence solved" fence={fence} />
          ) : (
            <MarkLayers marks={seen.sheet.marks} />
          )}
          {fence && <Celebration size={sizeOf(seen.sheet)} />}
        </Board>
      }
    >
      <CoachPanel coach={coach} />
      <NewPuzzle desk={desk} />
      <Checkpoints desk={desk} />
    </Screen>
  );
}

function Progress({ seen: { sheet, glance } }: { seen: Seen }) {
  if (!glance) return <Working />;
  if (glance.fence) {
    return (
      <Verdict headline="Solved!" badge={["good", counted(glance.fence.length, "wall")]}>
        One loop, and every clue is met. Well done.
      </Verdict>
    );
  }
  const headline = counted(inked(sheet.marks, "wall").length, "wall");
  if (glance.faults[0]) {
    return (
      <Verdict headline={headline} badge={["bad", counted(glance.faults.length, "broken rule")]}>
        {sentence(glance.faults[0].text)}
      </Verdict>
    );
  }
  return (
    <Verdict headline={headline}>
      {sheet.marks.size === 0
        ? "Click between two posts, or drag from post to post."
        : "No rule is broken so far."}
    </Verdict>
  );
}

/** The oldest goes when there are more, counting those of earlier puzzles. */
const MOST_CHECKPOINTS = 24;

function Checkpoints({ desk }: { desk: Desk }) {
  const { sheet, checkpoints } = desk.work.value;
  const keep = (kept: readonly PlainSheet[]) => {
    desk.work.value = { ...desk.work.value, checkpoints: kept.slice(-MOST_CHECKPOINTS) };
  };
  const here = checkpoints.filter(({ clues }) => sameClues(clues, sheet.clues));
  return (
    <section class="block">
      <h2>Checkpoints</h2>
      <div class="row halves">
        <Button icon={Flag} onClick={() => keep([...checkpoints, toPlain(sheet)])}>
          Set a checkpoint
        </Button>
        <Button
          disabled={sheet.marks.size === 0}
          onClick={() => desk.edit(fresh(sheet.clues, sheet.title))}
        >
          Start over
        </Button>
      </div>
      {here.map((checkpoint, index) => (
        <div key={checkpoint} class="row listed">
          <span class="wide">
            Checkpoint {index + 1}{" "}
            <span class="aside">· {counted(checkpoint.marks.length, "mark")}</span>
          </span>
          <Button
            label={`Go back to checkpoint ${index + 1}`}
            onClick={() => desk.edit(fromPlain(checkpoint))}
          >
            Go back
          </Button>
          <Button
            icon={Trash2}
            label={`Delete checkpoint ${index + 1}`}
            onClick={() => keep(checkpoints.filter((other) => other !== checkpoint))}
          />
        </div>
      ))}
    </section>
  );
}
