// Compose: write clues, and learn at once whether they make a puzzle.

import { useMemo } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { FenceLayer, MarkLayers } from "../board/layers.tsx";
import { useAnswer } from "../engine/hooks.ts";
import { fresh } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Screen, Verdict, Working } from "../ui/Screen.tsx";
import { Dimensions, History, Keypad } from "../ui/tools.tsx";
import { counted } from "../ui/words.ts";
import { type Study, study } from "./study.ts";

export function Compose({ desk }: { desk: Desk }) {
  const sheet = fresh(desk.sheet.clues, desk.sheet.title);
  const known = useAnswer(study(sheet), [sheet.clues]);
  const fence = known?.status === "unique" ? known.fence : null;
  const shared = useMemo(
    () => new Map(known?.shared?.filter(([, ink]) => ink === "wall")),
    [known?.shared],
  );
  const toolbar = (
    <>
      <Keypad desk={desk} />
      <History desk={desk} />
    </>
  );
  return (
    <Screen
      desk={desk}
      heading="Make a puzzle"
      intro="Choose a cell and type 0 to 4. A proper puzzle has exactly one loop."
      verdict={<Loops known={known} />}
      shown={{ sheet, fence: null }}
      board={
        <Board desk={desk} seen={{ sheet }} tools={[]} toolbar={toolbar}>
          <FenceLayer name="fence" fence={fence} />
          <MarkLayers marks={shared} />
        </Board>
      }
    >
      <Dimensions desk={desk} />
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
          This is a proper puzzle. Its loop has {counted(known.fence?.length ?? 0, "wall")}.
        </Verdict>
      );
    case "multiple":
      return <Verdict headline="Several loops" badge={["plain", "Not unique"]} />;
    case "limit":
      return <Verdict headline="Not known">The search reached its limit.</Verdict>;
  }
}
