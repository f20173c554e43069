// The manifest that lets the page be installed, and its icons. They are emitted with the bundle, so
// that the service worker keeps them too.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const FILE_NAME = "manifest.webmanifest";

const MANIFEST = {
  name: "Zombie Fences",
  short_name: "Fences",
  description: "Play, compose and explore Slitherlink loops.",
  start_url: "./",
  display: "standalone",
  background_color: "#f4f0e6",
  theme_color: "#17608f",
  icons: [
    { src: "logo.svg", sizes: "any", type: "image/svg+xml" },
    { src: "logo.png", sizes: "192x192", type: "image/png" },
  ],
};

export function manifest(iconFolder: string): Plugin {
  return {
    name: "manifest",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "asset", fileName: FILE_NAME, source: JSON.stringify(MANIFEST) });
      for (const { src } of MANIFEST.icons) {
        this.emitFile({
          type: "asset",
          fileName: src,
          source: readFileSync(join(iconFolder, src)),
        });
      }
    },
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: FILE_NAME } },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "logo.png" } },
    ],
  };
}
