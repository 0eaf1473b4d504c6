// `npm run build` builds the package into dist/ and the page into web/dist/.
import { whenMain } from "./project.js";
import { ensureNodeModules } from "./toolchain/node-modules.js";

export async function build() {
  ensureNodeModules();
}

whenMain(import.meta.url, build);
