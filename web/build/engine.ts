// Compiles the library to WebAssembly, into `pkg/`, before Vite looks for it there.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Plugin } from "vite";

const TARGET = "wasm32-unknown-unknown";
/** For machines where rustup cannot add the target. */
const CONDA_PACKAGES = ["rust=1.96.0", `rust-std-${TARGET}=1.96.0`];
/** Vector instructions where the source asks for them; and short code, for the download's sake. */
const FLAGS = [
  "-Ctarget-feature=+simd128",
  "-Cno-vectorize-loops",
  "-Cno-vectorize-slp",
  "-Cllvm-args=-inline-threshold=15 -inlinehint-threshold=100 -unroll-threshold=20 -unroll-runtime=false",
];

export function engine(repository: string, folder: string): Plugin {
  return { name: "engine", buildStart: () => compile(repository, folder) };
}

function compile(repository: string, folder: string): void {
  const env = toolchain(join(repository, "target", "wasm-toolchain"));
  // A folder of its own, since the compiler may not be the one that builds the program.
  const built = join(repository, "target", "web");
  const cargo = (command: string, ...words: string[]) =>
    execFileSync("cargo", [command, "--locked", "--target-dir", built, ...words], {
      cwd: repository,
      env,
      stdio: "inherit",
    });
  const how = [
    "--profile",
    "web",
    "--config",
    `target.${TARGET}.rustflags=${JSON.stringify(FLAGS)}`,
  ];
  cargo("build", "--package", "zombie-fences-wasm", "--target", TARGET, ...how);
  const module = join(built, TARGET, "web", "zombie_fences_wasm.wasm");
  // The tool runs for a moment, and takes three times as long to build if it is optimised.
  cargo("run", "--package", "wasm-glue", "--config", "profile.dev.opt-level=0", module, folder);
}

/** An environment in which `rustc` has the target. Installs it if need be. */
function toolchain(prefix: string): NodeJS.ProcessEnv {
  const own = process.env;
  const conda = { ...own, PATH: join(prefix, "bin") + delimiter + own.PATH };
  const ready = () => [own, conda].find(hasTarget);
  const install = (program: string, ...words: string[]) => {
    spawnSync(program, words, { stdio: "inherit" });
    return ready();
  };
  const env =
    ready() ??
    install("rustup", "target", "add", TARGET) ??
    install("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...CONDA_PACKAGES);
  if (!env) throw new Error(`The page needs Rust with its ${TARGET} target: see web/README.md.`);
  return env;
}

function hasTarget(env: NodeJS.ProcessEnv): boolean {
  const words = ["--print", "target-libdir", "--target", TARGET];
  const rustc = spawnSync("rustc", words, { env, encoding: "utf8" });
  return rustc.status === 0 && existsSync(rustc.stdout.trim());
}
