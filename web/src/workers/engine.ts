// A worker that holds one copy of the library.

import init, { type InitOutput } from "../../pkg/fences.js";
import { answer } from "../engine/library.ts";
import type { FromWorker, ToWorker } from "../engine/protocol.ts";

const MOST_BYTES_KEPT = 64 << 20;

let started: Promise<InitOutput> | undefined;

const reply = (message: FromWorker) => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data instanceof WebAssembly.Module) {
    started = init({ module_or_path: data });
    return;
  }
  try {
    const library = await started;
    reply({
      answer: answer(data.question, data.fields, (stage) => reply({ stage })),
      isSpent: (library?.memory.buffer.byteLength ?? 0) > MOST_BYTES_KEPT,
    });
  } catch (error) {
    if (typeof error === "string") reply({ error, isSpent: false });
    else reply({ error: `the engine stopped (${error})`, isSpent: true });
  }
};
