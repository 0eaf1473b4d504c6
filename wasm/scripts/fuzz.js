// `npm run fuzz -- [reader|search] [seconds]` runs a libFuzzer target under ASan and UBSan.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { configure } from "./cmake.js";
import { run } from "./programs.js";
import { TaskError, fromRoot, whenMain } from "./project.js";
import { ensureFuzzingClang, ensureGoogleTest } from "./toolchain/system.js";

whenMain(import.meta.url, () => {
  const [name = "reader", seconds = "600"] = process.argv.slice(2);
  const target = `${name}_fuzzer`;
  if (!existsSync(fromRoot("tests", "fuzz", `${target}.cpp`)) || !/^\d+$/.test(seconds)) {
    throw new TaskError("Usage: npm run fuzz -- [reader|search] [seconds]");
  }
  const project = configure("fuzz", {
    CMAKE_BUILD_TYPE: "Debug",
    CMAKE_CXX_COMPILER: ensureFuzzingClang(),
    SUDOKU_FUZZ: "ON",
    GOOGLETEST_SOURCE_DIR: ensureGoogleTest(),
  });
  project.build(target);

  // The corpus is kept, so each run goes on from the last.
  const corpus = fromRoot("build", "corpus", name);
  mkdirSync(corpus, { recursive: true });
  if (name === "reader") run(process.execPath, [fromRoot("tests", "fuzz", "seed.js"), corpus]);
  run(join(project.folder, "tests", "fuzz", target), [
    corpus,
    `-max_total_time=${seconds}`,
    "-timeout=10",
    `-artifact_prefix=${fromRoot("build", "corpus")}/`,
  ]);
});
