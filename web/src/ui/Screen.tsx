// What the three screens have in common. Every part but the last has a fixed size, so that no answer
// moves a control; what comes and goes belongs in `guide`, or at the end of the children.

import type { ComponentChildren } from "preact";
import type { Desk } from "../store/desk.ts";
import { dialog } from "./Dialog.tsx";
import { Label } from "./Label.tsx";
import { type Extra, ShareDialog } from "./ShareDialog.tsx";

interface Props {
  desk: Desk;
  heading: string;
  intro: string;
  verdict: ComponentChildren;
  board: ComponentChildren;
  /** Words about the board, which are in view with it even on a phone. */
  guide: ComponentChildren;
  /** What Share may add to the clues. */
  extra: Extra | undefined;
  children: ComponentChildren;
}

export function Screen({ desk, heading, intro, verdict, board, guide, extra, children }: Props) {
  return (
    <main class={`screen ${desk.name}`}>
      <div class="intro">
        <h1>{heading}</h1>
        <p>{intro}</p>
      </div>
      <Label desk={desk} />
      <div class="verdict" role="status">
        {verdict}
      </div>
      {board}
      <div class="guide">{guide}</div>
      <div class="more">{children}</div>
      {dialog.value === "share" && <ShareDialog desk={desk} extra={extra} />}
    </main>
  );
}
