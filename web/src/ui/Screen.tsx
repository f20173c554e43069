// What the three screens have in common: a verdict, a board, more controls, and the dialogs.

import { Check, CircleAlert, type IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import type { Fence } from "../engine/protocol.ts";
import type { Sheet } from "../model/sheet.ts";
import type { Desk } from "../store/desk.ts";
import { Icon } from "./Button.tsx";
import { dialog } from "./Dialog.tsx";
import { HelpDialog } from "./HelpDialog.tsx";
import { OpenDialog } from "./OpenDialog.tsx";
import { ShareDialog } from "./ShareDialog.tsx";

interface Props {
  desk: Desk;
  heading: string;
  intro: string;
  verdict: ComponentChildren;
  board: ComponentChildren;
  /** What a picture of the board would show. */
  shown: { sheet: Sheet; fence: Fence | null };
  children: ComponentChildren;
}

export function Screen({ desk, heading, intro, verdict, board, shown, children }: Props) {
  return (
    <main class={`screen ${desk.name}`}>
      <div class="intro">
        <h1>{heading}</h1>
        <p>{intro}</p>
        {desk.sheet.title && <p class="title">{desk.sheet.title}</p>}
      </div>
      <div class="verdict" role="status">
        {verdict}
      </div>
      {board}
      <div class="more">{children}</div>
      {dialog.value === "open" && <OpenDialog desk={desk} />}
      {dialog.value === "share" && <ShareDialog screen={desk.name} {...shown} />}
      {dialog.value === "help" && <HelpDialog />}
    </main>
  );
}

type Tone = "good" | "bad" | "busy" | "plain";

const TONE_ICONS: Partial<Record<Tone, IconNode>> = { good: Check, bad: CircleAlert };

interface VerdictProps {
  headline: string;
  badge?: readonly [Tone, string] | undefined;
  children?: ComponentChildren;
}

export function Verdict({ headline, badge, children }: VerdictProps) {
  const icon = badge && TONE_ICONS[badge[0]];
  return (
    <>
      <p class="headline">
        <strong>{headline}</strong>{" "}
        {badge && (
          <span class={`badge ${badge[0]}`}>
            {icon && <Icon icon={icon} />}
            {badge[1]}
          </span>
        )}
      </p>{" "}
      <p class="remark">{children}</p>
    </>
  );
}

/** Stands in for a verdict. It shows only if the wait is long enough to notice. */
export function Working() {
  return (
    <p class="headline working" aria-hidden="true">
      <strong>Working…</strong>
    </p>
  );
}
