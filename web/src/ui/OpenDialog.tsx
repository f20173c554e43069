import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Desk } from "../store/desk.ts";
import { messageOf } from "../store/notices.ts";
import { open, pasted } from "../store/open.ts";
import { Button } from "./Button.tsx";
import { Dialog, showDialog } from "./Dialog.tsx";

export function OpenDialog({ desk }: { desk: Desk }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => field.current?.focus(), []);
  const read = (source: Blob) =>
    open(desk, source).then(
      () => showDialog(),
      (error) => setError(messageOf(error)),
    );
  return (
    <Dialog title="Open a board">
      <label class="field">
        Rows of clues, a puzz.link address or saved game, a Loopy ID, or JSON
        <textarea
          ref={field}
          rows={8}
          spellcheck={false}
          wrap="off"
          placeholder={"3-2-\n--1-\n2--3"}
        />
      </label>
      <div role="alert">{error && <pre class="problem">{error}</pre>}</div>
      <div class="row">
        <Button look="primary" onClick={() => read(pasted(field.current?.value ?? ""))}>
          Open this text
        </Button>
        <Button onClick={() => picker.current?.click()}>Choose a file</Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) read(input.files[0]);
            input.value = "";
          }}
        />
      </div>
      <p class="aside">
        You can also paste or drop a board anywhere on the page. Undo brings back the one before.
      </p>
    </Dialog>
  );
}
