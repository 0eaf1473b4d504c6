// Compiles and runs the manual's examples. In code, `value; // → expected` is a claim that is checked. In a
// console block, a command's output follows it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { transformSync } from "esbuild";
import { ensurePython } from "../scripts/tools.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const project = mkdtempSync(join(tmpdir(), "sudoku-docs-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(resolve("."), join(project, "node_modules", "sudoku-validator-wasm"));
mkdirSync(join(project, "node_modules", ".bin"));
symlinkSync(resolve("dist/cli.cjs"), join(project, "node_modules", ".bin", "sudoku-validator"));
after(() => rmSync(project, { recursive: true }));

const runners = {
  js(code, compile = (checked) => checked) {
    const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, code, "An example claims nothing.");
    const input = `import assert from "node:assert/strict";\n${compile(checked)}`;
    const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      cwd: project,
      input,
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
  },
  ts(code) {
    runners.js(code, (checked) => transformSync(checked, { loader: "ts" }).code);
  },
  python(code) {
    const checked = code.replace(/^(.*?) +# → (.*)$/gm, "assert $1 == $2");
    assert.notEqual(checked, code, "An example claims nothing.");
    const { status, stderr } = spawnSync(ensurePython(), ["-c", checked], {
      cwd: project,
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
  },
  console(session) {
    const [, command, output] = /^\$ (.*?<<END\n.*?\nEND|.*?)\n(.*)$/s.exec(session);
    const line = command.replace(
      /(npx )?sudoku-validator/,
      `"${process.execPath}" "${resolve("dist/cli.cjs")}"`,
    );
    const { stdout, stderr } = spawnSync("sh", ["-c", line], { cwd: project, encoding: "utf8" });
    assert.equal(stdout + stderr, output);
  },
};

const examples = PAGES.flatMap((page) => {
  const text = readFileSync(page, "utf8");
  return Array.from(
    text.matchAll(/^```(js|ts|python|console)\n(.*?)^```/gms),
    ({ 1: language, 2: code, index }) => ({
      place: `${page}:${text.slice(0, index).split("\n").length}`,
      language,
      code,
    }),
  );
});

for (const { place, language, code } of examples) test(place, () => runners[language](code));

test("each example compiles as strict TypeScript", () => {
  const files = [];
  for (const { place, code } of examples.filter(({ language }) => /^[jt]s$/.test(language))) {
    files.push(`${place.replace(/\W/g, "-")}.mts`);
    writeFileSync(join(project, files.at(-1)), code);
  }
  const nodeTypes = { types: ["node"], typeRoots: [resolve("node_modules/@types")] };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2023",
    ...nodeTypes,
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  const tsc = spawnSync(resolve("node_modules/.bin/tsc"), ["-p", project], { encoding: "utf8" });
  assert.equal(tsc.status, 0, tsc.stdout);
});

test("each link leads to a heading of a page that ships, and the README lists each page", () => {
  const anchorsOf = (page) =>
    readFileSync(page, "utf8")
      .match(/^#+ .*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  for (const page of PAGES) {
    const prose = readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
    const links = prose.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g);
    for (const [link, path, anchor] of links) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(PAGES.includes(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page}: ${link}`);
    }
  }
  for (const page of PAGES.slice(1))
    assert.ok(readFileSync("README.md", "utf8").includes(`(${page})`), page);
});

test("the manual lists each flag of --help", () => {
  const help = spawnSync(process.execPath, ["dist/cli.cjs", "--help"], { encoding: "utf8" }).stdout;
  for (const flag of help.match(/--[a-z-]+/g))
    assert.ok(readFileSync("docs/cli.md", "utf8").includes(`\`${flag}`), flag);
});
