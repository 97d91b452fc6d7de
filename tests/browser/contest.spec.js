// The opening round is open, the sliders decide it, and the ladder of challenges leads through them.
import { button, copiedLink, expect, passes, pieces, seat, slider, test } from "./site.js";

const ladder = (page) => page.getByTestId("ladder");

test("sliders make the heuristic the favourite, and it wins a round", async ({ page }) => {
  await page.goto("");
  await passes(seat(page), 0);
  await expect(page).toHaveURL(/rules=guideline&.*pieces=150/);
  await slider(page, "Cover-up").fill("24");
  await slider(page, "Greed").fill("50");
  const forecast = page.getByTestId("forecast");
  await expect(forecast).toHaveAttribute("data-measure", "wins");
  await expect(forecast).toContainText(/Wins \d+% of rounds, up from \d+%.*Heuristic is the favourite/);
  await expect(page.getByTestId("second-reading")).toContainText("more points a race");

  await button(page, "New seed").click();
  await slider(page, "Speed").fill("10");
  await expect(page.getByTestId("why")).toContainText("Heuristic wins", { timeout: 90_000 });
});

test("a reward slider has the seat learn again, and the same round goes on", async ({ page }) => {
  await page.goto("");
  await passes(seat(page, 2), 3);
  await seat(page, 2).locator(".seat-name").click();
  await slider(page, "Four-line reward").fill("0");
  await expect(seat(page, 2).getByRole("progressbar", { name: /^Learning/ })).toBeVisible();
  const before = await pieces(seat(page, 2));
  expect(before).toBeGreaterThan(3);
  await passes(seat(page, 2), before + 2);
  await expect(page.getByTestId("forecast")).toHaveAttribute("data-verdict", "worse");
});

test("each design's strongest form is in its menu", async ({ page }) => {
  await page.goto("");
  await seat(page).getByLabel("Agent", { exact: true }).selectOption("strongest");
  await expect(slider(page, "Greed")).toHaveValue("55");
});

test("a challenge fails, is passed with its slider, is kept, and dares a friend", async ({ page, browser }) => {
  await page.goto("");
  await page.getByLabel("Challenge", { exact: true }).selectOption("ceiling");
  await expect(page.getByTestId("panel").getByRole("slider")).toHaveCount(1);
  await button(page, "Judge it").click();
  await expect(ladder(page)).toContainText(/Not yet.*gives up its well/);
  await slider(page, "Stack up to").fill("14");
  await button(page, "Judge it").click();
  await expect(ladder(page)).toHaveAttribute("data-status", "passed");

  const friend = await browser.newPage();
  await friend.goto(await copiedLink(page, "Beat my agent"));
  await expect(seat(friend, 0)).toHaveAttribute("data-spec", /ceiling=6/);
  await expect(seat(friend, 1)).toHaveAttribute("data-spec", /ceiling=14/);
  await friend.close();

  await page.goto("");
  await expect(page.getByRole("option", { name: /Let PageRank build ✓/ })).toHaveCount(1);
});
