import { Check, Copy } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "./Button.tsx";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useState<{ text: string; isDone: boolean }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, isDone: true });
    } catch {
      // Browsers may refuse, and over plain HTTP they have no clipboard to offer.
      setCopied({ text, isDone: false });
    }
  };
  const isDone = copied?.text === text ? copied.isDone : undefined;
  return (
    <Button icon={isDone ? Check : Copy} label={label} disabled={!text} onClick={copy}>
      <span class="copy" aria-live="polite">
        {isDone === undefined ? "Copy" : isDone ? "Copied" : "By hand"}
      </span>
    </Button>
  );
}
