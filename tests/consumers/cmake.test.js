// The C++ library, as a subproject and once it is installed.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { fromRoot, root } from "../../wasm/scripts/project.js";
import { ensureCmake } from "../../wasm/scripts/toolchain/system.js";
import { Folder } from "./support/project.js";

const cmake = ensureCmake();
/** The C++ in the manual. Each comment is a line that its program must print. */
const EXAMPLES = ["README.md", "docs/cpp.md"].flatMap((page) =>
  Array.from(
    readFileSync(fromRoot(page), "utf8").matchAll(/^```cpp\n(.*?)^```/gms),
    ([, code]) => code,
  ),
);

function build(folder, source, ...settings) {
  folder.run(cmake, ["-S", source, "-B", "build", ...settings]);
  folder.run(cmake, ["--build", "build", "--parallel", String(availableParallelism())]);
}

/** Builds and runs some programs, and returns their project. */
function runExamples(examples, ...settings) {
  const project = new Folder();
  cpSync(fromRoot("tests", "consumers", "app", "cmake"), project.path, { recursive: true });
  examples.forEach((code, index) => project.write(`example${index}.cpp`, code));
  build(project, ".", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", ...settings);
  examples.forEach((code, index) => {
    const lines = Array.from(code.matchAll(/ {2}\/\/ (.*)/g), ([, line]) => `${line}\n`);
    assert.notDeepEqual(lines, []);
    assert.equal(project.run(`build/example${index}`, []), lines.join(""));
  });
  project.run("build/first_interface", []);

  const commands = JSON.parse(project.read("build/compile_commands.json"));
  const { command } = commands.find(({ file }) => file.endsWith("first_interface.cpp"));
  const flags = command
    .split(" ")
    .filter((word) => /^-(?!I|isystem|o$|c$|std=gnu\+\+17)/.test(word));
  assert.deepEqual(flags, [], "The caller's flags were changed.");
  return project;
}

test("add_subdirectory builds the library alone, and leaves the caller's settings", () => {
  const project = runExamples(EXAMPLES.slice(0, 1), `-DSUDOKU_SOURCE=${root}`);
  assert.match(project.read("build/CMakeCache.txt"), /^CMAKE_BUILD_TYPE:STRING=$/m);
  const paths = readdirSync(project.resolve("build"), { recursive: true });
  assert.deepEqual(
    paths.filter((path) => /_deps|gtest|tests/.test(path)),
    [],
  );
});

test("find_package finds it after an install, wherever that is moved", () => {
  const library = new Folder();
  build(library, root, "-DSUDOKU_TESTS=OFF", "-DCMAKE_BUILD_TYPE=None");
  library.run(cmake, ["--install", "build", "--prefix", "installed"]);
  library.run("mv", ["installed", "moved"]);
  const headersIn = (folder) => readdirSync(folder, { recursive: true }).sort();
  assert.deepEqual(
    headersIn(library.resolve("moved/include")),
    headersIn(fromRoot("core", "include")),
  );
  runExamples(EXAMPLES, `-DCMAKE_PREFIX_PATH=${library.resolve("moved")}`);
});
