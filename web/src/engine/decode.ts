// The bytes of a file as text, by the rules of docs/formats.md and with the browser's own decoders.

const LINE_ENDS = [0x0a, 0x0d];

/** Throws if they are no text. */
export function decode(bytes: Uint8Array): string {
  const text = characters(bytes);
  const start = [...text.slice(0, 1000)];
  const controls = start.filter((char) => char < " " && !"\t\n\r\x1a\x1b".includes(char));
  // A stray one is left for the library to point at.
  if (controls.length > 2) throw new Error("this is not text, and boards are read only from text");
  return text;
}

function characters(bytes: Uint8Array): string {
  const [first = -1, second = -1] = bytes;
  const isAscii = (byte: number) => byte > 0 && byte < 0x80;
  const isUtf16 = (low: number, high: number) =>
    (low === 0xff && high === 0xfe) || (isAscii(low) && high === 0);
  if (isUtf16(first, second)) return new TextDecoder("utf-16le").decode(bytes);
  if (isUtf16(second, first)) return new TextDecoder("utf-16be").decode(bytes);
  return utf8(bytes) ?? Array.from(lines(bytes), (it) => utf8(it) ?? WINDOWS.decode(it)).join("");
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });
const WINDOWS = new TextDecoder("windows-1252");

function utf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Each with its line break. Files are joined, so one line may be in UTF-8 and the next not. */
function* lines(bytes: Uint8Array): Generator<Uint8Array> {
  let start = 0;
  for (const [index, byte] of bytes.entries()) {
    if (!LINE_ENDS.includes(byte) && index + 1 < bytes.length) continue;
    yield bytes.subarray(start, index + 1);
    start = index + 1;
  }
}
