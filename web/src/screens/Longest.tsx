// Longest fence: the longest loop for the clues as they are typed, and the user's own against it.

import { useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { FenceLayer, Layer, MarkLayers } from "../board/layers.tsx";
import { ask } from "../engine/ask.ts";
import { type Job, type Seen, useAnswer, useGlance } from "../engine/hooks.ts";
import type { Longest as Answer } from "../engine/protocol.ts";
import { bare, inked, NO_INKS, type Sheet, toPlain } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { Tick } from "../ui/Field.tsx";
import { Screen } from "../ui/Screen.tsx";
import type { Extra } from "../ui/ShareDialog.tsx";
import { Verdict, Working } from "../ui/Verdict.tsx";
import { counted, sentence } from "../ui/words.ts";
import { Dimensions } from "./Dimensions.tsx";
import { useVeil, VeilChoice } from "./Veil.tsx";
import { useReasoning, WhyLayers, WhyPanel } from "./Why.tsx";

const PENS = ["wall", "cross"] as const;
/** The time limits of a search. A loop comes out only at the end of each, so they start short. */
const ROUNDS_MILLIS = [200, 600, 1800, 5000, 15_000, 45_000];
/** For the loops that complete a drawing, which changes all the time. */
const COMPLETION_MILLIS = [1000];

interface Standing extends Answer {
  isSearching: boolean;
}

function search(sheet: Sheet, rounds: readonly number[]): Job<Standing> {
  return async (tell, signal) => {
    for (const millis of rounds) {
      const answer = await ask("longest", { sheet: toPlain(sheet), millis }, signal);
      const isSearching = answer.status === "limit" && millis !== rounds.at(-1);
      tell({ ...answer, isSearching });
      if (!isSearching) return;
    }
  };
}

export function Longest({ desk }: { desk: Desk }) {
  const { sheet } = desk;
  const { id, isDrawing } = desk.item.value;
  const [peeksAt, setPeeksAt] = useState<string>();
  const puzzle = bare(sheet);
  const best = useAnswer(search(puzzle, ROUNDS_MILLIS), [sheet.clues]);
  const veil = useVeil(desk);
  const shown = isDrawing || veil.isDown ? undefined : best;
  const reasoning = useReasoning(puzzle, shown);
  const seen = useGlance(sheet, isDrawing);
  const isUnderWay =
    seen.sheet.marks.size > 0 && seen.glance?.faults.length === 0 && !seen.glance.fence;
  const completion = useAnswer(isUnderWay ? search(seen.sheet, COMPLETION_MILLIS) : undefined, [
    seen,
  ]);

  const modes = (
    <fieldset class="segments" aria-label="What to edit">
      <Button pressed={!isDrawing} onClick={() => desk.update({ isDrawing: false })}>
        Type clues
      </Button>
      <Button pressed={isDrawing} onClick={() => desk.update({ isDrawing: true })}>
        Draw my own
      </Button>
    </fieldset>
  );
  const ownGuide = (
    <div class="row halves">
      <Tick isOn={peeksAt === id} set={(peeks) => setPeeksAt(peeks ? id : undefined)}>
        Show the best fence
      </Tick>
      <Button disabled={sheet.marks.size === 0} onClick={() => desk.edit(puzzle)}>
        Erase mine
      </Button>
    </div>
  );
  const tip = (
    <p class="aside">
      {desk.isCutting.value
        ? "Tap or drag to cut cells away, and again to put them back. The fence may go round a gap."
        : `Choose a cell and type 0 to ${desk.ground.plan.mostSides}, or Space for a blank. The cursor runs ${sheet.map ? "on" : "along the row"}, and the fence follows at once.`}
    </p>
  );
  return (
    <Screen
      desk={desk}
      heading="How long can the fence be?"
      intro="A fence is one loop from post to post that never touches itself. As in Slitherlink, each number says how many sides of its cell it runs along."
      verdict={
        isDrawing ? (
          <Yours seen={seen} best={best} completion={completion} />
        ) : (
          <Best best={best} hasRings={!veil.isDown} />
        )
      }
      guide={isDrawing ? ownGuide : veil.isWaiting ? <VeilChoice desk={desk} /> : tip}
      extra={isDrawing ? { name: "my fence", marks: sheet.marks } : extraOf(best, !veil.isDown)}
      board={
        <Board
          desk={desk}
          seen={seen}
          inks={isDrawing ? PENS : NO_INKS}
          spotlight={reasoning.spotlight}
          actions={modes}
        >
          {isDrawing ? (
            <>
              <FenceLayer name="ghost" fence={peeksAt === id ? best?.fence : null} />
              <FenceLayer name="fence extra" fence={seen.glance?.fence} />
              <MarkLayers name="mark extra" marks={seen.sheet.marks} />
            </>
          ) : (
            <>
              <FenceLayer name="fence extra" fence={shown?.fence} />
              <Layer name="missed extra" shape="ring" spots={shown?.missed} />
              <WhyLayers reasoning={reasoning} />
            </>
          )}
        </Board>
      }
    >
      <Dimensions desk={desk} />
      {!isDrawing && !veil.isWaiting && <WhyPanel reasoning={reasoning} />}
    </Screen>
  );
}

/** The answer as Share gives it. The fields are those of `fences --json`. */
function extraOf(best: Standing | undefined, isUsual: boolean): Extra | undefined {
  if (!best) return undefined;
  const { status, fence, bound } = best;
  const walls = fence ? counted(fence.length, "wall") : "No fence";
  const proof = {
    optimal: "proved longest",
    none: "proved impossible",
    limit: `not proved: at most ${bound}`,
  };
  return {
    name: "the fence and its length",
    isUsual,
    fence,
    note: `${walls}, ${proof[status]}`,
    fields: { status, length: fence?.length ?? null, bound },
  };
}

function Best({ best, hasRings }: { best: Standing | undefined; hasRings?: boolean }) {
  if (!best) return <Working />;
  const { status, fence, bound, missed, isSearching } = best;
  if (status === "none") {
    return (
      <Verdict headline="No fence" badge={["bad", "Proved impossible"]}>
        No loop meets all of these clues.
      </Verdict>
    );
  }
  const headline = fence ? counted(fence.length, "wall") : "No fence yet";
  if (status === "limit") {
    return (
      <Verdict
        headline={headline}
        badge={isSearching ? ["busy", "Searching"] : ["plain", "Not proved"]}
      >
        No fence has more than {counted(bound ?? 0, "wall")}.{" "}
        {isSearching ? "The gap is still closing." : "The search has reached its limit."}
      </Verdict>
    );
  }
  const posts = counted(missed.length + (fence?.length ?? 0), "post");
  return (
    <Verdict headline={headline} badge={["good", "Proved longest"]}>
      {missed.length === 0
        ? `It visits all ${posts}.`
        : `Any fence must miss at least ${missed.length} of the ${posts}.`}
      {hasRings &&
        missed.length > 0 &&
        ` ${missed.length === 1 ? "A ring marks" : "Rings mark"} where this one does.`}
    </Verdict>
  );
}

interface YoursProps {
  seen: Seen;
  best: Standing | undefined;
  completion: Standing | undefined;
}

function Yours({ seen: { sheet, glance }, best, completion }: YoursProps) {
  if (!glance || !best) return <Working />;
  if (!best.fence) return <Best best={best} />;
  const [walls, target] = [inked(sheet.marks, "wall").length, best.fence.length];
  const isProved = best.status === "optimal";
  const record = `The ${isProved ? "longest fence" : "longest found so far"} has ${target}.`;
  const headline = counted(walls, "wall");
  if (glance.faults[0]) {
    return (
      <Verdict
        headline={headline}
        badge={["bad", glance.faults[0].isClosedEarly ? "Closed early" : "Breaks a rule"]}
      >
        {sentence(glance.faults[0].text)}
      </Verdict>
    );
  }
  if (glance.fence && walls === best.bound) {
    return (
      <Verdict headline={headline} badge={["good", "Longest possible"]}>
        Well done: no fence is longer than yours.
      </Verdict>
    );
  }
  if (glance.fence) {
    const standing = walls < target ? `${target - walls} short` : "Best so far";
    return (
      <Verdict headline={headline} badge={["plain", standing]}>
        Your fence meets every clue. {record}
      </Verdict>
    );
  }
  return (
    <Verdict headline={headline} badge={["plain", "Still open"]}>
      {record} {walls === 0 && !completion && "Drag from post to post to draw yours."}
      {completion?.status === "none" && "Yours can no longer be finished."}
      {completion?.fence &&
        `Yours can still reach ${completion.status === "limit" ? "at least " : ""}${completion.fence.length}.`}
    </Verdict>
  );
}
