// A text that is too long for an address as it is: `packed/`, then its deflated bytes in base64url.
// The library unpacks it, so that the program reads such addresses too.

export const PACKED = "packed/";

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PACKED + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
