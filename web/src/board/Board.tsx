// The board widget: a sheet under the user's hands, with whatever a screen draws on it.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Seen } from "../engine/hooks.ts";
import type { Label } from "../engine/protocol.ts";
import { boxRound } from "../geometry/point.ts";
import type { Spot } from "../geometry/spot.ts";
import { geometryOf, type Ink } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { isPrinting } from "../store/printing.ts";
import { History, hasTallKeypad, Inks, Keypad } from "../ui/tools.tsx";
import { boardName } from "../ui/words.ts";
import { Clues } from "./Clues.tsx";
import { Cursor, Whereabouts } from "./Cursor.tsx";
import { Signs, type Steps } from "./discs.tsx";
import { Grid, Rim } from "./Grid.tsx";
import { listenToKeys } from "./keys.ts";
import { Highlight } from "./layers.tsx";
import { Pointers } from "./pointers.ts";
import { Rulers } from "./Rulers.tsx";
import { SightContext, sightOf } from "./sight.ts";
import { instructions, legendOf } from "./speech.ts";
import { paperOf, type Stage, View, viewBoxOf, WHOLE } from "./view.ts";
import { Zoom } from "./Zoom.tsx";

interface Props {
  desk: Desk;
  seen: Seen;
  /** What the user may draw with. With none, they write clues. */
  inks: readonly Ink[];
  /** Places that must be in sight. */
  spotlight?: readonly Spot[] | undefined;
  /** The letters that the screen's words use. Without them, those of the first broken rule. */
  labels?: readonly Label[] | undefined;
  steps?: Steps | undefined;
  /** Whether broken rules go unringed, since the screen rings something else. */
  hidesFaults?: boolean;
  /** The screen's own buttons in the toolbar. */
  actions: ComponentChildren;
  /** Layers, which lie over the posts and under the clues. */
  children: ComponentChildren;
}

export function Board({
  desk,
  seen: { sheet, glance },
  inks,
  spotlight,
  labels = glance?.faults[0]?.labels ?? [],
  steps,
  hidesFaults,
  actions,
  children,
}: Props) {
  const geometry = geometryOf(sheet);
  const { size, plan } = geometry;
  const element = useRef<HTMLDivElement>(null);
  const stage = useStage(desk, element);
  const pointers = useMemo(() => new Pointers(stage), [stage]);

  useLayoutEffect(() => pointers.watchFingers(), [pointers]);
  useLayoutEffect(() => listenToKeys(stage, inks, element.current), [stage, inks]);
  useLayoutEffect(() => stage.look(WHOLE), [plan.width, plan.height, desk.item.value.id]);
  useLayoutEffect(() => {
    const lettered = spotlight ? labels.map(([place]) => plan.middle(place)) : [];
    if (lettered.length > 0) stage.look(stage.view().readingIn(boxRound(lettered)));
    for (const spot of spotlight ?? []) stage.look(stage.view().showing(plan.middle(spot)));
  }, [spotlight]);

  const view = stage.view();
  const paper = paperOf(plan);
  const box = isPrinting.value ? paper : view.box;
  const lines = sightOf(geometry, box);
  const sight = useMemo(() => lines, Object.values(lines));
  const isLegible = view.isLegible || isPrinting.value;
  const faults = useMemo(
    () => [...new Set(glance?.faults.flatMap((fault) => fault.spots))],
    [glance],
  );
  const tool = desk.tool.value;

  return (
    <section class="stage" aria-label="Board and tools">
      <div
        ref={element}
        class={`board ${desk.isGrabbing.value ? "grabbing" : `with-${tool}`}`}
        style={{ "--shape": paper.width / paper.height }}
        role="application"
        aria-label={boardName(sheet)}
        aria-describedby="instructions"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
        tabIndex={0}
        onPointerDown={pointers.down}
        onPointerMove={pointers.move}
        onPointerUp={pointers.up}
        onPointerCancel={pointers.cancel}
        // Or Chromium takes a quick stroke for a fling, and swallows the next tap to stop it.
        onTouchMove={(event) => event.preventDefault()}
        onWheel={pointers.wheel}
        onContextMenu={(event) => event.preventDefault()}
      >
        <svg
          class={`drawing ${isLegible ? "" : "tiny"}`}
          viewBox={viewBoxOf(box)}
          aria-hidden="true"
        >
          <SightContext.Provider value={sight}>
            {isLegible ? <Grid /> : <Rim />}
            <g class="layers">
              <Highlight name="fault" spots={hidesFaults ? undefined : faults} />
              {children}
            </g>
            {isLegible && (
              <Clues puzzle={sheet} finished={glance?.fence ? undefined : glance?.finished} />
            )}
            <Signs labels={labels} steps={steps} />
          </SightContext.Provider>
          <Cursor stage={stage} />
          {size && <Rulers {...size} {...view.box} scale={view.scale} />}
        </svg>
      </div>
      <p id="instructions" class="unseen">
        {instructions(tool, geometry)}
      </p>
      <Whereabouts desk={desk} labels={labels} />
      <p class="unseen key-to-labels">{legendOf(geometry, labels)}</p>
      <div class={`toolbar ${hasTallKeypad(desk) ? "tall" : ""}`}>
        {inks.length > 0 ? <Inks desk={desk} inks={inks} /> : <Keypad desk={desk} />}
        <History desk={desk} />
        <div class="group actions">{actions}</div>
        <Zoom stage={stage} />
      </div>
    </section>
  );
}

/** The desk as it is seen through an element, whose size is followed. */
function useStage(desk: Desk, element: { current: Element | null }): Stage {
  const frame = useSignal({ width: 600, height: 600 });
  const wish = useSignal(WHOLE);
  useLayoutEffect(() => {
    const measure = () => {
      const { width = 0, height = 0 } = element.current?.getBoundingClientRect() ?? {};
      if (width > 0 && height > 0) frame.value = { width, height };
    };
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return useMemo(
    () => ({
      desk,
      view: () => new View(desk.ground.plan, frame.value, wish.value),
      look: (next) => {
        wish.value = next;
        if (next.zoom === 1) desk.isGrabbing.value = false;
      },
    }),
    [desk],
  );
}
