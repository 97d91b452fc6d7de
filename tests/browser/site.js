// What every browser test shares: the built site under a sub-path, and the command line to compare it with.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { host } from "../../scripts/host.mjs";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  baseURL: async ({}, use) => {
    const site = await host("dist");
    await use(site.url);
    site.close();
  },
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");

// Runs a command line in which `stacklab` is the test build, and returns its JSON.
export function cli(line) {
  const env = { ...process.env, PATH: `${TARGET}/debug:${process.env.PATH}`, STACKLAB_CACHE: `${TARGET}/test-cache` };
  return JSON.parse(execFileSync("sh", ["-c", `${line} --json`], { env, maxBuffer: 1 << 28 }));
}

export const seat = (page, index = 0) => page.getByTestId("seat").nth(index);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const slider = (scope, name) => scope.getByRole("slider", { name, exact: true });
export const items = (page, kind) => page.locator(`[data-testid=item]${kind ? `[data-kind=${kind}]` : ""}`);
export const pieces = async (locator) => Number(await locator.getAttribute("data-pieces"));

export const passes = (locator, count) =>
  expect.poll(() => pieces(locator), { intervals: [50] }).toBeGreaterThan(count);
export const ends = (locator) => expect(locator).toHaveAttribute("data-status", "over");

// Clicks a button that saves a file, and returns the file's path.
export async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return download.path();
}

export const savedJson = async (page, control) => JSON.parse(readFileSync(await saved(page, control), "utf8"));

export const file = (name, contents) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

// Starts a person's game on a board with these pieces.
export async function playFrom(page, board, queue) {
  await page.goto(`#/position?board=${board}&queue=${queue}&agent=linear`);
  await button(page, "Play from here").click();
  await expect(seat(page)).toHaveAttribute("data-status", "running");
}

// Makes the visitor one who has switched the countdown off, so that keys work as soon as a game starts.
export async function withoutCountdown(page) {
  await page.addInitScript(() => {
    const settings = { format: "stacklab-settings", version: 1, countdown: false };
    if (!localStorage.getItem("stacklab.settings")) localStorage.setItem("stacklab.settings", JSON.stringify(settings));
  });
}

// Stops the page's clock, so that only the test moves it.
export async function freeze(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
}

export const seats = (agents) => agents.map((agent) => `&seat=${agent}`).join("");

// Shows all of an arena seat's settings, and returns its panel.
export async function openPanel(page, index = 0) {
  await seat(page, index).locator(".seat-name").click();
  const more = button(seat(page, index), "More");
  if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
  return seat(page, index).getByTestId("panel");
}

// Opens the dialog that shares with the button of this name, and returns the link that it copies.
export async function copiedLink(page, name, what) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, name).click();
  const dialog = page.getByRole("dialog");
  if (what) await dialog.getByLabel("What").selectOption(what);
  await button(dialog, "Copy link").click();
  await expect(dialog).toContainText("Copied.");
  await button(dialog, "Close").click();
  return page.evaluate(() => navigator.clipboard.readText());
}
