import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { run } from "./programs.js";
import { fromRoot, root } from "./project.js";
import { ensureEmscripten } from "./toolchain/emscripten.js";
import { ensureBuildTool, ensureCmake } from "./toolchain/system.js";

/**
 * Configures `build/<name>`, afresh if the settings or the tools have changed.
 * @param {string} name
 * @param {Record<string, string>} settings CMake cache variables.
 * @param {Record<string, string>} [env]
 */
export function configure(name, settings, env = {}) {
  const cmake = ensureCmake();
  const folder = fromRoot("build", name);
  const generator = basename(ensureBuildTool()) === "ninja" ? "Ninja" : "Unix Makefiles";
  const definitions = Object.entries(settings).map(([key, value]) => `-D${key}=${value}`);
  const args = ["-S", root, "-B", folder, "-G", generator, ...definitions];

  const stamp = join(folder, "configured-with.txt");
  const command = [cmake, ...args].join("\n");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== command) {
    rmSync(folder, { recursive: true, force: true });
  }
  run(cmake, args, { env, quiet: true });
  writeFileSync(stamp, command);

  return {
    folder,
    /** @param {string[]} targets */
    build(...targets) {
      const jobs = String(availableParallelism());
      run(cmake, ["--build", folder, "--parallel", jobs, "--target", ...targets], { env });
    },
  };
}

/**
 * As `configure`, with Emscripten as the compiler.
 * @param {string} name
 * @param {Record<string, string>} settings
 */
export function configureForWasm(name, settings) {
  const { folder, env } = ensureEmscripten();
  const toolchain = {
    CMAKE_TOOLCHAIN_FILE: join(folder, "cmake", "Modules", "Platform", "Emscripten.cmake"),
    CMAKE_CROSSCOMPILING_EMULATOR: process.execPath,
  };
  return configure(name, { ...toolchain, ...settings }, env);
}
