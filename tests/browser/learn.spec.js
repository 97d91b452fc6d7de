import { button, cli, expect, slider, test } from "./site.js";

test.use({ viewport: { width: 390, height: 740 }, hasTouch: true, reducedMotion: "reduce" });

const figure = (page) => page.getByTestId("figure");
const board = (page) => figure(page).getByRole("application").first();
const fits = async (page) => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

// A button that has only just appeared ignores the second half of a double tap, so this is a tap of its own.
async function tapApart(target) {
  await target.page().waitForTimeout(600);
  await target.tap();
}

// Taps a cell of a figure's board, which is ten cells wide.
async function tapCell(page, x, y) {
  const { width, height } = await board(page).boundingBox();
  await board(page).tap({ position: { x: ((x + 0.5) * width) / 10, y: height - ((y + 0.5) * width) / 10 } });
}

// What a reader does in some of the sections, once the figure is open.
const HANDLING = {
  place: async (page) => {
    await board(page).focus();
    for (const key of ["ArrowUp", "ArrowUp", ...Array(6).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
    await expect(figure(page)).toContainText("The computer agrees with you");
  },
  penalty: async (page) => {
    await tapApart(button(page, "Clear the board"));
    await tapCell(page, 4, 0);
    await expect(page.getByTestId("penalty")).toHaveText("11.0");
  },
  skyline: async (page) => {
    await expect(page.getByTestId("fitting")).toHaveText("5 of 7");
    await tapCell(page, 4, 1);
    await expect(page.getByTestId("fitting")).toHaveText("7 of 7");
  },
  millions: async (page) => {
    const rank = async () => parseFloat(await page.getByTestId("rank").textContent());
    const smooth = await rank();
    await board(page).focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    await expect.poll(rank).toBeLessThan(smooth);
    await expect(figure(page)).toContainText("Surface 45271345");
    await expect(page.getByTestId("flat")).toContainText(/\d/);
  },
  "rules-of-thumb": async (page) => {
    await expect(page.getByTestId("prediction")).toContainText("the answer is “No flat place for the O”");
    await tapApart(page.getByRole("button", { name: "Build no spike" }));
    const puzzle = page.getByTestId("puzzle");
    await puzzle.getByRole("button").first().tap();
    await puzzle.getByRole("button").filter({ hasText: "best" }).tap();
    await expect(puzzle).toContainText("That keeps the rule, and the table would play it too.");
  },
  window: async (page) => {
    await board(page).press("ArrowLeft");
    await expect(page.getByTestId("contour")).toHaveText("0, −1, +3");
  },
  reward: async (page) => {
    await tapApart(button(page, "Move 1, not tried"));
    await expect(page.getByTestId("prediction")).toContainText("You were right");
  },
  "five-games": async (page) => {
    const { mean_lines } = cli("stacklab run --agent heuristic:depth=1 --rules research:height=8 --games 5");
    await expect(figure(page)).toContainText(`Blue: ${Math.round(5 * mean_lines)} lines`);
    await tapApart(button(page, "Another match"));
    await expect(figure(page)).toContainText("Match 2");
  },
  interval: async (page) => {
    await figure(page).getByRole("slider").press("End");
    await expect(figure(page)).toContainText("The two intervals are apart");
  },
};

for (const [chapter, sections] of [5, 5, 5, 3].entries()) {
  test(`chapter ${chapter + 1} works on a phone with reduced motion, and ends in the arena`, async ({ page }) => {
    await page.goto("#/learn");
    await page.getByRole("link", { name: `Start chapter ${chapter + 1}` }).tap();
    for (let number = 1; number <= sections; number++) {
      await expect(page.locator("[aria-current=step]")).toHaveText(String(number));
      const guesses = page.getByRole("group", { name: "Your prediction" }).getByRole("button");
      if (await guesses.count()) await tapApart(guesses.first());
      await HANDLING[await page.getByTestId("lesson").getAttribute("data-section")]?.(page);
      await fits(page);
      await page.getByRole("link", { name: number < sections ? /^Next:/ : "Try it in the arena" }).tap();
    }
    await expect(page.getByTestId("origin").getByRole("link", { name: "Back to the chapter" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("Share embeds a section", async ({ page }) => {
  await page.goto("#/learn?section=penalty");
  await expect(page.getByTestId("lesson")).toHaveAttribute("data-section", "penalty");
  await button(page, "Share").tap();
  const snippet = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
  await page.goto(snippet.match(/src="(.*?)"/)[1].replaceAll("&amp;", "&"));
  await expect(page.locator("header")).toHaveCount(0);
  await expect(page.getByTestId("lesson")).toHaveAttribute("data-section", "penalty");
  await page.getByRole("link", { name: /^Next:/ }).tap();
  await expect(page).toHaveURL(/section=cover-up&embed=1$/);
});

test("a swipe up the page leaves the piece, a drag moves it, and a double tap shows the scores", async ({ page }) => {
  await page.goto("#/learn?section=place");
  await board(page).scrollIntoViewIfNeeded();
  const move = figure(page).getByRole("status").first();
  const before = await move.textContent();
  const touch = await page.context().newCDPSession(page);
  const swipe = async (dx, dy) => {
    const box = await board(page).boundingBox();
    const at = (step) => [{ x: box.x + 0.8 * box.width + step * dx, y: box.y + box.height / 2 + step * dy }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= 10; step++) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  };
  await swipe(1, -5);
  await expect(move).toHaveText(before);
  await swipe(-5, 1);
  await expect(move).not.toHaveText(before);

  await button(page, "This is my move").dblclick();
  await expect(figure(page).locator(".every-move")).toBeVisible();
});

test("the piece that loses a game stays beneath its caption", async ({ page }) => {
  await page.goto("#/learn?section=towers");
  const played = slider(page, "Pieces played");
  await expect(async () => {
    await played.press("End");
    await expect(figure(page).getByText("lost at piece")).toHaveCount(2, { timeout: 500 });
  }).toPass();
  const tops = await page.locator(".figure-twins svg").evaluateAll((boards) => boards.map((svg) => svg.getBBox().y));
  expect(Math.min(...tops)).toBeGreaterThanOrEqual(0);
});

test("without a worker, a figure says so, stops saying that it is working, and can be tried again", async ({
  page,
}) => {
  await page.route("**/worker_bg.wasm*", (route) => route.abort());
  await page.goto("#/learn?section=skyscraper");
  await button(page, "Just show me").tap();
  await expect(figure(page).getByRole("alert")).toContainText("could not be worked out");
  await expect(figure(page)).not.toContainText(/Thinking|being played/);
  await page.unrouteAll();
  await button(page, "Try again").tap();
  await expect(page.getByTestId("prediction")).toContainText("The answer is");
});
