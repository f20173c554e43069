// The built library, in the tests' own process.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync } from "../pkg/fences.js";
import { DIST } from "./host.ts";

export { answer as ask } from "../src/engine/library.ts";

export const built = () =>
  readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export function startLibrary(): void {
  initSync({ module: readFileSync(built().find((file) => file.endsWith(".wasm")) ?? "") });
}
