// Compose: write clues, and learn at once whether they make a puzzle.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { FenceLayer, Highlight } from "../board/layers.tsx";
import { useAnswer } from "../engine/hooks.ts";
import { NO_AIM } from "../engine/protocol.ts";
import { bare, geometryOf, NO_INKS } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Screen } from "../ui/Screen.tsx";
import { Verdict, Working } from "../ui/Verdict.tsx";
import { counted, magnitude } from "../ui/words.ts";
import { Aims } from "./Aims.tsx";
import { Dimensions } from "./Dimensions.tsx";
import { FindingLayers, Findings, Pending } from "./Findings.tsx";
import { AcceptButton, labelsOf, RepairLayers, RepairPanel } from "./Repair.tsx";
import { mend, type Study, study, wantsRepair } from "./study.ts";
import { PlayButton, useVeil, VeilChoice } from "./Veil.tsx";

/** For each question after the verdict: as a rule, and if the user will wait. */
const [SHORT_MILLIS, LONG_MILLIS] = [800, 30_000];

export function Compose({ desk }: { desk: Desk }) {
  const sheet = bare(desk.sheet);
  const [waitsFor, setWaitsFor] = useState<readonly string[]>();
  const millis = waitsFor === sheet.clues ? LONG_MILLIS : SHORT_MILLIS;
  const known = useAnswer(study(sheet, millis), [sheet.clues, millis]);
  const veil = useVeil(desk);
  const shown = veil.isDown ? undefined : known;
  const aim = useMemo(() => signal(NO_AIM), [desk.item.value.id]);
  // Another map numbers its cells afresh.
  useLayoutEffect(() => {
    if (aim.value.keep.length > 0) aim.value = { ...aim.value, keep: [] };
  }, [sheet.map]);
  const { keep, seed } = aim.value;
  const kept = useMemo(() => keep.filter((at) => geometryOf(sheet).has(at)), [keep, sheet.clues]);
  const isAsked = shown !== undefined && wantsRepair(shown, aim.value);
  const job = isAsked ? mend(sheet, aim.value, millis) : undefined;
  const repair = useAnswer(job, [sheet.clues, aim.value, millis]);
  const another = () => {
    aim.value = { ...aim.value, seed: seed + 1 };
  };
  const fence = known?.status === "unique" ? known.fence : null;
  return (
    <Screen
      desk={desk}
      heading="Make a puzzle"
      intro={`Choose a cell and type 0 to ${desk.ground.plan.mostSides}. A proper Slitherlink has exactly one loop.`}
      verdict={<Loops known={known} />}
      guide={
        veil.isWaiting ? (
          <VeilChoice desk={desk} />
        ) : (
          <div class="row halves">
            <PlayButton desk={desk} isLikely={false} />
            <p class="aside">Share makes a link for players, with no answer.</p>
          </div>
        )
      }
      extra={fence ? { name: "the solution", fence } : undefined}
      board={
        <Board
          desk={desk}
          seen={{ sheet }}
          inks={NO_INKS}
          labels={labelsOf(sheet, repair)}
          actions={<AcceptButton desk={desk} repair={repair} />}
        >
          <FenceLayer name="fence extra" fence={shown && fence} />
          {shown && <FindingLayers known={shown} />}
          <Highlight name="kept" spots={kept} />
          {repair && <RepairLayers sheet={sheet} repair={repair} />}
        </Board>
      }
    >
      <Dimensions desk={desk} />
      {!veil.isDown && <Aims desk={desk} aim={aim} />}
      {repair && <RepairPanel desk={desk} repair={repair} another={another} />}
      {shown && <Findings known={shown} />}
      {shown && (
        <Pending
          known={shown}
          repair={repair}
          isMending={isAsked && !repair?.isOver}
          wait={millis === SHORT_MILLIS ? () => setWaitsFor(sheet.clues) : undefined}
        />
      )}
    </Screen>
  );
}

function Loops({ known }: { known: Study | undefined }) {
  switch (known?.status) {
    case undefined:
      return <Working />;
    case "none":
      return (
        <Verdict headline="No loop" badge={["bad", "Impossible"]}>
          No loop meets all of these clues.
        </Verdict>
      );
    case "unique":
      return (
        <Verdict headline="One loop" badge={["good", "Unique"]}>
          A proper puzzle, with a loop of {counted(known.fence?.length ?? 0, "wall")}.
          {known.grade &&
            ` Its grade is ${known.grade.name}, with a score of ${known.grade.score}.`}
        </Verdict>
      );
    case "multiple":
      return (
        <Verdict headline="Several loops" badge={["plain", "Not unique"]}>
          {known.count && `There are ${magnitude(known.count)}.`}
          {known.count === null && "They could not be counted in the time."}
          {known.shared &&
            ` They all share ${counted(known.shared.filter(([, ink]) => ink === "wall").length, "wall")}.`}
        </Verdict>
      );
    case "limit":
      return <Verdict headline="Not known">The search reached its limit.</Verdict>;
  }
}
