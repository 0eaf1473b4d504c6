// `npm run bench -- [--only part] [puzzle list...]` builds the package and measures it.
import { buildPackage } from "./build-package.js";
import { fromRoot, whenMain } from "./project.js";
import { ensureNodeModules } from "./toolchain/node-modules.js";
import { pathToFileURL } from "node:url";

whenMain(import.meta.url, async () => {
  ensureNodeModules();
  await buildPackage();
  // npm moves to the project's root, but the lists are named from where the user is.
  process.chdir(process.env["INIT_CWD"] ?? ".");
  await import(pathToFileURL(fromRoot("tests", "bench", "main.js")).href);
});
