// `npm run lint [-- --fix] [path...]` checks the files under the named paths, or the whole project.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { configureForWasm } from "../wasm/scripts/cmake.js";
import { writeDeclarations } from "../wasm/scripts/declarations.js";
import { outputOf, run } from "../wasm/scripts/programs.js";
import { TaskError, fromRoot, whenMain } from "../wasm/scripts/project.js";
import { ensureEmscripten } from "../wasm/scripts/toolchain/emscripten.js";
import { ensureNodeModules } from "../wasm/scripts/toolchain/node-modules.js";
import { preferSystemGoogleTest } from "../wasm/scripts/toolchain/system.js";
import { ensureClangTool } from "./clang-tools.js";

/** For each folder that has a tsconfig.json, the files that it checks. */
const TYPED_FILES = {
  wasm: /^wasm\/.*\.[jt]s$/,
  web: /^web\/.*\.ts$/,
  ".ci": /^(\.ci|\w+\/scripts)\/.*\.js$/,
};

/** @param {string[]} paths */
function projectFiles(paths) {
  const args = ["ls-files", "--cached", "--others", "--exclude-standard", "--", ...paths];
  const files = (outputOf("git", args) ?? "").split("\n").filter((file) => file);
  if (files.length === 0) throw new TaskError("git lists no files to check.");
  return files.filter((file) => existsSync(fromRoot(file)));
}

/** @param {string} name @param {string[]} args */
const runNodeTool = (name, args) => run(fromRoot("node_modules", ".bin", name), args);

/**
 * Checks each source as it is compiled to wasm, so that the code that ships is the code checked.
 * @param {string[]} sources
 */
function tidy(sources) {
  preferSystemGoogleTest();
  const { folder, build } = configureForWasm("lint");
  build("rebuild_cache");
  // run-clang-tidy would pass over these without a word.
  const commands = readFileSync(join(folder, "compile_commands.json"), "utf8");
  const unbuilt = sources.filter((file) => !commands.includes(JSON.stringify(fromRoot(file))));
  if (unbuilt.length > 0) throw new TaskError(`No target builds ${unbuilt.join(", ")}.`);

  const emscripten = ensureEmscripten();
  const flagsFile = join(folder, "implicit-flags.txt");
  // clang-tidy may come without the compiler's own headers, such as wasm_simd128.h.
  const script = '("$0" --cflags; echo -resource-dir; "$0" -print-resource-dir) > "$1"';
  const printFlags = [script, join(emscripten.folder, "em++"), flagsFile];
  run("sh", ["-c", ...printFlags], { env: emscripten.env });
  const implicitFlags = readFileSync(flagsFile, "utf8").trim().split(/\s+/);
  run(ensureClangTool("run-clang-tidy"), [
    "-quiet",
    `-p=${folder}`,
    `-clang-tidy-binary=${ensureClangTool("clang-tidy")}`,
    ...implicitFlags.map((flag) => `-extra-arg=${flag}`),
    ...sources.map((file) => `^${fromRoot(file).replace(/[^\w/]/g, "\\$&")}$`),
  ]);
}

whenMain(import.meta.url, async () => {
  const fix = process.argv.includes("--fix");
  const files = projectFiles(process.argv.slice(2).filter((arg) => arg !== "--fix"));
  /** @param {RegExp} pattern @param {(files: string[]) => unknown} check */
  const checkFiles = (pattern, check) => {
    const matching = files.filter((file) => pattern.test(file));
    return matching.length > 0 ? check(matching) : undefined;
  };

  ensureNodeModules();
  checkFiles(/\.([cm]?js|ts|json|css|html|md)$/, (found) => {
    runNodeTool("prettier", [fix ? "--write" : "--check", "--log-level=warn", ...found]);
  });
  checkFiles(/\.[ch]pp$/, (found) => {
    run(ensureClangTool("clang-format"), [...(fix ? ["-i"] : ["--dry-run", "-Werror"]), ...found]);
  });
  // The page is checked against the package's types, which a build may have left stale or not made.
  await checkFiles(/^web\/.*\.ts$/, () => writeDeclarations("index"));
  for (const [project, pattern] of Object.entries(TYPED_FILES)) {
    checkFiles(pattern, () => runNodeTool("tsc", ["-p", project]));
  }
  checkFiles(/\.([cm]?js|ts)$/, (found) => {
    runNodeTool("eslint", ["--config", ".eslint.config.js", "--max-warnings=0", ...found]);
  });
  checkFiles(/\.cpp$/, tidy);
  console.error("No lint.");
});
