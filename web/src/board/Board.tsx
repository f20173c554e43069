// The board widget: a sheet under the user's hands, with whatever a screen draws on it.

import { signal, useSignal } from "@preact/signals";
import { Hand, Maximize, ZoomIn, ZoomOut } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Seen } from "../engine/hooks.ts";
import { sizeOf } from "../model/sheet.ts";
import { kindOf, middle, POST, type Spot } from "../model/spot.ts";
import type { Desk, Tool } from "../store/desk.ts";
import { Button } from "../ui/Button.tsx";
import { instructions, inWords, press, ZOOM_STEP } from "./keys.ts";
import { Clues, Grid, Highlight } from "./layers.tsx";
import { Pointers, type Stage } from "./pointers.ts";
import { SightContext, sightOf } from "./sight.ts";
import { MARGIN, View, WHOLE } from "./view.ts";

/** In cells smaller than this, in pixels, clues and posts are left out until the user zooms in. */
const LEAST_LEGIBLE = 6;
/** Zoom buttons are offered where cells are smaller than this. */
const ROOMY = 32;

const isPrinting = signal(false);
for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    isPrinting.value = type === "beforeprint";
  });
}

interface Props {
  desk: Desk;
  seen: Seen;
  /** The tools that keys may choose. */
  tools: readonly Tool[];
  /** Places that must be in sight. */
  spotlight?: readonly Spot[] | undefined;
  /** The controls under the board. */
  toolbar: ComponentChildren;
  /** Layers, which lie over the posts and under the clues. */
  children: ComponentChildren;
}

export function Board({
  desk,
  seen: { sheet, glance },
  tools,
  spotlight,
  toolbar,
  children,
}: Props) {
  const size = sizeOf(sheet);
  const element = useRef<HTMLDivElement>(null);
  const frame = useSignal({ width: 600, height: 600 });
  const wish = useSignal(WHOLE);
  const grabs = useSignal(false);
  const stage: Stage = useMemo(
    () => ({
      desk,
      view: () => new View(sizeOf(desk.sheet), frame.value, wish.value),
      look: (next) => {
        wish.value = next;
      },
      isGrabbing: () => grabs.value && stage.view().zoom > 1,
    }),
    [desk],
  );
  const pointers = useMemo(() => new Pointers(stage), [stage]);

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

  useLayoutEffect(() => stage.look(WHOLE), [size.rows, size.cols]);

  useLayoutEffect(() => {
    for (const spot of spotlight ?? []) stage.look(stage.view().showing(middle(spot)));
  }, [spotlight]);

  // Keys work from anywhere but a field, so that one can type the moment the page opens.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const isOnBoard = target === element.current;
      if (target.closest("input, select, textarea, dialog")) return;
      if (!isOnBoard && [" ", "Home"].includes(event.key)) return;
      if (!press(stage, tools, event)) return;
      event.preventDefault();
      element.current?.focus({ preventScroll: true });
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [stage, tools]);

  const view = stage.view();
  const paper = {
    x: -MARGIN,
    y: -MARGIN,
    width: size.cols + 2 * MARGIN,
    height: size.rows + 2 * MARGIN,
  };
  const box = isPrinting.value ? paper : view.box;
  const lines = sightOf(size, box);
  const sight = useMemo(() => lines, Object.values(lines));
  const isLegible = view.scale >= LEAST_LEGIBLE || isPrinting.value;
  const faults = useMemo(() => glance?.faults.flatMap((fault) => fault.spots), [glance]);
  const [tool, isZoomed] = [desk.tool.value, view.zoom > 1];
  const zoom = (factor: number) => () => stage.look(view.moved(factor));

  return (
    <section class="stage" aria-label="Board and tools">
      <div
        ref={element}
        class={`board ${stage.isGrabbing() ? "grabbing" : `with-${tool}`}`}
        style={{ "--shape": paper.width / paper.height }}
        role="application"
        aria-label={`Board of ${size.rows} by ${size.cols} cells`}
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
          class={isLegible ? "" : "tiny"}
          viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
          aria-hidden="true"
        >
          <SightContext.Provider value={sight}>
            {isLegible ? <Grid /> : <path class="rim" d={`M0 0h${size.cols}v${size.rows}H0z`} />}
            <Highlight name="fault" spots={faults} />
            {children}
            {isLegible && (
              <Clues clues={sheet.clues} finished={glance?.fence ? undefined : glance?.finished} />
            )}
          </SightContext.Provider>
          <Cursor desk={desk} />
        </svg>
      </div>
      <p id="instructions" class="unseen">
        {instructions(tool)}
      </p>
      <Whereabouts desk={desk} />
      <div class="toolbar">
        {toolbar}
        {(isZoomed || view.scale < ROOMY) && (
          <div class="group">
            <Button
              icon={ZoomOut}
              label="Zoom out"
              disabled={!isZoomed}
              onClick={zoom(1 / ZOOM_STEP)}
            />
            <Button
              icon={ZoomIn}
              label="Zoom in"
              disabled={view.zoom >= view.mostZoom}
              onClick={zoom(ZOOM_STEP)}
            />
            <Button
              icon={Maximize}
              label="Show the whole board"
              disabled={!isZoomed}
              onClick={() => stage.look(WHOLE)}
            />
            <Button
              icon={Hand}
              label="Drag to move the board"
              disabled={!isZoomed}
              pressed={stage.isGrabbing()}
              onClick={() => {
                grabs.value = !grabs.value;
              }}
            />
          </div>
        )}
      </div>
    </section>
  );
}

function Cursor({ desk }: { desk: Desk }) {
  const { x, y } = middle(desk.cursor.value);
  const side = kindOf(desk.cursor.value) === POST ? 0.46 : 0.76;
  return (
    <rect class="cursor" x={x - side / 2} y={y - side / 2} width={side} height={side} rx={0.16} />
  );
}

function Whereabouts({ desk }: { desk: Desk }) {
  return (
    <p class="unseen whereabouts" aria-live="polite">
      {inWords(desk.sheet, desk.cursor.value)}
    </p>
  );
}
