// The tools that only the tests need, other than the browsers.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram, outputOf } from "../../wasm/scripts/programs.js";
import { fromRoot } from "../../wasm/scripts/project.js";
import { ensureLocked } from "../../wasm/scripts/toolchain/node-modules.js";
import { ensure } from "../../wasm/scripts/toolchain/system.js";

export const ensureNativeCompiler = () =>
  ensure("A C++ compiler (200 MB)", () => findProgram("c++"), { apt: "g++", brew: "llvm" });

/** A Clang that has the libFuzzer runtime. */
export function ensureFuzzingClang() {
  const find = () =>
    [findProgram("clang++"), "/opt/homebrew/opt/llvm/bin/clang++"].find((clang) => {
      const runtime = clang && outputOf(clang, ["--print-runtime-dir"])?.trim();
      const names = ["", "-x86_64", "-aarch64", "_osx"].map((tag) => `libclang_rt.fuzzer${tag}.a`);
      return runtime && names.some((name) => existsSync(join(runtime, name)));
    });
  const packages = { apt: "clang libclang-rt-dev", brew: "llvm" };
  return ensure("Clang with libFuzzer (400 MB)", find, packages);
}

/** Jest, the bundlers, workerd and the package linters, which only the consumer tests need. */
export const ensureConsumerTools = () =>
  ensureLocked(fromRoot("tests", "consumers"), "the consumer tests' tools (320 MB)");

/** The manual has a recipe in Python. */
export const ensurePython = () =>
  ensure("Python (30 MB)", () => findProgram("python3"), { apt: "python3", brew: "python" });
