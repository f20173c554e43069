// A board from elsewhere may be a puzzle that someone is meant to solve. Its loop stays hidden until
// they ask for it, or until it proves to have several loops or none.

import { Eye, Puzzle } from "lucide";
import { ask } from "../engine/ask.ts";
import { useAnswer } from "../engine/hooks.ts";
import { bare, toPlain } from "../model/sheet.ts";
import { startOf } from "../model/work.ts";
import { goTo } from "../store/address.ts";
import type { Desk } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";

const MILLIS = 2000;

interface Veil {
  isDown: boolean;
  /** Whether it stays down until the user chooses. */
  isWaiting: boolean;
}

/** The board is judged as it came, so that a stray key cannot lift the veil. */
export function useVeil(desk: Desk): Veil {
  const { id, isVeiled, work } = desk.item.value;
  const mayBePuzzle = useAnswer<true>(
    isVeiled
      ? async (tell, signal) => {
          const sheet = toPlain(startOf(work));
          const { status } = await ask("solve", { sheet, millis: MILLIS }, signal);
          if (status === "unique" || status === "limit") tell(true);
          else if (desk.item.peek().id === id) desk.update({ isVeiled: false });
        }
      : undefined,
    [id],
  );
  return { isDown: isVeiled, isWaiting: mayBePuzzle === true };
}

export function PlayButton({ desk, isLikely }: { desk: Desk; isLikely: boolean }) {
  return (
    <Button
      look={isLikely ? "primary" : undefined}
      icon={Puzzle}
      onClick={() => goTo("play", bare(desk.sheet))}
    >
      Play it
    </Button>
  );
}

export function VeilChoice({ desk }: { desk: Desk }) {
  return (
    <>
      <div class="row halves">
        <PlayButton desk={desk} isLikely />
        <Button icon={Eye} onClick={() => desk.update({ isVeiled: false })}>
          Show the loop
        </Button>
      </div>
      <p class="aside">This looks like a puzzle, so its loop is hidden.</p>
    </>
  );
}
