// The visitor's items: in Mine, in backups, from earlier releases, and when storage fails.
import { readFileSync } from "node:fs";
import { button, expect, items, openPanel, passes, saved, savedJson, seat, slider, test } from "./site.js";

async function saveAs(page, name) {
  await openPanel(page);
  await page.getByLabel("Save as").fill(name);
  await page.keyboard.press("Enter");
}

test("an item is found, renamed, starred, exported, deleted, brought back and opened", async ({ page }) => {
  await page.goto("#/arena?seat=formula");
  await button(page, "Edit the formula").click();
  await page.getByTestId("formula").locator("textarea").fill("# <b>Flat</b>\nscore = -holes");
  await page.getByRole("link", { name: "Mine", exact: true }).click();
  await expect(items(page)).toHaveCount(2);
  await page.getByLabel("Search").fill("agent flat");
  await expect(items(page)).toHaveAttribute("data-kind", "agent");
  await expect(items(page)).toContainText("<b>Flat</b>");

  await button(page, "Rename").click();
  await page.keyboard.type("Flatter\n");
  await button(page, "Star").click();
  expect((await savedJson(page, button(page, "Export"))).items).toMatchObject([{ title: "Flatter", is_starred: true }]);
  await button(page, "Delete").click();
  await expect(items(page)).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await button(page, "Open").click();
  await button(page, "Edit the formula").click();
  await expect(page.getByTestId("formula").locator("textarea")).toHaveValue(/Flat/);
  await page.goBack();
  await page.reload();
  await expect(items(page, "agent")).toContainText("Flatter");
});

test("two tabs keep both their agents, which a backup carries once", async ({ page, context, browser, baseURL }) => {
  await page.goto("#/mine");
  for (const agent of ["heuristic:h=1", "heuristic:h=2"]) {
    const other = await context.newPage();
    await other.goto(`#/arena?seat=${agent}`);
    await saveAs(other, "Mine");
    await other.close();
  }
  const both = [/Mine \(2\)heuristic:h=2/, /Mineheuristic:h=1/];
  await expect(items(page, "agent")).toHaveText(both);
  await expect(items(page)).toHaveCount(4);
  await page.getByRole("link", { name: "Export or import a backup" }).click();
  const backup = await saved(page, button(page, "Export backup"));
  const fresh = await browser.newPage();
  await fresh.goto(`${baseURL}#/settings`);
  for (const added of ["4 items", "0 items"]) {
    await fresh.getByLabel("Import backup").setInputFiles(backup);
    await expect(fresh.getByLabel("Notices")).toContainText(added);
  }
  await fresh.getByRole("main").getByRole("link", { name: "Mine" }).click();
  await expect(items(fresh, "agent")).toHaveText(both);
  await fresh.close();
});

test("a link leaves the front page alone, and Start afresh brings the first race back", async ({ page }) => {
  await page.goto("");
  await slider(page, "Height").fill("4");
  await page.goto("#/arena?seat=heuristic");
  await expect(page.getByTestId("seat")).toHaveCount(1);
  await slider(page, "Height").fill("5");
  await page.getByRole("link", { name: "Stacklab" }).click();
  await expect(slider(page, "Height")).toHaveValue("4");
  await button(page, "Start afresh").click();
  await expect(slider(page, "Height")).toHaveValue("11");
  await page.goto("#/mine");
  await expect(items(page, "arena")).toHaveCount(2);
});

test("what an earlier release stored is in Mine, and its keys are as they were", async ({ page }) => {
  const keys = JSON.parse(readFileSync("tests/samples/storage-0755990.json", "utf8"));
  await page.goto("icon.svg");
  await page.evaluate((keys) => Object.assign(localStorage, keys), keys);
  await page.goto("#/mine");
  await expect(items(page, "roster")).toContainText("Ada, Zoë");
  const count = await items(page).count();
  await button(items(page, "roster"), "Delete").click();
  await page.reload();
  await expect(items(page)).toHaveCount(count - 1);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => ({ ...localStorage }))).toEqual(keys);
});

test("with storage denied, the app works, says what it cannot keep and offers a file", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await page.route("**/worker_loader.js*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete WorkerGlobalScope.prototype.indexedDB;${await response.text()}` });
  });
  await page.goto("#/arena?seat=pagerank:range=4");
  await passes(seat(page), 1);
  await saveAs(page, "Mine");
  await expect(page.getByRole("alert")).toContainText(["would not store the range 4", /Mine.*cannot be stored/]);
  expect((await savedJson(page, button(page, "Save as a file"))).items.map((item) => item.title)).toContain("Mine");
  await page.close();
});

test("a full database is reported, and takes the work once there is room", async ({ page, baseURL }) => {
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto("#/arena?seat=heuristic");
  await saveAs(page, "Mine");
  await expect(page.getByRole("alert").last()).toContainText(/Mine.*cannot be stored/);
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await page.getByRole("link", { name: "Mine", exact: true }).click();
  await expect(page.getByText("cannot be stored")).toHaveCount(0);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(items(page, "agent")).toContainText("Mine");
});

test("a damaged record is left alone", async ({ page }) => {
  const damaged = (text) =>
    page.evaluate(async (text) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("stacklab-items"));
      const store = database.transaction("items", "readwrite").objectStore("items");
      return done(text ? store.put(text, "setting:theme") : store.get("setting:theme"));
    }, text);
  await page.goto("#/settings");
  await page.getByLabel("Theme").waitFor();
  await damaged("{broken");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await page.getByLabel("Theme").selectOption("dark");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await damaged()).toBe("{broken");
});
