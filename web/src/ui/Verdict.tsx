// The answer in a few words, in a box of fixed size.

import { Check, CircleAlert, type IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { outage } from "../engine/ask.ts";
import { Button, Icon } from "./Button.tsx";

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
  if (outage.value) {
    return (
      <>
        <p class="headline">
          <strong>No engine</strong> <Button onClick={outage.value.retry}>Try again</Button>
        </p>{" "}
        <p class="remark">{outage.value.cause}</p>
      </>
    );
  }
  return (
    <p class="headline working" aria-hidden="true">
      <strong>Working…</strong>
    </p>
  );
}
