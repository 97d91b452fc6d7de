// A plain static host for the tests and benchmarks: it serves one folder on loopback, under a sub-path.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/some/sub-path/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

/**
 * What a host may do: never answer; stop or hang up halfway through each program; send `index.html` on to its folder.
 * @typedef {"silent" | "stalls" | "breaks" | "redirects"} Fault
 */

/**
 * @param {string} folder
 * @param {boolean} compresses whether it sends files gzipped, as public hosts do
 * @returns {Promise<{url: string, close: () => void, misbehave: (how: Fault) => void}>}
 */
export async function host(folder, compresses = false) {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  /** @type {Fault | undefined} */
  let fault;
  const server = createServer(async (request, response) => {
    if (fault === "silent") return;
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const file = pathname.slice(BASE.length) || "index.html";
    const body = pathname.startsWith(BASE) && (await readFile(join(folder, file)).catch(() => undefined));
    const headers = { "content-type": TYPES[extname(file)] ?? "text/plain" };
    if (fault === "redirects" && pathname.endsWith("/index.html")) {
      response.writeHead(307, { location: BASE }).end();
    } else if (body && file.endsWith(".wasm") && (fault === "stalls" || fault === "breaks")) {
      response.writeHead(200, { ...headers, "content-length": body.length });
      response.write(body.subarray(0, body.length / 2), () => fault === "breaks" && response.destroy());
    } else if (body && compresses) {
      if (!compressed.has(file)) compressed.set(file, gzipSync(body));
      response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(compressed.get(file));
    } else {
      response.writeHead(body ? 200 : 404, headers).end(body || "not found");
    }
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", () => ready(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${BASE}`,
    close: () => server.close().closeAllConnections(),
    misbehave: (how) => void (fault = how),
  };
}
