// Links and storage.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { button, ends, expect, items, openPanel, passes, seat, slider, test } from "./site.js";

async function savePreset(page, name) {
  await openPanel(page);
  await page.getByLabel("Save as").fill(name);
  await page.keyboard.press("Enter");
}

test("a changed arena is kept, and its link gives the same game in a fresh profile", async ({ page, browser }) => {
  await page.goto("#/arena?pieces=200&speed=max&seat=heuristic");
  await button(page, "New seed").click();
  await slider(page, "Height").fill("4.5");
  await button(page, "Contest").click();
  await page.getByLabel("Keep going").uncheck();
  await button(page, "Replay seed").click();
  await ends(seat(page));
  const [link, score] = [page.url(), await seat(page).getAttribute("data-score")];
  await page.goto("about:blank");
  await page.goto("#/mine");
  await button(page, "Open").click();
  const fresh = await browser.newPage();
  await fresh.goto(link);
  for (const tab of [page, fresh]) {
    await expect(slider(tab, "Height")).toHaveValue("4.5");
    await ends(seat(tab));
    await expect(seat(tab)).toHaveAttribute("data-score", score);
  }
  await fresh.close();
});

test("Back and Forward move through views and seeds", async ({ page }) => {
  await page.goto("#/arena?seed=5&seat=linear");
  await button(page, "New seed").click();
  const second = page.url();
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await expect(button(page, "Run")).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(page.getByTestId("standings")).toContainText(/Seed.* 5$/);
  await page.goForward();
  await expect(page.getByTestId("standings")).toContainText(second.match(/seed=(\d+)/)[1]);
});

test("a bad link is refused by name, and the page still works", async ({ page }) => {
  for (const [address, cause] of [
    ["#/arena?seat=<img src=x>", "unknown agent “<img src=x>”"],
    [`#/arena?seed=${"1".repeat(66_000)}`, "64 KB"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert").last()).toContainText(cause);
  }
  await passes(seat(page), 1);
});

test("the rank table comes from its cache, and a damaged cache is rebuilt", async ({ page }) => {
  await page.addInitScript(() => {
    const listen = Worker.prototype.addEventListener;
    Worker.prototype.addEventListener = function (...listener) {
      listen.call(this, "message", ({ data }) => (window.built ||= Boolean(data.Building)));
      listen.apply(this, listener);
    };
  });
  const cache = (action) =>
    page.evaluate(async (action) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open("stacklab"))).transaction("ranks", "readwrite").objectStore("ranks");
      return done(action === "count" ? store.count() : store.put(new Uint8Array(2 << 20), "ranks-3-survival/0"));
    }, action);
  const visit = async () => {
    await page.goto("about:blank");
    await page.goto("#/arena?speed=max&seat=pagerank:range=3");
    await ends(seat(page));
    return [await page.evaluate(() => window.built), await seat(page).getAttribute("data-score")];
  };
  const [built, score] = await visit();
  await expect.poll(() => cache("count")).toBe(3);
  expect([built, await visit()]).toEqual([true, [false, score]]);
  await cache("damage");
  expect(await visit()).toEqual([true, score]);
});

test("where memory is short, it says so and offers a smaller table", async ({ playwright, launchOptions, baseURL }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=640"] });
  const page = await browser.newPage();
  await page.goto(`${baseURL}#/arena?seat=heuristic&seat=pagerank`);
  await expect(seat(page, 1)).toContainText("not enough memory");
  await button(page, "Use a smaller table").click();
  await passes(seat(page, 1), 3);
  await browser.close();
});

test("two tabs follow each other's settings, and the browser is asked to keep what is saved", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await page.goto("#/arena?seat=heuristic");
  await savePreset(page, "Mine");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  const other = await context.newPage();
  await other.goto("#/settings");
  await other.getByLabel("Theme").selectOption("dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a reload just after a long drag has the last value", async ({ page }) => {
  await page.goto("#/arena?speed=0.25&seat=heuristic");
  const track = await slider(page, "Height").boundingBox();
  await page.mouse.move(track.x + 10, track.y + track.height / 2);
  await page.mouse.down();
  await page.mouse.move(track.x + track.width - 20, track.y + track.height / 2, { steps: 60 });
  await page.mouse.up();
  const value = await slider(page, "Height").inputValue();
  await page.reload();
  await expect(slider(page, "Height")).toHaveValue(value);
  await page.goto("#/mine");
  await expect(items(page)).toHaveCount(1);
});

test("opened from disk, it says why it does not run", async ({ page }) => {
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  await expect(page.getByText("must come from a web server")).toBeVisible();
});
