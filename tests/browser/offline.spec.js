// The service worker: a stored release starts whatever the network does, and a new one takes its place.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { host } from "../../scripts/host.mjs";
import { expect, passes, seat, test } from "./site.js";

test.use({ serviceWorkers: "allow" });

const ARENA = "#/arena?speed=10&seat=linear";

// Serves a copy of the site, and visits it until its release is stored.
async function visited(page, info, fault) {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const site = await host(folder);
  site.misbehave(fault);
  await page.goto(site.url + ARENA);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // Chromium puts off a new service worker while the old one has requests to answer, so let the page finish loading.
  await passes(seat(page), 3);
  await page.waitForLoadState("networkidle");
  return { site, folder };
}

function edit(path, from, to) {
  writeFileSync(path, readFileSync(path, "utf8").replaceAll(from, to));
}

// Makes the folder another release, with a marked page and another name for its program.
function publish(folder) {
  const program = readdirSync(folder).find((name) => /^app-.*\.wasm$/.test(name));
  renameSync(`${folder}/${program}`, `${folder}/app-next.wasm`);
  edit(`${folder}/index.html`, program, "app-next.wasm");
  edit(`${folder}/index.html`, "<title>", "<meta name=next><title>");
  edit(`${folder}/offline.js`, program, "app-next.wasm");
  edit(`${folder}/offline.js`, /id: "\d+"/g, 'id: "next"');
}

const markOfNext = (page) => page.locator("meta[name=next]");

test("a new release shows at once, replaces the old, and then loads offline", async ({ page }, info) => {
  const { site, folder } = await visited(page, info);
  publish(folder);
  await page.reload();
  await expect(markOfNext(page)).toHaveCount(1);
  await passes(seat(page), 3);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(String));
  const releases = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));
  await expect.poll(releases).toEqual(["next"]);

  site.close();
  await page.reload();
  await expect(markOfNext(page)).toHaveCount(1);
  await passes(seat(page), 3);
});

for (const [fault, isNew] of [
  ["silent", false],
  ["stalls", false],
  ["breaks", false],
  ["stalls", true],
]) {
  test(`the stored release starts when a download ${fault === "silent" ? "never begins" : fault}${isNew ? " in a new one" : ""}`, async ({
    page,
  }, info) => {
    const { site, folder } = await visited(page, info);
    if (isNew) publish(folder);
    site.misbehave(fault);
    await page.reload();
    await passes(seat(page), 3);
    await expect(markOfNext(page)).toHaveCount(0);
    site.close();
  });
}

test("index.html opens offline from a host that redirects it", async ({ page }, info) => {
  const { site } = await visited(page, info, "redirects");
  site.close();
  await page.goto(`${site.url}index.html${ARENA}`);
  await passes(seat(page), 3);
});

test("all workers share one download of their program", async ({ page }) => {
  const downloads = [];
  page.on("request", (request) => request.url().includes("worker_bg.wasm") && downloads.push(request));
  await page.goto(ARENA);
  await passes(seat(page), 3);
  expect(page.workers().length).toBeGreaterThan(1);
  expect(downloads).toHaveLength(1);
});
