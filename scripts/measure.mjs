// The measurements behind scripts/bench. Memory is read from /proc, so this needs Linux.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { host } from "./host.mjs";
import { median } from "./median.mjs";

const SIX = ["heuristic", "pagerank", "substate", "linear", "substate:learner=td", "linear:preset=versus"];
const TOP_SPEED = `#/arena?speed=max&${SIX.map((agent) => `seat=${agent}`).join("&")}`;

const site = await host("dist", true);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 720 } });
page.setDefaultTimeout(120_000);

/** @type {(target: string) => (...args: string[]) => any} */
const program =
  (target) =>
  (...args) =>
    JSON.parse(`${execFileSync(`${target}/release/stacklab`, [...args, "--json"])}`);
const native = program("target");
const narrow = program("target/narrow");

/**
 * The memory of the page and its workers, in MB.
 * @param {"VmRSS" | "VmHWM"} kind now, or at its peak
 */
async function memory(kind) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const statuses = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
  return Math.max(...statuses.map((status) => Number(status.match(`${kind}:\\s*(\\d+)`)?.[1]) / 1024));
}

/** @param {number} seconds */
const watch = (seconds) =>
  page.evaluate(async (seconds) => {
    /** @type {number[]} */
    const tasks = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: "longtask" });
    let frames = 0;
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; frames++) {
      await new Promise(requestAnimationFrame);
    }
    observer.disconnect();
    return `${(frames / seconds).toFixed(1)} frames a second, ${tasks.length} tasks over 50 ms ${tasks.length ? `(longest ${Math.max(...tasks)})` : ""}`;
  }, seconds);

/**
 * Looks on every frame. A locator looks less and less often, which would add up to half a second.
 * @param {string} selector
 * @param {string} text
 */
const appears = (selector, text = "") =>
  page.waitForFunction(
    ([selector, text]) => document.querySelector(selector)?.textContent?.includes(text),
    [selector, text],
  );

/** A new visitor on a line of 10 Mbit/s. */
async function firstVisit() {
  const visitor = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 720 } });
  await Promise.all(readdirSync("dist").map((file) => fetch(site.url + file)));
  // Starting the browser's own processes is no part of a visit.
  await visitor.waitForTimeout(2000);
  const line = await visitor.context().newCDPSession(visitor);
  await line.send("Network.enable");
  const speed = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
  await line.send("Network.emulateNetworkConditions", speed);
  await visitor.goto("", { waitUntil: "commit" });
  const times = await visitor.evaluate(async () => {
    /** @param {() => boolean} holds */
    const when = async (holds) => {
      while (!holds()) await new Promise(requestAnimationFrame);
      return performance.now();
    };
    // A canvas has the browser's own width of 300 until it is first painted.
    const board = () => document.querySelector("canvas");
    const drawn = await when(() => (board()?.width ?? 300) !== 300);
    const moving = await when(() => !document.querySelector("[data-testid=seat][data-pieces='0']"));
    return { drawn, moving };
  });
  await visitor.close();
  return times;
}

async function firstVisits() {
  const visits = [];
  for (let visit = 0; visit < 5; visit++) visits.push(await firstVisit());
  const drawn = median(visits.map((visit) => visit.drawn));
  const moving = median(visits.map((visit) => visit.moving));
  console.log(
    `first visit: boards after ${drawn.toFixed(0)} ms, every seat's first piece after ${moving.toFixed(0)} ms`,
  );
}

/**
 * A profile with a changed front page, and with so many more items: copies of those in the sample of a backup.
 * @param {number} count
 */
async function profileWith(count) {
  const profile = await browser.newContext({ baseURL: site.url, viewport: { width: 1280, height: 720 } });
  const tab = await profile.newPage();
  await tab.goto("");
  await tab.getByRole("slider", { name: "Height" }).fill("10");
  const backup = JSON.parse(readFileSync("tests/samples/backup-v3.json", "utf8"));
  const kinds = backup.items.filter((/** @type {{kind: string}} */ item) => item.kind !== "table");
  const copy = (/** @type {number} */ number) => {
    const item = kinds[number % kinds.length];
    return { ...item, id: `copy-${number}`, title: `${item.title} ${number}`, is_named: true };
  };
  const file = Buffer.from(JSON.stringify({ ...backup, settings: {}, items: [...Array(count).keys()].map(copy) }));
  await tab.goto("#/settings");
  await tab.getByLabel("Import backup").setInputFiles({ name: "backup.json", mimeType: "text/plain", buffer: file });
  await tab.getByText("The import added").waitFor();
  // The import is stored by the time that another tab lists it.
  const other = await profile.newPage();
  await other.goto("#/mine");
  await other.getByText(`${(count + 1).toLocaleString("en")} item`).waitFor({ timeout: 120_000 });
  await Promise.all([tab.close(), other.close()]);
  return { profile, megabytes: file.length / 1e6 };
}

/**
 * Milliseconds until the front page's first board is painted, and then until Mine shows a list and a search's result.
 * @param {import("@playwright/test").BrowserContext} profile
 */
async function timeReturn(profile) {
  const tab = await profile.newPage();
  await tab.goto("", { waitUntil: "commit" });
  const times = await tab.evaluate(async () => {
    /** @param {() => boolean} holds */
    const when = async (holds) => {
      do await new Promise(requestAnimationFrame);
      while (!holds());
      return performance.now();
    };
    const start = await when(() => (document.querySelector("canvas")?.width ?? 300) !== 300);
    await new Promise((later) => setTimeout(later, 2000));
    const count = () => document.querySelector("[data-testid=item-count]")?.textContent;
    const clicked = performance.now();
    location.hash = "#/mine";
    const opened = await when(() => Boolean(count()));
    const [all, search] = [count(), /** @type {HTMLInputElement} */ (document.querySelector("[type=search]"))];
    search.value = "marathon 7";
    search.dispatchEvent(new Event("input", { bubbles: true }));
    const found = await when(() => count() !== all);
    return { start, open: opened - clicked, search: found - opened };
  });
  await tab.goto("about:blank");
  await tab.goto("#/mine", { waitUntil: "commit" });
  const direct = await tab.evaluate(async () => {
    while (!document.querySelector("[data-testid=item-count]")) await new Promise(requestAnimationFrame);
    return performance.now();
  });
  await tab.close();
  return { ...times, direct };
}

async function manyItems() {
  const [none, many] = [await profileWith(0), await profileWith(5000)];
  /** @type {Awaited<ReturnType<typeof timeReturn>>[][]} */
  const [few, lots] = [[], []];
  for (let round = 0; round < 11; round++) {
    few.push(await timeReturn(none.profile));
    lots.push(await timeReturn(many.profile));
  }
  const typical = (/** @type {typeof few} */ runs, /** @type {keyof (typeof few)[0]} */ key) =>
    median(runs.map((run) => run[key]));
  const [start, open, search] = [typical(lots, "start"), typical(lots, "open"), typical(lots, "search")];
  console.log(
    `5,000 items (${many.megabytes.toFixed(1)} MB): the front page starts in ${start.toFixed(0)} ms,`,
    `${(start / typical(few, "start")).toFixed(2)} of its time with none;`,
    `Mine opens in ${open.toFixed(0)} ms and searches in ${search.toFixed(0)} ms;`,
    `loading the site at Mine takes ${(typical(lots, "direct") - typical(few, "direct")).toFixed(0)} ms longer`,
  );
  await Promise.all([none.profile.close(), many.profile.close()]);
}

/** @param {string} height */
const timeForecast = (height) =>
  page.getByRole("slider", { name: "Height" }).evaluate(async (/** @type {HTMLInputElement} */ input, height) => {
    const began = performance.now();
    input.value = height;
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
    /** @param {(forecast: HTMLElement) => boolean} holds */
    const when = async (holds) => {
      for (;;) {
        await new Promise(requestAnimationFrame);
        const forecast = /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=forecast]"));
        if (forecast && holds(forecast)) return performance.now() - began;
      }
    };
    const reading = await when((forecast) => !forecast.textContent?.includes("Playing the first"));
    const verdict = await when((forecast) => forecast.dataset.verdict !== "running");
    return { reading, verdict };
  }, height);

// From moving a reward slider of the opening Sub-state seat until that seat has placed a piece by its new table.
async function relearning() {
  await page.goto("#/arena?seed=2&speed=10");
  await page.getByTestId("seat").nth(2).locator(".seat-name").click();
  const times = [];
  for (const value of ["1", "2", "3", "5", "6"]) {
    await page.waitForTimeout(1000);
    const slider = page.getByRole("slider", { name: "Four-line reward" });
    const time = await slider.evaluate(async (/** @type {HTMLInputElement} */ input, value) => {
      const seat = /** @type {HTMLElement} */ (input.closest("[data-testid=seat]"));
      const began = performance.now();
      const pieces = Number(seat.dataset.pieces);
      input.value = value;
      for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
      // The first is the piece that was already on its way.
      while (Number(seat.dataset.pieces) < pieces + 2) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    }, value);
    times.push(time);
  }
  console.log(
    `a reward slider takes effect after ${median(times).toFixed(0)} ms, and ${Math.max(...times).toFixed(0)} at worst`,
  );
}

async function longReplay() {
  const path = "target/long.replay.json";
  native("run", "--agent", "linear", "--max-pieces", "250000", "--replay", path);
  await page.goto("#/replay");
  const [frames] = await Promise.all([watch(4), page.getByLabel("Open replay").setInputFiles(path)]);
  await page.getByTestId("reel").waitFor();
  console.log(`opening a replay of 250,000 moves: ${frames}`);
}

async function review() {
  const path = "target/review.replay.json";
  native("run", "--agent", "linear", "--max-pieces", "100", "--replay", path);
  await page.goto("#/replay");
  await page.getByLabel("Open replay").setInputFiles(path);
  await appears("h1", "review.replay.json");
  const began = performance.now();
  await page.getByRole("button", { name: "Review", exact: true }).click();
  const finished = appears("[data-testid=review][data-status=done]").then(() => performance.now());
  const [frames, ended] = await Promise.all([watch(2), finished]);
  console.log(`reviewing 100 pieces: ${((ended - began) / 1000).toFixed(1)} s; meanwhile ${frames}`);
}

async function rankTable() {
  await page.goto("#/settings");
  await page.getByLabel("Theme").waitFor();
  const before = await memory("VmRSS");
  const began = performance.now();
  await page.goto("#/arena?speed=max&pieces=1&seat=pagerank");
  await appears("[data-status=over]");
  const seconds = (performance.now() - began) / 1000;
  await page.waitForTimeout(3000);
  const grown = (await memory("VmHWM")) - before;
  const nativeSeconds = median([1, 2, 3].map(() => native("ranks").seconds));
  console.log(
    `range 4 table: ${seconds.toFixed(2)} s, ${(seconds / nativeSeconds).toFixed(2)} times native, ${grown.toFixed(0)} MB`,
  );
}

async function decisions() {
  const agent = "linear:preset=dellacherie";
  const rounds = [];
  await page.goto(`#/lab?agent=${agent}&rules=research&games=1&cap=4000000&seed=3`);
  for (let round = 0; round < 5; round++) {
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await page.locator("[data-status=done]").waitFor();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "JSON" }).click(),
    ]);
    const rate = JSON.parse(readFileSync(await file.path(), "utf8")).pieces_per_second;
    const same = ["run", "--agent", agent, "--rules", "research", "--max-pieces", "4000000", "--seed", "3"];
    const [ratio, narrowRatio] = [native, narrow].map((run) => rate / run(...same).pieces_per_second);
    rounds.push({ rate, ratio, narrowRatio });
  }
  const rate = median(rounds.map((round) => round.rate));
  const ratio = median(rounds.map((round) => round.ratio));
  const narrowRatio = median(rounds.map((round) => round.narrowRatio));
  console.log(
    `${agent}: ${rate.toFixed(0)} decisions a second, ${ratio.toFixed(2)} of native,`,
    `${narrowRatio.toFixed(2)} of native with 128-bit vectors`,
  );
}

async function smoothness() {
  await page.goto("#/arena?seed=2");
  await page.waitForTimeout(1000);
  console.log(`three seats at watching speed: ${await watch(15)}`);
  const forecasts = [];
  for (let round = 0; round < 3; round++) {
    forecasts.push(await timeForecast("0"));
    await page.getByRole("button", { name: "Undo" }).click();
    await page.waitForTimeout(500);
  }
  const reading = median(forecasts.map((forecast) => forecast.reading));
  const verdict = median(forecasts.map((forecast) => forecast.verdict));
  console.log(`Height 11 to 0: first reading after ${reading.toFixed(0)} ms, verdict after ${verdict.toFixed(0)} ms`);
  await page.goto(`${TOP_SPEED}&contest=open`);
  console.log(`six seats at top speed: ${await watch(15)}`);
  const waited = await page
    .getByRole("button", { name: "Pause" })
    .evaluate(async (/** @type {HTMLElement} */ pause) => {
      const clicked = performance.now();
      await new Promise((queued) => setTimeout(queued));
      pause.click();
      await new Promise(requestAnimationFrame);
      return performance.now() - clicked;
    });
  console.log(`pause shows in ${waited.toFixed(0)} ms`);
}

/** @param {number} minutes */
async function soak(minutes) {
  let errors = 0;
  page.on("pageerror", () => errors++);
  await page.goto(`${TOP_SPEED}&pieces=2000`);
  for (let minute = 1; minute <= minutes; minute++) {
    await page.waitForTimeout(60_000);
    const alerts = await page.getByRole("alert").allInnerTexts();
    console.log(`minute ${minute}: ${(await memory("VmRSS")).toFixed(0)} MB, ${errors} errors`, ...alerts);
  }
}

if (process.argv[2] === "soak") {
  await soak(Number(process.argv[3] ?? 30));
} else if (process.argv[2] === "review") {
  await review();
} else if (process.argv[2] === "worker") {
  await rankTable();
  await decisions();
} else if (process.argv[2] === "items") {
  await manyItems();
} else {
  const bytes = readdirSync("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  console.log(`site: ${(bytes / 1000).toFixed(0)} KB gzipped`);
  await firstVisits();
  await manyItems();
  await rankTable();
  await decisions();
  await smoothness();
  await relearning();
  await review();
  await longReplay();
}
await browser.close();
site.close();
