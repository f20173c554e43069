// Builds the service worker, and tells it which files make up this version of the page.

import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const FILE_NAME = "offline.js";

export function offline(source: string): Plugin {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    buildStart() {
      this.emitFile({ type: "chunk", id: source, fileName: FILE_NAME });
    },
    generateBundle(_, bundle) {
      const { [FILE_NAME]: worker, ...page } = bundle;
      if (worker?.type !== "chunk") this.error(`${FILE_NAME} was not built`);
      const hash = createHash("sha256");
      for (const file of Object.values(page)) {
        hash.update(file.type === "chunk" ? file.code : file.source);
      }
      const release = { version: hash.digest("hex").slice(0, 16), files: Object.keys(page) };
      worker.code = `const RELEASE = ${JSON.stringify(release)};\n${worker.code}`;
    },
  };
}
