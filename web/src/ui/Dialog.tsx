import { signal } from "@preact/signals";
import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

export const dialog = signal<"shelf" | "open" | "share" | "help" | undefined>(undefined);

export function showDialog(name?: typeof dialog.value): void {
  dialog.value = name;
}

interface Props {
  title: string;
  look?: string;
  children: ComponentChildren;
}

export function Dialog({ title, look, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const modal = element.current;
    modal?.showModal();
    // Closing hands the focus back to where it was.
    return () => modal?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={look}
      tabIndex={-1}
      aria-labelledby="dialog-title"
      onClose={() => showDialog()}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <Button icon={X} label="Close" onClick={() => showDialog()} />
      </div>
      {children}
    </dialog>
  );
}
