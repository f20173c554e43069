// A worker that holds one copy of the library.

import init, { ask, type InitOutput } from "../../pkg/fences.js";
import type { FromWorker, ToWorker } from "../engine/protocol.ts";

const MOST_BYTES_KEPT = 64 << 20;

let started: Promise<InitOutput> | undefined;

const reply = (message: FromWorker) => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data instanceof WebAssembly.Module) {
    started = init({ module_or_path: data });
    return;
  }
  const { bytes = new Uint8Array(), ...request } = data;
  try {
    const library = await started;
    const json = ask(JSON.stringify(request), bytes);
    reply({ json, isSpent: (library?.memory.buffer.byteLength ?? 0) > MOST_BYTES_KEPT });
  } catch (error) {
    if (typeof error === "string") reply({ error, isSpent: false });
    else reply({ error: `the engine stopped (${error})`, isSpent: true });
  }
};
