// The measurements behind scripts/bench. Memory is read from /proc, so this needs Linux.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { host } from "./host.mjs";

const SIX = ["heuristic", "pagerank", "substate", "linear", "substate:learner=td", "linear:preset=versus"];
const TOP_SPEED = `#/arena?speed=max&${SIX.map((agent) => `seat=${agent}`).join("&")}`;

const site = await host("dist");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 720 } });
page.setDefaultTimeout(120_000);

/** @param {string[]} args */
const native = (...args) => JSON.parse(`${execFileSync("target/release/stacklab", [...args, "--json"])}`);

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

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

async function keepGoing() {
  await page.getByRole("button", { name: "Rules" }).click();
  await page.getByLabel("Keep going").check();
}

async function rankTable() {
  await page.goto("#/settings");
  await page.getByLabel("Theme").waitFor();
  const [before, began] = [await memory("VmRSS"), performance.now()];
  await page.goto("#/arena?speed=max&pieces=1&seat=pagerank");
  await appears("[data-status=over]");
  const seconds = (performance.now() - began) / 1000;
  await page.waitForTimeout(3000);
  const [grown, nativeSeconds] = [
    (await memory("VmHWM")) - before,
    median([1, 2, 3].map(() => native("ranks").seconds)),
  ];
  console.log(
    `range 4 table: ${seconds.toFixed(2)} s, ${(seconds / nativeSeconds).toFixed(2)} times native, ${grown.toFixed(0)} MB`,
  );
}

async function decisions() {
  const agent = "linear:preset=dellacherie";
  /** @type {number[][]} */
  const rounds = [];
  await page.goto(`#/lab?agent=${agent}&rules=research&games=1&cap=4000000&seed=3`);
  for (let round = 0; round < 5; round++) {
    await page.getByRole("button", { name: "Run" }).click();
    await page.locator("[data-status=done]").waitFor();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "JSON" }).click(),
    ]);
    const rate = JSON.parse(readFileSync(await file.path(), "utf8")).pieces_per_second;
    const same = native("run", "--agent", agent, "--rules", "research", "--max-pieces", "4000000", "--seed", "3");
    rounds.push([rate, rate / same.pieces_per_second]);
  }
  const [rate, ratio] = [0, 1].map((column) => median(rounds.map((round) => round[column])));
  console.log(`${agent}: ${rate.toFixed(0)} decisions a second, ${ratio.toFixed(2)} of native`);
}

async function smoothness() {
  await page.goto("#/arena?seed=2");
  await page.waitForTimeout(1000);
  console.log(`three seats at watching speed: ${await watch(15)}`);
  const began = performance.now();
  await page.getByRole("slider", { name: "Cover-up" }).fill("5");
  await appears("[data-testid=forecast]", "95%");
  console.log(`first forecast: ${(performance.now() - began).toFixed(0)} ms`);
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
  await page.goto(`${TOP_SPEED}&contest=open&pieces=30000`);
  await keepGoing();
  for (let minute = 1; minute <= minutes; minute++) {
    await page.waitForTimeout(60_000);
    const alerts = await page.getByRole("alert").allInnerTexts();
    console.log(`minute ${minute}: ${(await memory("VmRSS")).toFixed(0)} MB, ${errors} errors`, ...alerts);
  }
}

if (process.argv[2] === "soak") {
  await soak(Number(process.argv[3] ?? 30));
} else {
  const bytes = readdirSync("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  console.log(`site: ${(bytes / 1000).toFixed(0)} KB gzipped`);
  await rankTable();
  await decisions();
  await smoothness();
}
await browser.close();
site.close();
