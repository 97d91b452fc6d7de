// The work of scripts/pictures. The page's clock is stopped and moved by hand, so a slow machine makes the same film.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { host } from "./host.mjs";

const FRAME_MILLISECONDS = 100;
const FILM_WIDTH = 1024;
const ICON_BACKGROUND = "#0e111a";

const site = await host("dist");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 720 }, colorScheme: "dark" });
page.setDefaultTimeout(120_000);
/** @type {Buffer[]} */
const frames = [];

/** @param {number} count */
async function film(count) {
  for (let frame = 0; frame < count; frame++) {
    await page.clock.runFor(FRAME_MILLISECONDS);
    frames.push(
      await sharp(await page.screenshot())
        .resize(FILM_WIDTH)
        .toBuffer(),
    );
  }
}

/** @param {number} size */
async function writeIcon(size) {
  // A launcher may cut the corners off, so the drawing keeps to the middle.
  const margin = Math.round(size / 5);
  const drawing = sharp(readFileSync("www/icon.svg"), { density: 1200 }).resize(size - 2 * margin);
  const edges = { top: margin, bottom: margin, left: margin, right: margin, background: ICON_BACKGROUND };
  await drawing
    .flatten({ background: ICON_BACKGROUND })
    .extend(edges)
    .png({ palette: true })
    .toFile(`www/icon-${size}.png`);
}

await page.clock.install();
await page.goto("#/arena?speed=5");
await page.waitForFunction(() => Number(document.querySelector("[data-pieces]")?.getAttribute("data-pieces")) >= 25);
await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
await film(30);

await page.setViewportSize({ width: 1200, height: 630 });
await page.clock.runFor(300);
await sharp(await page.screenshot())
  .png({ palette: true, colours: 96 })
  .toFile("www/preview.png");
await page.setViewportSize({ width: 1280, height: 720 });
await page.clock.runFor(300);

for (const height of ["8", "5", "2", "0"]) {
  await page.getByRole("slider", { name: "Height" }).evaluate((/** @type {HTMLInputElement} */ input, height) => {
    input.value = height;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }, height);
  await film(1);
}
await film(36);

const gif = sharp(frames, { join: { animated: true } });
const settings = { delay: frames.map(() => FRAME_MILLISECONDS), colours: 128, dither: 0, interFrameMaxError: 8 };
writeFileSync("docs/arena.gif", await gif.gif(settings).toBuffer());
await writeIcon(192);
await writeIcon(512);
await browser.close();
site.close();
