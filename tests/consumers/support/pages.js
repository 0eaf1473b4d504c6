/** The least that a page must allow. */
export const STRICT_POLICY = "script-src 'self' 'wasm-unsafe-eval'";

/** A page that only loads scripts. */
export function pageOf(scripts, { type = "text/javascript", policy } = {}) {
  return [
    "<!doctype html>",
    '<meta charset="utf-8">',
    policy ? `<meta http-equiv="Content-Security-Policy" content="${policy}">` : "",
    ...scripts.map((script) => `<script type="${type}" src="${script}"></script>`),
  ].join("\n");
}
