import type { IconNode } from "lucide";
import { type ComponentChildren, h } from "preact";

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
  look?: "primary" | "quiet" | "key";
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

/** A disabled button keeps the focus, so that a keyboard user does not lose their place. */
export function Button({ onClick, icon, label, look, pressed, disabled, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${look ?? (children ? "" : "quiet")} ${children ? "" : "bare"}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}
