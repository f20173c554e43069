import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

type Props = InputHTMLAttributes<HTMLInputElement> & {
  value: string;
  commit: (text: string) => void;
};

/** An input whose text is the user's own until they leave it or press Enter. */
export function Field({ value, commit, ...attributes }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...attributes}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={() => setTyped(undefined)}
      onChange={(event) => {
        setTyped(undefined);
        commit(event.currentTarget.value);
      }}
    />
  );
}

interface TickProps {
  isOn: boolean;
  set: (isOn: boolean) => void;
  children: string;
}

export function Tick({ isOn, set, children }: TickProps) {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={() => set(!isOn)} />
      {children}
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  nameOf: (option: T) => string;
  set: (option: T) => void;
  disabled?: boolean;
}

export function Choice<T extends string | number>({
  label,
  value,
  options,
  nameOf,
  set,
  disabled,
}: ChoiceProps<T>) {
  return (
    <label class="field">
      {label}
      <select
        value={value}
        disabled={disabled}
        onChange={(event) => set(options[event.currentTarget.selectedIndex] as T)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
