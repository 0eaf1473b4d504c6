// Builds the package when another project installs it from git or from a folder. npm also runs
// this after `npm install` in the checkout itself, which should not have to wait for a compiler.
import { realpathSync } from "node:fs";
import { buildPackage } from "./build-package.js";
import { root, whenMain } from "./project.js";
import { ensureNodeModules } from "./toolchain/node-modules.js";

whenMain(import.meta.url, async () => {
  const installingProject = process.env["npm_config_local_prefix"];
  if (installingProject && realpathSync(installingProject) === realpathSync(root)) return;
  ensureNodeModules();
  await buildPackage();
});
