// Play: solve a puzzle by hand, with checkpoints and as much help as is asked for.

import { Board } from "../board/Board.tsx";
import { FenceLayer, MarkLayers } from "../board/layers.tsx";
import { type Seen, useGlance } from "../engine/hooks.ts";
import { geometryOf, INKS, inked } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Screen } from "../ui/Screen.tsx";
import { Verdict, Working } from "../ui/Verdict.tsx";
import { counted, sentence } from "../ui/words.ts";
import { AdviceBox, AdviceLayers, CoachButtons, stepsOf } from "./Advice.tsx";
import { Celebration } from "./Celebration.tsx";
import { Checkpoints } from "./Checkpoints.tsx";
import { useCoach } from "./coach.ts";
import { NewPuzzle } from "./NewPuzzle.tsx";

export function Play({ desk }: { desk: Desk }) {
  const seen = useGlance(desk.sheet);
  const coach = useCoach(desk);
  const { marks } = seen.sheet;
  const fence = seen.glance?.fence ?? null;
  return (
    <Screen
      desk={desk}
      heading="Find the loop"
      intro="In Slitherlink you draw one loop that never touches itself, so that each number has just that many walls round it."
      verdict={<Progress seen={seen} />}
      guide={<AdviceBox advice={coach.advice} />}
      extra={marks.size > 0 ? { name: "my marks", marks } : undefined}
      board={
        <Board
          desk={desk}
          seen={seen}
          inks={INKS}
          spotlight={coach.advice?.spots}
          labels={coach.advice?.labels}
          steps={stepsOf(coach.advice?.idea)}
          hidesFaults={coach.advice?.choices !== undefined}
          actions={<CoachButtons coach={coach} />}
        >
          <AdviceLayers advice={coach.advice} />
          {fence ? (
            <FenceLayer name="fence solved extra" fence={fence} />
          ) : (
            <MarkLayers name="mark extra" marks={marks} />
          )}
          {fence && <Celebration over={geometryOf(seen.sheet).plan} />}
        </Board>
      }
    >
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
  const [fault] = glance.faults;
  if (fault) {
    const badge = fault.isClosedEarly
      ? "Closed early"
      : counted(glance.faults.length, "broken rule");
    return (
      <Verdict headline={headline} badge={["bad", badge]}>
        {sentence(fault.text)}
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
