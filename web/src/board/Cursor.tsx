// Where the keys act, for the eye and for the ear.

import { useLayoutEffect } from "preact/hooks";
import type { Label } from "../engine/protocol.ts";
import { distance, type Point, partway } from "../geometry/point.ts";
import { kindOf, POST } from "../geometry/spot.ts";
import type { Desk } from "../store/desk.ts";
import { circle, polyline } from "./shapes.ts";
import { inWords } from "./speech.ts";
import type { Stage } from "./view.ts";
import { faced } from "./walking.ts";

const POST_RADIUS = 0.24;
/** How far a cell's cursor stays within its walls, at most. */
const INSET = 0.12;

/** The view follows it. */
export function Cursor({ stage: { desk, view, look } }: { stage: Stage }) {
  const [cursor, { ground }, wall] = [desk.cursor.value, desk, faced(desk)];
  const middle = ground.middle(cursor);
  useLayoutEffect(() => {
    if (!view().shows(middle)) look(view().showing(middle));
  }, [desk.aim.value]);
  if (kindOf(cursor) !== POST) {
    const part = Math.max(0.7, 1 - INSET / ground.plan.room(cursor));
    const corners = ground.outline(cursor).map((corner) => partway(middle, corner, part));
    return <path class="cursor" d={`${polyline(corners)}z`} />;
  }
  const pointer = (to: Point) => [partway(middle, to, POST_RADIUS / distance(middle, to)), to];
  const far = wall === undefined ? undefined : ground.beyond(cursor, wall);
  return (
    <>
      <path class="cursor" d={circle(middle, POST_RADIUS)} />
      {far !== undefined && (
        <path
          class="cursor facing"
          d={polyline(pointer(partway(middle, ground.middle(far), 0.75)))}
        />
      )}
    </>
  );
}

export function Whereabouts({ desk, labels }: { desk: Desk; labels: readonly Label[] }) {
  return (
    <p class="unseen whereabouts" aria-live="polite">
      {inWords(desk.sheet, desk.cursor.value, faced(desk), labels)}
    </p>
  );
}
