import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A browser from its variable, or else by one of its names on the `PATH`. */
export function findBrowser(variable: string, ...names: string[]): { executablePath?: string } {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env[variable] ?? places.find(existsSync);
  return executablePath ? { executablePath } : {};
}
