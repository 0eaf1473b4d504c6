import { test } from "node:test";
import { fromRoot } from "../../wasm/scripts/project.js";
import { createApp } from "./support/project.js";

const app = createApp("types");
app.write("usage.cts", app.read("usage.mts"));
app.write("usage.ts", app.read("usage.mts"));

const nodenext = { module: "nodenext", lib: ["es2022"] };
const bundler = { module: "esnext", moduleResolution: "bundler", lib: ["es2022"] };
const nodeTypes = { types: ["node"], typeRoots: [fromRoot("node_modules", "@types")] };

const projects = {
  "nodenext, with neither the DOM nor Node's types": [nodenext, "usage.mts", "usage.cts"],
  "nodenext, with Node's types": [
    { ...nodenext, ...nodeTypes },
    "usage.mts",
    "usage.cts",
    "web-sources.mts",
    "node-sources.mts",
  ],
  "bundler, with neither the DOM nor Node's types": [bundler, "usage.ts"],
  "bundler, with the DOM": [{ ...bundler, lib: ["es2022", "dom"] }, "usage.ts", "web-sources.mts"],
  "the compiler's default target and resolution": [{}, "usage.ts"],
};

for (const [name, [options, ...files]] of Object.entries(projects)) {
  test(name, () => {
    const compilerOptions = {
      strict: true,
      skipLibCheck: false,
      noEmit: true,
      types: [],
      ...options,
    };
    app.write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    app.run(fromRoot("node_modules", ".bin", "tsc"), []);
  });
}
