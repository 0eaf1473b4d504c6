// A static server for the built page, on loopback only.
import { once } from "node:events";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const HOST = "127.0.0.1";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/**
 * The file that a request names. Only names listed in the folder match, so no path leads out of it.
 * @param {string} folder
 * @param {string} base
 * @param {string} target
 */
async function findFile(folder, base, target) {
  const [path] = target.split("?");
  const wanted = path === base ? `${base}index.html` : path;
  const name = (await readdir(folder)).find((entry) => base + entry === wanted);
  if (name === undefined) return undefined;
  const type = CONTENT_TYPES[extname(name)] ?? "application/octet-stream";
  return { type, body: await readFile(join(folder, name)) };
}

/**
 * Serves the files at the top of `folder`. Rejects if the port cannot be had.
 * @param {string} folder
 * @param {{ port?: number, base?: string }} [options] Port 0 is any free one. `base` ends in "/".
 */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  const server = createServer(async ({ url = "/" }, response) => {
    // The folder is missing for a moment during a rebuild.
    const file = await findFile(folder, base, url).catch(() => undefined);
    response.writeHead(file ? 200 : 404, {
      "Content-Type": file?.type ?? "text/plain",
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(file?.body ?? "Not found\n");
  });
  await once(server.listen(port, HOST), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${HOST}:${address.port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
