import type { IconNode } from "lucide";
import { type ComponentChildren, h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isEcho } from "./clicks.ts";

export function Icon({ icon }: { icon: IconNode }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {icon.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

interface Props {
  onClick: () => void;
  icon?: IconNode | undefined;
  /** Its name, where the children do not say it. */
  label?: string;
  look?: "primary" | "quiet" | "key" | undefined;
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

/**
 * So that a keyboard user does not lose their place, a disabled button keeps the focus, and one that
 * goes hands it to its dialog or to the board.
 */
export function Button({ onClick, icon, label, look, pressed, disabled, children }: Props) {
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = element.current;
    return () => {
      if (!button || document.activeElement !== button) return;
      const heir = button.closest("dialog") ?? document.querySelector<HTMLElement>(".board");
      heir?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <button
      ref={element}
      type="button"
      class={`button ${look ?? (children ? "" : "quiet")} ${children ? "" : "bare"}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={(event) => disabled || isEcho(event) || onClick()}
    >
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}
