import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../store/notices.ts";
import { open } from "../store/open.ts";
import { Button } from "./Button.tsx";
import { Dialog, showDialog } from "./Dialog.tsx";
import { FilePicker } from "./FilePicker.tsx";

export function OpenDialog() {
  const field = useRef<HTMLTextAreaElement>(null);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => field.current?.focus(), []);
  const read = (source: File | string) =>
    open(source).then(
      () => showDialog(),
      (error) => setError(messageOf(error)),
    );
  return (
    <Dialog title="Open a board">
      <label class="field">
        Rows of clues, a puzz.link address or saved game, a Loopy ID or save, or JSON
        <textarea
          ref={field}
          rows={6}
          spellcheck={false}
          wrap="off"
          placeholder={"3-2-\n--1-\n2--3"}
        />
      </label>
      <div class="row">
        <Button look="primary" onClick={() => read(field.current?.value ?? "")}>
          Open this text
        </Button>
        <FilePicker take={read}>Choose a file</FilePicker>
      </div>
      <div role="alert">{error && <pre class="problem">{error}</pre>}</div>
      <p class="aside">
        You can also paste or drop a board anywhere on the page. Your other boards stay on the
        shelf.
      </p>
    </Dialog>
  );
}
