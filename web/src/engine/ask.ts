// Puts questions to the library, each in a worker of its own.
//
// A busy worker hears no messages, so the only way to cancel its work is to end it. The library is
// compiled once and a spare worker is kept warm, so that the next question does not wait.

import { signal } from "@preact/signals";
import libraryUrl from "../../pkg/fences_bg.wasm?url";
import EngineWorker from "../workers/engine.ts?worker&inline";
import type { Answer, Fields, FromWorker, Question, Reply, ToWorker } from "./protocol.ts";

const MOST_IDLE = 3;
/** A quick question is answered by then, and has not had to share a core with a worker's start. */
const SPARE_DELAY_MILLIS = 40;

const idle: Worker[] = [];

/** Why there is no library, if it could not be loaded. Questions wait for another try. */
export const outage = signal<{ cause: string; retry: () => void }>();

const library = load();
addEventListener("online", () => outage.peek()?.retry());

async function load(): Promise<WebAssembly.Module> {
  let cause = "It could not be downloaded.";
  try {
    const response = await fetch(libraryUrl);
    const bytes = await response.arrayBuffer();
    if (response.ok) cause = "It is damaged, or this browser is too old.";
    // Not `compileStreaming`, which fails on hosts that do not know the file's type.
    return await WebAssembly.compile(bytes);
  } catch {
    await new Promise<void>((retry) => {
      outage.value = { cause, retry };
    });
    outage.value = undefined;
    return load();
  }
}

function start(module: WebAssembly.Module): Worker {
  const worker = new EngineWorker();
  worker.postMessage(module satisfies ToWorker);
  return worker;
}

/** Rejects with the library's message, or with the signal's reason once that is aborted. */
export async function ask<Q extends Question>(
  question: Q,
  fields: Fields<Q>,
  signal?: AbortSignal,
  hear?: (stage: Answer<Q>) => void,
): Promise<Answer<Q>> {
  const module = await library;
  signal?.throwIfAborted();
  const worker = idle.pop() ?? start(module);
  const reply = exchange(worker, { question, fields }, signal, (stage) =>
    hear?.(stage as Answer<Q>),
  );
  setTimeout(() => idle.length === 0 && idle.push(start(module)), SPARE_DELAY_MILLIS);
  let isSound = false;
  try {
    const message = await reply;
    isSound = !message.isSpent;
    signal?.throwIfAborted();
    if ("error" in message) throw new Error(message.error);
    return message.answer as Answer<Q>;
  } finally {
    if (isSound && idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
  }
}

function exchange(
  worker: Worker,
  request: ToWorker,
  signal: AbortSignal | undefined,
  hear: (stage: unknown) => void,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      "stage" in data ? hear(data.stage) : resolve(data);
    worker.onerror = () => reject(new Error("the engine could not be started"));
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.postMessage(request);
  });
}
