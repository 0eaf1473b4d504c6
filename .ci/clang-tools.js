import { join } from "node:path";
import { findProgram } from "../wasm/scripts/programs.js";
import { condaPrefix, hasConda } from "../wasm/scripts/toolchain/conda.js";
import { ensure } from "../wasm/scripts/toolchain/system.js";

/**
 * A linter. The version is pinned where conda can supply it, because versions
 * disagree about layout and checks.
 * @param {"clang-format" | "clang-tidy" | "run-clang-tidy"} name
 */
export function ensureClangTool(name) {
  if (hasConda()) return join(condaPrefix("clang-tools", "22.1.0", "750 MB"), "bin", name);
  const packages = { apt: name.replace("run-", ""), brew: "llvm" };
  return ensure(`${name} (100 MB)`, () => findProgram(name), packages);
}
