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

/** @param {string[]} args */
const native = (...args) => JSON.parse(`${execFileSync("target/release/stacklab", [...args, "--json"])}`);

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
    const moving = await when(() => Boolean(document.querySelector(".stamp")));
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
  console.log(`first visit: boards after ${drawn.toFixed(0)} ms, warm-up after ${moving.toFixed(0)} ms`);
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
    const same = native("run", "--agent", agent, "--rules", "research", "--max-pieces", "4000000", "--seed", "3");
    rounds.push({ rate, ratio: rate / same.pieces_per_second });
  }
  const rate = median(rounds.map((round) => round.rate));
  const ratio = median(rounds.map((round) => round.ratio));
  console.log(`${agent}: ${rate.toFixed(0)} decisions a second, ${ratio.toFixed(2)} of native`);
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
} else {
  const bytes = readdirSync("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  console.log(`site: ${(bytes / 1000).toFixed(0)} KB gzipped`);
  await firstVisits();
  await rankTable();
  await decisions();
  await smoothness();
  await review();
  await longReplay();
}
await browser.close();
site.close();
