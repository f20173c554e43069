import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { engine } from "./build/engine.ts";
import { manifest } from "./build/manifest.ts";
import { offline } from "./build/offline.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The built page runs no script but its own, and talks to no other host. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "img-src 'self' blob: data:",
].join("; ");

const policy: Plugin = {
  name: "policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

export default defineConfig({
  base: "./",
  plugins: [
    engine(here(".."), here("pkg")),
    manifest(here("src/ui")),
    offline(here("src/workers/offline.ts")),
    policy,
  ],
  build: { license: { fileName: "licenses.md" } },
});
