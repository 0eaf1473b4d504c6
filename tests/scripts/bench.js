// `npm run bench -- [--only part] [--beside checkout] [puzzle list...]` builds the package and measures it.
import { pathToFileURL } from "node:url";
import { build } from "../../wasm/scripts/build.js";
import { fromRoot, whenMain } from "../../wasm/scripts/project.js";

whenMain(import.meta.url, async () => {
  await build();
  // npm moves to the project's root, but the lists are named from where the user is.
  process.chdir(process.env["INIT_CWD"] ?? ".");
  await import(pathToFileURL(fromRoot("tests", "bench", "main.js")).href);
});
