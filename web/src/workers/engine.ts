// A worker that holds one copy of the library.

import init, { ask } from "../../pkg/fences.js";
import type { FromWorker, ToWorker } from "../engine/protocol.ts";

let started: Promise<unknown> | undefined;

const reply = (message: FromWorker) => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data instanceof WebAssembly.Module) {
    started = init({ module_or_path: data });
    return;
  }
  const { bytes = new Uint8Array(), ...request } = data;
  try {
    await started;
    reply({ json: ask(JSON.stringify(request), bytes) });
  } catch (error) {
    if (typeof error === "string") reply({ error, isCrash: false });
    else reply({ error: `the engine stopped (${error})`, isCrash: true });
  }
};
