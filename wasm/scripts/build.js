// Builds the package into dist/, first fetching the tools that it lacks. `npm pack` runs this.
import { buildPackage } from "./build-package.js";
import { whenMain } from "./project.js";
import { ensureNodeModules } from "./toolchain/node-modules.js";

/** @param {{ isDev?: boolean }} [settings] */
export async function build(settings) {
  ensureNodeModules();
  await buildPackage(settings);
}

whenMain(import.meta.url, () => build());
