import { Check, Copy, Download, ExternalLink, Printer } from "lucide";
import { useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { useAnswer } from "../engine/hooks.ts";
import { type Fence, FORMATS, type Format } from "../engine/protocol.ts";
import { fresh, type Sheet, toPlain } from "../model/sheet.ts";
import { addressOf } from "../store/address.ts";
import { SCREEN_TITLES, SCREENS, type ScreenName } from "../store/desk.ts";
import { download, svgToPng } from "../store/download.ts";
import { complain, messageOf } from "../store/notices.ts";
import { Button, Icon } from "./Button.tsx";
import { Dialog, showDialog } from "./Dialog.tsx";
import { sentence } from "./words.ts";

interface Props {
  screen: ScreenName;
  /** What is on show. */
  sheet: Sheet;
  fence: Fence | null;
}

export function ShareDialog({ screen, sheet, fence }: Props) {
  const puzzLink = useAnswer<string>(
    async (tell, signal) => {
      const board = toPlain(fresh(sheet.clues));
      tell((await ask("write", { sheet: board, format: "url" }, signal)).text.trim());
    },
    [sheet.clues],
  );
  const address = puzzLink ? addressOf(screen, puzzLink) : "";

  const save = (type: "svg" | "png") => async () => {
    try {
      const text = await ask("picture", { sheet: toPlain(sheet), fence });
      const svg = new Blob([text], { type: "image/svg+xml" });
      download(`fences.${type}`, type === "svg" ? svg : await svgToPng(svg));
    } catch (error) {
      showDialog();
      complain("The picture could not be made.", error);
    }
  };

  return (
    <Dialog title="Share this board">
      <div class="row">
        <label class="field wide">
          An address that holds its clues
          <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <CopyButton text={address} label="Copy the address" />
      </div>
      <h3>Open it in</h3>
      <div class="row">
        {puzzLink &&
          SCREENS.filter((other) => other !== screen).map((other) => (
            <a
              key={other}
              class="button"
              href={addressOf(other, puzzLink)}
              onClick={() => showDialog()}
            >
              {SCREEN_TITLES[other]}
            </a>
          ))}
        <a class="button" href={puzzLink ?? "https://puzz.link/"} target="_blank" rel="noreferrer">
          puzz.link <Icon icon={ExternalLink} />
        </a>
      </div>
      <h3>As a picture</h3>
      <div class="row">
        <Button icon={Download} onClick={save("svg")}>
          SVG
        </Button>
        <Button icon={Download} onClick={save("png")}>
          PNG
        </Button>
        <Button icon={Printer} onClick={() => print()}>
          Print
        </Button>
      </div>
      <AsText sheet={sheet} />
    </Dialog>
  );
}

function AsText({ sheet }: { sheet: Sheet }) {
  const [format, setFormat] = useState<Format>("grid");
  const written = useAnswer<{ text: string; losses: string[] }>(
    async (tell, signal) => {
      const refusal = (error: unknown) => ({ text: "", losses: [messageOf(error)] });
      tell(await ask("write", { sheet: toPlain(sheet), format }, signal).catch(refusal));
    },
    [sheet.clues, sheet.marks.size, format],
  );
  return (
    <>
      <div class="row">
        <label class="field wide">
          As text, in the format
          <select
            value={format}
            onChange={(event) => setFormat(event.currentTarget.value as Format)}
          >
            {FORMATS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <CopyButton text={written?.text ?? ""} label="Copy the text" />
      </div>
      <textarea
        readOnly
        rows={4}
        wrap="off"
        aria-label="The board as text"
        value={written?.text ?? ""}
      />
      <p class="aside" aria-live="polite">
        {written?.losses.map(sentence).join(" ")}
      </p>
    </>
  );
}

function CopyButton({ text, label }: { text: string; label: string }) {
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
      <span aria-live="polite">
        {isDone === undefined ? "Copy" : isDone ? "Copied" : "Copy by hand"}
      </span>
    </Button>
  );
}
