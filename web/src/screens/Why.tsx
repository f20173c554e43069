// Why no fence is longer: the library's reasons as a list, and as layers of the board.

import { useMemo, useState } from "preact/hooks";
import { Letters } from "../board/discs.tsx";
import { Chessboard, Highlight, Layer } from "../board/layers.tsx";
import { ask } from "../engine/ask.ts";
import { useAnswer } from "../engine/hooks.ts";
import type { Longest, Reason, Why } from "../engine/protocol.ts";
import type { Spot } from "../geometry/spot.ts";
import { type Sheet, toPlain } from "../model/sheet.ts";
import { Tick } from "../ui/Field.tsx";
import { counted, unbroken } from "../ui/words.ts";

const MILLIS = 10_000;
const MOST_LISTED = 200;

export interface Reasoning {
  isWanted: boolean;
  want: (isWanted: boolean) => void;
  /** Whether there is an answer to explain. */
  isProved: boolean;
  why: Why | undefined;
  /** The one reason that the board shows, if not all. */
  chosen: Reason | undefined;
  choose: (reason: Reason | undefined) => void;
  /** Its places. */
  spotlight: Spot[] | undefined;
}

/** Asks nothing until the reasons are wanted and the answer is proved. */
export function useReasoning(sheet: Sheet, best: Longest | undefined): Reasoning {
  const [isWanted, want] = useState(false);
  const [choice, choose] = useState<Reason>();
  const isProved = best !== undefined && best.status !== "limit";
  const why = useAnswer<Why>(
    isWanted && isProved
      ? async (tell, signal) =>
          tell(
            await ask("why", { sheet: toPlain(sheet), fence: best.fence, millis: MILLIS }, signal),
          )
      : undefined,
    [best],
  );
  const chosen = why?.reasons.find((reason) => reason === choice);
  const spotlight = useMemo(() => chosen && [...chosen.blamed, ...chosen.posts], [chosen]);
  return { isWanted, want, isProved, why, chosen, choose, spotlight };
}

export function WhyLayers({ reasoning: { why, chosen } }: { reasoning: Reasoning }) {
  return useMemo(() => {
    const shown = chosen ? [chosen] : (why?.reasons ?? []);
    const blamed = (...kinds: Reason["kind"][]) => [
      ...new Set(shown.flatMap((it) => (kinds.includes(it.kind) ? it.blamed : []))),
    ];
    const letters = shown.flatMap(({ label, posts }) =>
      label === null ? [] : posts.map((post) => [post, label] as const),
    );
    const crossed = shown.flatMap(({ label, posts }) => (label === null ? posts : []));
    return (
      <g class="why">
        {why?.isChequered && !chosen && <Chessboard />}
        <Highlight name="fault" spots={blamed("conflict")} />
        <Highlight name="cause" spots={blamed("forced", "pocket", "group")} />
        <Layer name="backing" shape="ring" spots={crossed} />
        <Layer name="forced" shape="cross" spots={crossed} />
        <Letters letters={letters} />
      </g>
    );
  }, [why, chosen]);
}

export function WhyPanel({ reasoning }: { reasoning: Reasoning }) {
  const { isWanted, want, isProved, why, chosen, choose } = reasoning;
  const toggle = (reason: Reason) => {
    choose(reason === chosen ? undefined : reason);
    // On a narrow screen the list is far below the board.
    document.querySelector("[role=application]")?.scrollIntoView({ block: "nearest" });
  };
  const unlisted = (why?.reasons.length ?? 0) - MOST_LISTED;
  return (
    <section class="block" aria-label="Why">
      <Tick isOn={isWanted} set={want}>
        Show why
      </Tick>
      {isWanted && !why && (
        <p class="aside working">
          {isProved ? "Looking for reasons…" : "The reasons come once the answer is proved."}
        </p>
      )}
      {why && <p class="tally">{why.text}</p>}
      {why && why.reasons.length > 0 && (
        <ul class="reasons">
          {why.reasons.slice(0, MOST_LISTED).map((reason) => (
            <li key={reason}>
              <button type="button" aria-pressed={reason === chosen} onClick={() => toggle(reason)}>
                {reason.posts.length > 0 && (
                  <span class={reason.label ? "sign lettered" : "sign"}>{reason.label ?? "×"}</span>
                )}{" "}
                {unbroken(reason.text)}
              </button>
            </li>
          ))}
        </ul>
      )}
      {unlisted > 0 && <p class="aside">The board shows {counted(unlisted, "more reason")}.</p>}
    </section>
  );
}
