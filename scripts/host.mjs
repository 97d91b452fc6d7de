// A plain static host for the tests and benchmarks: it serves one folder on loopback, under a sub-path.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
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
 * A visitor's connection, which all downloads share.
 * @typedef {{bytesASecond: number, milliseconds: number}} Line
 */

const PACKET_BYTES = 16_384;

/**
 * @param {string} folder
 * @param {Line} [line] with one, it is like a public host: its files are gzipped, and may be cached for ten minutes
 * @returns {Promise<{url: string, close: () => void, misbehave: (how: Fault) => void}>}
 */
export async function host(folder, line) {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  let busyUntil = 0;
  /**
   * @param {import("node:http").ServerResponse} response
   * @param {Buffer} bytes
   * @param {Line} line
   */
  const sendOver = async (response, bytes, { bytesASecond }) => {
    for (let sent = 0; sent < bytes.length && !response.destroyed; sent += PACKET_BYTES) {
      const packet = bytes.subarray(sent, sent + PACKET_BYTES);
      // A timer that comes late must not slow the line.
      const from = sent === 0 ? Math.max(busyUntil, performance.now()) : busyUntil;
      busyUntil = from + (1000 * packet.length) / bytesASecond;
      await sleep(Math.max(0, busyUntil - performance.now()));
      response.write(packet);
    }
    response.end();
  };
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
    } else if (body && line) {
      const zipped = compressed.get(file) ?? gzipSync(body);
      compressed.set(file, zipped);
      const cached = { etag: `"${zipped.length}"`, "cache-control": "max-age=600" };
      await sleep(line.milliseconds);
      if (request.headers["if-none-match"] === cached.etag) response.writeHead(304, cached).end();
      else await sendOver(response.writeHead(200, { ...headers, ...cached, "content-encoding": "gzip" }), zipped, line);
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
