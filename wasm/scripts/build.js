// `npm run build` builds the package into dist/ and the page into web/dist/.
import { buildPackage } from "./build-package.js";
import { buildSite } from "./build-site.js";
import { whenMain } from "./project.js";
import { ensureNodeModules } from "./toolchain/node-modules.js";

export async function build() {
  ensureNodeModules();
  await buildPackage();
  await buildSite();
}

whenMain(import.meta.url, build);
