// The arena as a contest: who leads and why, what happens next, and how it is passed on.
import { readFileSync } from "node:fs";
import { button, ends, expect, passes, pieces, saved, seat, seats, slider, test } from "./site.js";

test.use({ serviceWorkers: "allow" });

const QUICK = seats(["heuristic", "substate", "linear:preset=versus"]);
const figures = (page) => page.getByTestId("seat").evaluateAll((all) => all.map((seat) => ({ ...seat.dataset })));

test("a first visit starts fairly, and keeps to 26 controls", async ({ page }) => {
  await page.goto("");
  await expect(page.getByTestId("seat")).toHaveCount(3);
  const widestGap = await page.evaluate(async () => {
    let widest = 0;
    for (let played = [0]; Math.min(...played) < 5; await new Promise(requestAnimationFrame)) {
      played = [...document.querySelectorAll("[data-testid=seat]")].map((seat) => Number(seat.dataset.pieces));
      widest = Math.max(widest, Math.max(...played) - Math.min(...played));
    }
    return widest;
  });
  expect(widestGap).toBeLessThanOrEqual(1);

  await slider(page, "Height").fill("25");
  await expect(page.getByRole("button", { name: /^Try Height/ })).toBeVisible();
  await expect(page.getByTestId("forecast")).toBeInViewport({ ratio: 1 });
  for (const name of ["Height", "Crevasse", "Cover-up", "Greed"])
    await expect(slider(page, name)).toBeInViewport({ ratio: 1 });
  const inView = await page
    .locator("button, input, select, a:not(nav a, .header-brand)")
    .evaluateAll((all) => all.filter((one) => one.checkVisibility() && one.getBoundingClientRect().top < 720).length);
  expect(inView).toBeLessThanOrEqual(26);
});

test("places follow scores, the result adds up, and the next round starts by itself", async ({ page }) => {
  await page.goto(`#/arena?pieces=60&speed=max${QUICK}`);
  await expect(page.getByTestId("why")).toContainText("Linear wins");
  const final = await figures(page);
  for (const { score, place } of final) {
    expect(Number(place)).toBe(1 + final.filter((other) => Number(other.score) > Number(score)).length);
  }
  const sources = await seat(page, 2).getByTestId("breakdown").locator("dd").allInnerTexts();
  expect(sources.reduce((sum, points) => sum + Number(points.replace(",", "")), 0)).toBe(Number(final[2].score));
  await expect(page.getByTestId("standings").getByRole("status")).toHaveText("Linear wins");
  await expect(page.getByTestId("tally")).toContainText("After 2 rounds");
  await expect(page).not.toHaveURL(/seed=1&/);
  await page.getByTestId("why").click();
  await expect(page.getByTestId("standings")).toContainText("Final result");
});

test("the chart of a paused round is saved as CSV", async ({ page }) => {
  await page.goto(`#/arena?seed=2&speed=10${QUICK}`);
  await passes(seat(page), 5);
  await button(page, "Pause").click();
  const sheet = readFileSync(await saved(page, button(page, "CSV")), "utf8");
  for (const name of ["Heuristic", "Sub-state", "Linear"]) expect(sheet).toContain(name);
});

test("a visitor picks a contest from its card and plays against the agents", async ({ page }) => {
  await page.goto(`#/arena?seed=2${QUICK}`);
  await button(page, "Contest").click();
  await page.getByRole("button", { name: /^Survival.*Digging/ }).click();
  await expect(page).toHaveURL(/contest=survival/);
  await button(page, "Play against them").click();
  await expect(seat(page)).toHaveAttribute("data-agent", "human");
  await button(page, "Start").click();
  await passes(seat(page, 1), 0);
  await page.keyboard.press("Space");
  expect(await pieces(seat(page))).toBe(1);
});

test("a visitor who tops out in a race keeps their place on the page, and plays again", async ({ page }) => {
  await page.goto("#/arena?seed=2&seat=heuristic");
  await button(page, "Play against them").click();
  const start = button(seat(page), "Start");
  for (const playAgain of [() => button(page, "Play again").click(), () => page.keyboard.press("Enter")]) {
    await start.click();
    await expect(seat(page)).toHaveAttribute("data-status", "running");
    for (let drop = 0; drop < 20; drop++) await page.keyboard.press("Space", { delay: 20 });
    await expect(seat(page)).toContainText("Topped out");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await playAgain();
    await expect(start).toBeVisible();
  }
});

test("a drag is judged on the contest on screen, against where it began", async ({ page }) => {
  await page.goto("#/arena?speed=5&seat=heuristic");
  const forecast = page.getByTestId("forecast");
  const track = await slider(page, "Height").boundingBox();
  const along = (share) => page.mouse.move(track.x + share * track.width, track.y + track.height / 2, { steps: 3 });
  await along(0.3);
  await page.mouse.down();
  await along(0.6);
  await page.waitForTimeout(1500);
  await along(0);
  await page.mouse.up();
  await expect(forecast).toHaveAttribute("data-for", "heuristic:h=0");
  await expect(forecast).toHaveAttribute("data-baseline", "heuristic");
  await expect(forecast).toHaveAttribute("data-measure", "score");
  await expect(forecast).toHaveAttribute("data-verdict", "worse");
  await expect(forecast).toContainText(/fewer points a race than Height 11 \(between/);
  await expect(page.locator(".chart-legend .faint")).toHaveText("Heuristic with Height 11");
  await expect(page.getByTestId("track")).toBeVisible();

  await page.getByRole("button", { name: /^Try Height/ }).click();
  await expect(forecast).toHaveAttribute("data-verdict", "better");
  await button(page, "Undo").click();
  await expect(slider(page, "Height")).toHaveValue("0");
});

test("Share says what its link leaves out, and offers a snippet and a picture", async ({ page }) => {
  await page.goto(`#/arena?speed=10${QUICK}`);
  await passes(seat(page), 2);
  await slider(page, "Cover-up").fill("4");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("its game differs from this one");
  await expect(page.getByLabel("Snippet")).toHaveValue(/^<iframe src="http.*seat=heuristic:v=4.*&amp;embed=1"/);
  const picture = readFileSync(await saved(page, button(page, "Save a picture")));
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1200]);

  const manifest = await (await page.request.get("manifest.webmanifest")).json();
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  for (const file of [preview, ...manifest.icons.map(({ src }) => src)])
    await expect(await page.request.get(file)).toBeOK();
});

test("an embedded arena stands alone, stores nothing, and rests off screen", async ({ page, baseURL }) => {
  await page.goto("icon.svg/a-blog");
  const address = `${baseURL}#/arena?contest=open&speed=10${seats(["heuristic", "pagerank:range=3"])}&embed=1`;
  await page.setContent(`<iframe src="${address}" width="1100" height="640"></iframe><p style="height:3000px">`);
  const embedded = page.frameLocator("iframe");
  await passes(seat(embedded), 2);
  await expect(embedded.getByRole("navigation")).toHaveCount(0);
  await slider(embedded, "Height").fill("7");

  await page.evaluate(() => scrollTo(0, 2000));
  const isResting = async () => {
    const before = await pieces(seat(embedded));
    await page.waitForTimeout(700);
    return before === (await pieces(seat(embedded)));
  };
  await expect.poll(isResting).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(isResting).toBe(false);
  const stored = async () => [localStorage.length, await indexedDB.databases(), await caches.keys()];
  expect(await page.evaluate(stored)).toEqual([0, [], []]);
});

test("an embedded position takes no keys until it is clicked", async ({ page }) => {
  await page.goto("#/position?board=XXXX&agent=linear&embed=1");
  await button(page, "Clear").dispatchEvent("click");
  await page.keyboard.press("Control+z");
  await expect(page.getByTestId("editor")).toHaveAttribute("data-rows", "");
  await page.getByRole("heading").click();
  await page.keyboard.press("Control+z");
  await expect(page.getByTestId("editor")).toHaveAttribute("data-rows", "XXXX......");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("three boards stand abreast under the standings, and a sheet leaves its board in view", async ({ page }) => {
    await page.goto(`#/arena?pieces=40&speed=10${QUICK}`);
    const boards = [0, 1, 2].map((index) => seat(page, index).locator("canvas"));
    for (const part of [page.getByTestId("standings"), ...boards]) await expect(part).toBeInViewport({ ratio: 1 });
    await expect(slider(page, "Height")).toBeHidden();
    await ends(seat(page));
    await seat(page).locator(".seat-name").tap();
    await slider(page, "Height").fill("3");
    await expect(page.getByTestId("forecast")).toBeInViewport({ ratio: 1 });
    await expect(boards[0]).toBeInViewport({ ratio: 1 });
    const [board, sheet] = [await boards[0].boundingBox(), await page.getByTestId("panel").boundingBox()];
    expect(board.y + board.height).toBeLessThanOrEqual(sheet.y);
  });
});
