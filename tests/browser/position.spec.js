import { readFileSync } from "node:fs";
import { button, cli, expect, file, openPanel, passes, saved, seat, slider, test } from "./site.js";

const rows = (page, expected) => expect(page.getByTestId("editor")).toHaveAttribute("data-rows", expected);
const opinion = (page, index = 0) => page.getByTestId("opinion").nth(index);

test("painting by mouse and keyboard re-ranks, and can be undone", async ({ page }) => {
  await page.goto("#/position?board=&queue=I&agent=linear");
  const box = await page.getByTestId("editor").locator("canvas").boundingBox();
  const cell = (x) => [box.x + ((x + 0.5) * box.width) / 10, box.y + (box.height * 19.5) / 20];
  await page.mouse.move(...cell(0));
  await page.mouse.down();
  await page.mouse.move(...cell(5), { steps: 1 });
  await page.mouse.up();
  await rows(page, "XXXXXX....");
  await expect(opinion(page)).toHaveAttribute("data-best", "I 7 0 north");
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key);
  await rows(page, "X........./XXXXXX....");
  await page.keyboard.press("Control+z");
  await button(page, "Undo").click();
  await rows(page, "");
  await button(page, "Redo").click();
  await button(page, "Play move").click();
  await rows(page, "");
});

test("a slider re-ranks the moves of a position", async ({ page }) => {
  await page.goto("#/position?rules=tetrix&board=X.X..XX.XX&queue=I&agent=heuristic:search=original");
  await expect(opinion(page)).toHaveAttribute("data-best", /north/);
  await expect(opinion(page).locator(".score-term")).toHaveText([/^Lines/, /^Height/, /^Crevasse/, /^Cover-up/]);
  await slider(opinion(page), "Cover-up").fill("20");
  await expect(opinion(page)).toHaveAttribute("data-best", /east/);
});

test("fumens load from a link with a plus and from a paste, and a bad one changes nothing", async ({ page }) => {
  await page.goto("#/position?fumen=v115@+gwwveAgH&agent=linear");
  await rows(page, ".T......../........../........../..........");
  await button(page, "Import and export").click();
  const load = async (text) => {
    await page.getByLabel("Fumen or board").fill(text);
    await button(page, "Load").click();
  };
  await load("https://example.org/?m115@HhD8FeC8CeH8Ae\nE8JeFLJvhBTtBAAA");
  await button(page, "Next page").click();
  await rows(page, "XXXX......");
  await load("v115@vhBxSJAAA");
  await expect(page.getByRole("alert")).toContainText("outside the field");
  await rows(page, "XXXX......");
});

test("a seat freezes into a position, and an agent plays on from it", async ({ page }) => {
  await page.goto("#/arena?speed=10&seat=heuristic");
  await passes(seat(page), 3);
  await button(await openPanel(page), "Explain move").click();
  await rows(page, /[IJLOSTZ]/);
  await button(opinion(page), "More settings").click();
  await button(page, "Let it play on").click();
  await expect(seat(page)).toHaveAttribute("data-agent", "heuristic");
  await passes(seat(page), 1);
});

test("a replay opens, scrubs and exports; a damaged or newer one is refused", async ({ page }) => {
  const sample = readFileSync("tests/samples/replay-v1.json", "utf8");
  await page.goto("#/replay");
  const open = (text) => page.getByLabel("Open replay").setInputFiles(file("game.json", text));
  await open(`\ufeff${sample.replaceAll("\n", "\r\n")}`);
  await slider(page, "Move").fill("60");
  await expect(page.getByTestId("reel")).toHaveAttribute("data-lines", "20");
  expect(cli(`stacklab inspect '${await saved(page, button(page, "Save fumen"))}'`).pages).toBe(61);
  await open(sample.replace('"version": 1', '"version": 3'));
  await expect(page.getByRole("alert")).toContainText("newer version");
  await open(sample.slice(0, 500));
  await expect(page.getByRole("alert").last()).toContainText("damaged replay");
  await expect(page.getByTestId("reel")).toHaveAttribute("data-lines", "20");
});

test("copying a board that is too tall for a fumen says what was copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.goto(`#/position?board=${Array(26).fill("X").join("/")}&agent=linear`);
  await button(page, "Import and export").click();
  await button(page, "Copy fumen").click();
  await expect(page.getByText("The fumen of the lowest 23 rows").first()).toBeVisible();
});
