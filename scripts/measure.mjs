// The measurements behind scripts/bench. Memory is read from /proc, so this needs Linux.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { host } from "./host.mjs";
import { median } from "./median.mjs";

const SIX = ["heuristic", "pagerank", "substate", "linear", "substate:learner=td", "linear:preset=versus"];
const TOP_SPEED = `#/arena?speed=max&${SIX.map((agent) => `seat=${agent}`).join("&")}`;

const WATCHING = "#/arena?seed=2&speed=3&seat=heuristic&seat=pagerank:range=3&seat=substate";
const TEN_MEGABITS = { bytesASecond: 1_250_000, milliseconds: 20 };

const site = await host("dist");
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--js-flags=--expose-gc"],
});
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

/**
 * A new visitor on a line of 10 Mbit/s. Gives the milliseconds until the boards show, and until every seat has placed a
 * piece in a round that counts.
 * @param {string} folder
 */
async function firstVisit(folder) {
  const remote = await host(folder, TEN_MEGABITS);
  // Neither the host's compression nor the start of the browser's own processes is part of a visit.
  await Promise.all(readdirSync(folder).map(async (file) => (await fetch(remote.url + file)).arrayBuffer()));
  const visitor = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await visitor.waitForTimeout(1000);
  await visitor.goto(remote.url, { waitUntil: "commit" });
  const times = await visitor.evaluate(async () => {
    /** @param {() => boolean} holds */
    const when = async (holds) => {
      while (!holds()) await new Promise(requestAnimationFrame);
      return performance.now();
    };
    // A canvas has the browser's own width of 300 until it is first painted.
    const boards = await when(() => (document.querySelector("canvas")?.width ?? 300) !== 300);
    const waiting = "[data-testid=seat]:is([data-pieces='0'], :not([data-status=running]))";
    return {
      "first visit: boards, ms": boards,
      "first visit: every seat's first piece, ms": await when(() => !document.querySelector(waiting)),
    };
  });
  await visitor.close();
  remote.close();
  return times;
}

/**
 * The CPU time of the page's main thread while three seats play at the usual speed.
 * @param {string} folder
 */
async function watching(folder) {
  const [local, seconds] = [await host(folder), 10];
  const visitor = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await visitor.goto(local.url + WATCHING);
  await visitor.waitForFunction(
    () => Number(document.querySelectorAll("[data-testid=seat]")[1]?.getAttribute("data-pieces")) > 12,
  );
  const tools = await visitor.context().newCDPSession(visitor);
  await tools.send("Performance.enable");
  const busy = async () =>
    (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
  const before = await busy();
  await visitor.waitForTimeout(1000 * seconds);
  const spent = (await busy()) - before;
  await visitor.close();
  local.close();
  return { "three seats at watching speed: main thread, ms a second": (1000 * spent) / seconds };
}

/**
 * Prints medians of five. With another site the two take turns, so that a machine whose speed drifts treats both alike.
 * @param {(folder: string) => Promise<Record<string, number>>} measure
 * @param {string} [other] its folder
 */
async function report(measure, other) {
  const rounds = [];
  for (let round = 0; round < 5; round++) {
    rounds.push({ others: other ? await measure(other) : {}, own: await measure("dist") });
  }
  for (const name of Object.keys(rounds[0].own)) {
    const [own, others] = [rounds.map(({ own }) => own[name]), rounds.map(({ others }) => others[name])];
    const ratio = median(own.map((value, round) => value / others[round]));
    const comparison = other ? ` against ${median(others).toFixed(0)}, a ratio of ${ratio.toFixed(2)}` : "";
    console.log(`${name}: ${median(own).toFixed(0)}${comparison}`);
  }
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

/**
 * The size of the memory of the WebAssembly program in a page or a worker, in MB. Starting it again only returns it.
 * @returns {Promise<number>}
 */
async function programMemory() {
  const link = globalThis.document?.querySelector("link[rel=modulepreload]")?.getAttribute("href");
  const program = await import(new URL(link ?? `worker.js${location.search}`, location.href).href);
  return (await program.default()).memory.buffer.byteLength / 2 ** 20;
}

/**
 * Rounds at top speed, each begun as soon as the last has ended. It prints the memory by its owners, ten times.
 * @param {number} minutes
 */
async function soak(minutes) {
  let errors = 0;
  page.on("pageerror", () => errors++);
  await page.goto(`${TOP_SPEED}&pieces=2000`);
  await page.evaluate(() => {
    const next = () => /** @type {HTMLElement | null} */ (document.querySelector(".standings .primary"))?.click();
    setInterval(next, 250);
  });
  const tools = await page.context().newCDPSession(page);
  for (let tenth = 1; tenth <= 10; tenth++) {
    await page.waitForTimeout(6000 * minutes);
    const inAll = await memory("VmRSS");
    // Garbage that has not been collected yet is no leak.
    await tools.send("HeapProfiler.collectGarbage");
    for (const worker of page.workers()) await worker.evaluate("gc()");
    const [collected, heap] = [await memory("VmRSS"), await tools.send("Runtime.getHeapUsage")];
    const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
    const programs = await Promise.all([
      page.evaluate(programMemory),
      ...page.workers().map((worker) => worker.evaluate(programMemory)),
    ]);
    const rounds = (await page.getByTestId("tally").allInnerTexts()).join().match(/[\d,]+/) ?? 0;
    console.log(
      `minute ${((tenth * minutes) / 10).toFixed(1)}, ${rounds} rounds: ${inAll.toFixed(0)} MB, ${collected.toFixed(0)} once collected;`,
      `WebAssembly ${programs.map((size) => size.toFixed(1)).join(" + ")}; the page's heap ${(heap.usedSize / 2 ** 20).toFixed(1)}`,
      `and its browser objects ${(heap.embedderHeapUsedSize / 2 ** 20).toFixed(1)}; ${nodes} nodes, ${jsEventListeners} listeners, ${errors} errors`,
      ...(await page.getByRole("alert").allInnerTexts()),
    );
  }
}

const [what, argument] = process.argv.slice(2);
if (what === "soak") {
  await soak(Number(argument ?? 30));
} else if (what === "visit") {
  await report(firstVisit, argument);
} else if (what === "watching") {
  await report(watching, argument);
} else if (what === "review") {
  await review();
} else if (what === "worker") {
  await rankTable();
  await decisions();
} else if (what === "items") {
  await manyItems();
} else {
  const bytes = readdirSync("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  console.log(`site: ${(bytes / 1000).toFixed(0)} KB gzipped`);
  await report(firstVisit);
  await report(watching);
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
