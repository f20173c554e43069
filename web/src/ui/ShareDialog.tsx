// A board as an address, a picture or a text: its clues, and more only by choice.

import { Download, ExternalLink, Printer } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { useAnswer } from "../engine/hooks.ts";
import { type Answer, type Fence, FORMATS, type Format, MAP_FORMATS } from "../engine/protocol.ts";
import { SCREEN_TITLES, SCREENS, type ScreenName } from "../model/item.ts";
import { bare, geometryOf, type Marks, type Sheet, toPlain } from "../model/sheet.ts";
import { addressOf, goTo, type Link, linkOf } from "../store/address.ts";
import type { Desk } from "../store/desk.ts";
import { download, svgToPng } from "../store/download.ts";
import { complain, messageOf } from "../store/notices.ts";
import { printBoard } from "../store/printing.ts";
import { Button, Icon } from "./Button.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { Dialog, showDialog } from "./Dialog.tsx";
import { Choice, Tick } from "./Field.tsx";
import { sentence } from "./words.ts";

/** What a screen shows besides the clues. */
export interface Extra {
  /** The words after "Include". */
  name: string;
  /** Whether it is included unless the user says otherwise. */
  isUsual?: boolean;
  marks?: Marks;
  fence?: Fence | null;
  /** A line under the picture, and the same as fields of the JSON. */
  note?: string;
  fields?: object;
}

export function ShareDialog({ desk, extra }: { desk: Desk; extra: Extra | undefined }) {
  const [choice, choose] = useState<boolean>();
  const included = (choice ?? extra?.isUsual) ? extra : undefined;
  const { clues, title } = desk.sheet;
  const marks = included?.marks;
  const sheet = useMemo(
    () => ({ ...bare(desk.sheet), ...(marks && { marks }) }),
    [clues, title, marks],
  );

  const include = (isOn: boolean) => {
    choose(isOn);
    // That is asking for the loop, and a printout is of the board on show.
    if (extra?.fence) desk.update({ isVeiled: false });
  };

  const save = (type: "svg" | "png") => async () => {
    try {
      const { fence = null, note = null } = included ?? {};
      const text = await ask("picture", { sheet: toPlain(sheet), fence, note });
      const svg = new Blob([text], { type: "image/svg+xml" });
      download(`fences.${type}`, type === "svg" ? svg : await svgToPng(svg));
    } catch (error) {
      showDialog();
      complain("The picture could not be made.", error);
    }
  };

  // The style sheet prints more than the clues only while the dialog has this look.
  return (
    <Dialog title="Share this board" look={included ? "with-extra" : ""}>
      <div class="extra">
        {extra ? (
          <Tick isOn={included !== undefined} set={include}>{`Include ${extra.name}`}</Tick>
        ) : (
          <p class="aside">Only the clues are shared.</p>
        )}
      </div>
      <AsAddress desk={desk} sheet={sheet} />
      <h3>As a picture</h3>
      <div class="row">
        <Button icon={Download} onClick={save("svg")}>
          SVG
        </Button>
        <Button icon={Download} onClick={save("png")}>
          PNG
        </Button>
        <Button icon={Printer} onClick={printBoard}>
          Print
        </Button>
      </div>
      <AsText sheet={sheet} included={included} />
    </Dialog>
  );
}

function AsAddress({ desk, sheet }: { desk: Desk; sheet: Sheet }) {
  // A setter's friends are there to play.
  const [target, setTarget] = useState<ScreenName>(desk.name === "compose" ? "play" : desk.name);
  const link = useAnswer<Link>(async (tell, signal) => tell(await linkOf(sheet, signal)), [sheet]);
  const address = link?.tail ? addressOf(target, link) : "";
  return (
    <>
      <div class="row">
        <Choice
          label="As an address, for the screen"
          value={target}
          options={SCREENS}
          nameOf={(name) => SCREEN_TITLES[name]}
          set={setTarget}
        />
        <CopyButton text={address} label="Copy the address" />
      </div>
      <input
        type="text"
        readOnly
        aria-label="The board’s address"
        placeholder={link && "This map is too large for an address. Share it as text."}
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
      <h3>Open it in</h3>
      <div class="row">
        {SCREENS.filter((other) => other !== desk.name).map((other) => (
          <a
            key={other}
            class="button"
            href={addressOf(other, link)}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              // The address has no room for the title.
              event.preventDefault();
              showDialog();
              goTo(other, sheet);
            }}
          >
            {SCREEN_TITLES[other]}
          </a>
        ))}
        {geometryOf(sheet).isPlain && (
          <a
            class="button"
            href={link?.puzzLink ?? "https://puzz.link/"}
            target="_blank"
            rel="noreferrer"
          >
            puzz.link <Icon icon={ExternalLink} />
          </a>
        )}
      </div>
    </>
  );
}

function AsText({ sheet, included }: { sheet: Sheet; included: Extra | undefined }) {
  const formats = geometryOf(sheet).isPlain ? FORMATS : MAP_FORMATS;
  const [format, setFormat] = useState<Format>(formats[0]);
  const { fence = null, fields } = included ?? {};
  const written = useAnswer<Answer<"write">>(
    async (tell, signal) => {
      const refusal = (error: unknown) => ({ text: "", losses: [messageOf(error)] });
      tell(await ask("write", { sheet: toPlain(sheet), format, fence }, signal).catch(refusal));
    },
    [sheet, fence, format],
  );
  const plain = written?.text ?? "";
  const hasFields = plain && fields && format === "json";
  const text = hasFields ? `${JSON.stringify({ ...JSON.parse(plain), ...fields })}\n` : plain;
  const hasShades = [...sheet.marks.values()].some((ink) => ink === "inside" || ink === "outside");
  const losses = [...(written?.losses ?? []), ...(hasShades ? [NO_SHADES] : [])];
  return (
    <>
      <div class="row">
        <Choice
          label="As text, in the format"
          value={format}
          options={formats}
          nameOf={String}
          set={setFormat}
        />
        <CopyButton text={text} label="Copy the text" />
      </div>
      <textarea readOnly rows={3} wrap="off" aria-label="The board as text" value={text} />
      <p class="aside" aria-live="polite">
        {losses.map(sentence).join(" ")}
      </p>
    </>
  );
}

const NO_SHADES =
  "shades are left out of addresses, texts and files; the shelf’s export holds them";
