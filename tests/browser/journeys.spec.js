// The main jobs of a visitor, on a slow device and in another browser. playwright.config.js runs them in both.
import { host } from "../../scripts/host.mjs";
import { button, expect, items, passes, pieces, seat, slider, test } from "./site.js";

const SLOWDOWN = 6;

test.use({ serviceWorkers: "allow" });
test.skip(({ browserName }) => browserName === "firefox" && !process.env.FIREFOX, "Firefox is not installed");

test.beforeEach(async ({ page, browserName }) => {
  if (browserName === "chromium") {
    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }
});

test("watch a race, and move a slider to a verdict", async ({ page, baseURL }) => {
  await page.goto(`${baseURL}#/arena?seat=heuristic&seat=pagerank:range=2&seat=substate`);
  await passes(seat(page, 1), 3);
  await expect(page.getByTestId("why")).toContainText(/lead|level/i);
  await slider(page, "Height").fill("0");
  await expect(page.getByTestId("forecast")).toHaveAttribute("data-verdict", "worse");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("play, and find the game again after a reload", async ({ page, baseURL }) => {
  await page.goto(`${baseURL}#/play`);
  await button(page, "Start").click();
  await expect(seat(page)).toHaveAttribute("data-status", "running");
  for (const key of ["ArrowLeft", "Space", "x", "Space"]) await page.keyboard.press(key);
  await page.reload();
  await expect(seat(page)).toHaveAttribute("data-status", "paused");
  expect(await pieces(seat(page))).toBe(2);
});

for (const [when, isDatabaseBusy] of [
  ["just before", false],
  ["while the database is busy, before", true],
]) {
  test(`a change that is made ${when} its tab closes is there afterwards`, async ({ page, context, baseURL }) => {
    const closing = await context.newPage();
    await closing.goto(baseURL);
    await slider(closing, "Height").evaluate(async (input, isDatabaseBusy) => {
      if (isDatabaseBusy) {
        // This transaction never ends, so no write of the page's can begin.
        const opening = indexedDB.open("stacklab-items");
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const store = opening.result.transaction("items", "readwrite").objectStore("items");
        const ask = () => (store.get("").onsuccess = ask);
        ask();
      }
      input.value = "4.5";
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }, isDatabaseBusy);
    await closing.close();
    await page.goto(baseURL);
    await expect(slider(page, "Height")).toHaveValue("4.5");
    await page.getByRole("link", { name: "Mine", exact: true }).click();
    await expect(items(page)).toHaveCount(1);
  });
}

test("run a comparison", async ({ page, baseURL }) => {
  await page.goto(`${baseURL}#/lab?agent=heuristic&agent=linear&games=60&rules=research:height=7`);
  await button(page, "Run").click();
  await expect(page.getByTestId("results")).toHaveAttribute("data-status", "done");
  await expect(page.getByTestId("results")).toContainText("A is worse than B");
});

test("reload offline", async ({ page }) => {
  const site = await host("dist");
  await page.goto(`${site.url}#/arena?speed=10&seat=linear`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await passes(seat(page), 3);
  site.close();
  await page.reload();
  await passes(seat(page), 3);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
