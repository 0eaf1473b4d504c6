// `npm test -- [--dev] [--name pattern] [suite or file...]` builds and runs the named suites, or all
// but the slow `consumers`.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { configure, configureForWasm } from "../../wasm/scripts/cmake.js";
import { run } from "../../wasm/scripts/programs.js";
import { TaskError, fromRoot, root, whenMain } from "../../wasm/scripts/project.js";
import { preferSystemGoogleTest } from "../../wasm/scripts/toolchain/system.js";
import { buildSite } from "../../web/scripts/build-site.js";
import { ensureBrowsers, ensureChromium, ensureFirefox } from "./browsers.js";
import { ensureConsumerTools, ensureNativeCompiler } from "./tools.js";

/**
 * @typedef {object} Choice
 * @property {boolean} isDev Whether to use the development builds.
 * @property {string | undefined} name A pattern for the names of the tests.
 * @property {string} [file] The one file of the suite to run.
 */

/** They weigh what ships, which a development build is not. */
const RELEASE_ONLY = /(^|\/)weight\.test\.js$/;

const NODE_TEST_FLAGS = [
  "--test",
  "--test-reporter=spec",
  // Node keeps one core free by default, which is half of a machine that has two.
  `--test-concurrency=${availableParallelism()}`,
];

/** @type {Promise<void> | undefined} */
let built;

/** @param {string} folder */
function testFilesIn(folder) {
  const names = readdirSync(fromRoot(folder)).filter((name) => name.endsWith(".test.js"));
  if (names.length === 0) throw new TaskError(`${folder} holds no tests.`);
  return names.map((name) => join(folder, name));
}

/**
 * Runs the test files of some folders against the built package and page.
 * @param {Choice} choice
 * @param {string[]} folders
 */
async function runNodeTests({ isDev, name, file }, ...folders) {
  await (built ??= buildSite({ isDev }));
  const filter = name === undefined ? [] : [`--test-name-pattern=${name}`];
  const files = file ? [file] : folders.flatMap(testFilesIn);
  const leftOut = files.filter((path) => isDev && !file && RELEASE_ONLY.test(path));
  for (const path of leftOut) console.error(`${path} needs a build without --dev.`);
  const paths = files.filter((path) => !leftOut.includes(path));
  run(process.execPath, [...NODE_TEST_FLAGS, ...filter, ...paths]);
}

/**
 * @param {typeof configureForWasm} configurePreset
 * @param {string} preset
 * @param {Choice} choice
 */
function runCoreTests(configurePreset, preset, { name = "." }) {
  preferSystemGoogleTest();
  const project = configurePreset(preset);
  project.build("core_tests");
  project.test(name);
}

/** @type {Record<string, (choice: Choice) => unknown>} */
const suites = {
  native(choice) {
    ensureNativeCompiler();
    runCoreTests(configure, choice.isDev ? "native-dev" : "native", choice);
  },
  wasm: (choice) =>
    runCoreTests(configureForWasm, choice.isDev ? "wasm-dev" : "wasm-tests", choice),
  package: (choice) => runNodeTests(choice, "tests/package"),
  web(choice) {
    ensureBrowsers();
    return runNodeTests(choice, "tests/web/model", "tests/web");
  },
  consumers(choice) {
    ensureNativeCompiler();
    ensureChromium();
    ensureFirefox();
    ensureConsumerTools();
    return runNodeTests(choice, "tests/consumers");
  },
};

const usualSuites = Object.keys(suites).filter((name) => name !== "consumers");

function readArguments() {
  try {
    const options = /** @type {const} */ ({ dev: { type: "boolean" }, name: { type: "string" } });
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    const usage = "Usage: npm test -- [--dev] [--name pattern] [suite or file...]";
    throw new TaskError(`${/** @type {Error} */ (error).message}\n${usage}`);
  }
}

/**
 * A file belongs to the suite of its folder in tests/.
 * @param {string} target
 */
function findSuite(target) {
  const path = relative(root, resolve(process.env["INIT_CWD"] ?? ".", target));
  const isFile = target.endsWith(".test.js");
  const name = isFile ? (path.split(sep)[1] ?? "") : target;
  const suite = Object.hasOwn(suites, name) ? suites[name] : undefined;
  if (suite) return { suite, only: isFile ? { file: path } : {} };
  throw new TaskError(
    `No suite "${target}". Try ${Object.keys(suites).join(", ")} or a test file.`,
  );
}

whenMain(import.meta.url, async () => {
  const { values, positionals } = readArguments();
  for (const target of positionals.length > 0 ? positionals : usualSuites) {
    const { suite, only } = findSuite(target);
    console.error(`\n== ${target} tests`);
    await suite({ isDev: values.dev ?? false, name: values.name, ...only });
  }
  console.error("\nAll tests passed.");
});
