import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram, outputOf, run } from "../programs.js";
import { TaskError } from "../project.js";
import { cached, isCached } from "./cache.js";
import { condaPrefix, hasConda } from "./conda.js";

const VERSION = "4.0.9";
const EMSDK = `emsdk-${VERSION}`;
// conda-forge's Emscripten pulls in Binaryen 117, which fails every optimised link.
const BINARYEN_VERSION = "121";

/** @typedef {{ folder: string, env: Record<string, string> }} Emscripten */

/** @type {Emscripten | undefined} */
let found;

/**
 * The folder that holds `em++`, and the environment that it needs.
 * @returns {Emscripten}
 */
export function ensureEmscripten() {
  return (found ??= fromPath() ?? fromCache());
}

/** @returns {Emscripten} */
function fromCache() {
  // Once emsdk has had to stand in, conda is not tried again.
  if (!hasConda() || isCached(EMSDK)) return fromEmsdk();
  try {
    return fromConda();
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(`${error.message}\nTrying emsdk in place of conda.`);
    return fromEmsdk();
  }
}

/** @returns {Emscripten | undefined} */
function fromPath() {
  const compiler = findProgram("em++");
  if (!compiler) return undefined;
  const version = outputOf(compiler, ["-dumpversion"])?.trim() ?? "0";
  const isRecent = version.localeCompare(VERSION, "en", { numeric: true }) >= 0;
  const folder = isRecent && outputOf(join(compiler, "../em-config"), ["EMSCRIPTEN_ROOT"])?.trim();
  if (folder && linksOptimised(compiler)) return { folder, env: {} };
  console.error(`Not using ${compiler}: the build needs a working Emscripten ${VERSION} or later.`);
  return undefined;
}

/** @param {string} compiler */
function linksOptimised(compiler) {
  const probe = mkdtempSync(join(tmpdir(), "sudoku-probe-"));
  writeFileSync(join(probe, "main.cpp"), "int main() {}\n");
  const args = ["-O2", "-Wno-version-check", join(probe, "main.cpp"), "-o", join(probe, "main.js")];
  const output = outputOf(compiler, args);
  rmSync(probe, { recursive: true });
  return output !== undefined;
}

/** @returns {Emscripten} */
function fromConda() {
  const prefix = condaPrefix("emscripten", VERSION, "2 GB on disk");
  const binaryen = condaPrefix("binaryen", BINARYEN_VERSION, "30 MB");
  // The prefix stays off PATH, where its Node and Clang would shadow the machine's own.
  return {
    folder: join(prefix, "lib", `emscripten-${VERSION}`),
    env: {
      EM_BINARYEN_ROOT: binaryen,
      EM_LLVM_ROOT: join(prefix, "bin"),
      EM_NODE_JS: join(prefix, "bin", "node"),
      EMSDK_PYTHON: join(prefix, "bin", "python3"),
    },
  };
}

/** @returns {Emscripten} */
function fromEmsdk() {
  const emsdk = cached(EMSDK, `emsdk ${VERSION} (1.5 GB on disk)`, (folder) => {
    const repository = "https://github.com/emscripten-core/emsdk.git";
    run("git", ["clone", "--depth=1", `--branch=${VERSION}`, repository, folder]);
    run(join(folder, "emsdk"), ["install", VERSION]);
    run(join(folder, "emsdk"), ["activate", VERSION]);
  });
  const env = { EM_CONFIG: join(emsdk, ".emscripten") };
  return { folder: join(emsdk, "upstream", "emscripten"), env };
}
