// Builds the package when another project installs it from git or from a folder. npm also runs
// this after `npm install` in the checkout itself, which should not have to wait for a compiler.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "./build.js";
import { root, whenMain } from "./project.js";

/** @param {string | undefined} path */
const isRoot = (path) => !!path && existsSync(path) && realpathSync(path) === realpathSync(root);

/**
 * To prepare a git URL, npm runs `npm install` in a temporary clone, and passes --global on. That
 * puts a link to the clone in the package's place, which dangles once the clone is removed.
 */
function undoLinkToClone() {
  const { npm_config_global_prefix: prefix = "", npm_package_name: name = "" } = process.env;
  const place = join(prefix, "lib", "node_modules", name);
  if (!isRoot(place)) return;
  unlinkSync(place);
  mkdirSync(place);
}

whenMain(import.meta.url, async () => {
  const isGlobal =
    process.env["npm_config_global"] === "true" || process.env["npm_config_location"] === "global";
  const isTemporaryClone = "_PACOTE_NO_PREPARE_" in process.env;
  // npm runs this script again when it packs the clone.
  if (isTemporaryClone && isGlobal) return undoLinkToClone();
  if (!isGlobal && isRoot(process.env["npm_config_local_prefix"])) return;
  await build();
});
