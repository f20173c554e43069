import type { IconNode } from "lucide";
import { useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

interface Props {
  take: (file: File) => void;
  icon?: IconNode;
  children: string;
}

export function FilePicker({ take, icon, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) take(input.files[0]);
          input.value = "";
        }}
      />
    </>
  );
}
