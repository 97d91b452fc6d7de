// The smallest phones, upright and on their sides: nothing is cut off or too small to read.
import { readdirSync, readFileSync } from "node:fs";
import { button, ends, expect, seat, seats, slider, test, withoutCountdown } from "./site.js";

test.use({ hasTouch: true, isMobile: true, reducedMotion: "reduce" });

const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };

// The text of those elements whose contents do not fit in them.
const cutOff = (elements) =>
  elements.evaluateAll((all) =>
    all
      .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
      .map((one) => one.textContent),
  );

async function startVersus(page, size) {
  await page.setViewportSize(size);
  await withoutCountdown(page);
  await page.goto("#/play?mode=versus");
  await button(page, "Start").tap();
  await expect(seat(page)).toHaveAttribute("data-status", "running");
}

for (const size of [UPRIGHT, SIDEWAYS]) {
  test(`a game's result shows all of its buttons at ${size.width} x ${size.height}`, async ({ page }) => {
    await startVersus(page, size);
    const result = page.getByTestId("result");
    while (!(await result.isVisible())) await page.keyboard.press("Space");
    for (const name of ["Play again", "Review", "Watch replay", "Make my twin"]) {
      await expect(button(result, name)).toBeInViewport({ ratio: 1 });
    }
    expect(await cutOff(result)).toEqual([]);
  });
}

test("on a phone's side both boards of Versus are in view, and the opponent's can be read", async ({ page }) => {
  await startVersus(page, SIDEWAYS);
  await expect(seat(page).locator("canvas")).toBeInViewport({ ratio: 1 });
  const { width, height } = await seat(page, 1).locator("canvas").boundingBox();
  // A board is ten cells wide, and twenty and a few high.
  expect(Math.min(width / 10, height / 22)).toBeGreaterThanOrEqual(6);
});

const RACE = `#/arena?seed=1${seats(["heuristic", "linear", "substate"])}`;

for (const size of [{ width: 390, height: 740 }, { width: 844, height: 340 }, UPRIGHT, SIDEWAYS]) {
  test(`at ${size.width} x ${size.height} the forecast comes into view, and moves or hides nothing`, async ({
    page,
  }) => {
    await page.setViewportSize(size);
    await page.goto(RACE);
    await seat(page).locator(".seat-name").tap();
    const height = slider(page, "Height");
    const before = await height.boundingBox();
    await height.fill("5");
    await expect(page.getByTestId("forecast")).toBeInViewport({ ratio: 1 });
    expect(await height.boundingBox()).toEqual(before);

    const sheet = await page.getByTestId("panel").boundingBox();
    for (const part of [page.getByTestId("standings"), seat(page).locator("canvas")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      const { x, y, width, height } = await part.boundingBox();
      expect(y + height <= sheet.y || x + width <= sheet.x).toBe(true);
    }
  });
}

test("the result cards of a race are whole", async ({ page }) => {
  await page.setViewportSize(UPRIGHT);
  // The planner's points come from the most sources.
  await page.goto(`#/arena?seed=1&pieces=150&speed=max${seats(["heuristic", "linear", "planner:strength=7"])}`);
  for (const index of [0, 1, 2]) await ends(seat(page, index));
  await button(page, "Pause").tap();
  await expect(page.getByTestId("breakdown")).toHaveCount(3);
  expect(await cutOff(page.getByTestId("breakdown"))).toEqual([]);
});

test("an embed's result card offers no review, since there would be no way back", async ({ page }) => {
  await page.goto(`${RACE}&pieces=10&speed=max&embed=1`);
  await ends(seat(page));
  await button(page, "Pause").tap();
  await expect(page.getByTestId("breakdown").first()).toBeVisible();
  await expect(button(page, "Review")).toHaveCount(0);
});

test("the labels of the skyline's pieces fit", async ({ page }) => {
  await page.setViewportSize(UPRIGHT);
  await page.goto("#/learn?section=skyline");
  await button(page, "Just show me").tap();
  await expect(page.locator(".figure-picks button")).toHaveCount(7);
  expect(await cutOff(page.locator(".figure-picks button"))).toEqual([]);
});

test("no underline is styled in the shorthand, which an iPhone before Safari 26.2 drops", () => {
  const sheets = readdirSync("www").filter((name) => name.endsWith(".css"));
  const shorthands = sheets.flatMap(
    (name) => readFileSync(`www/${name}`, "utf8").match(/text-decoration: [^;]+/g) ?? [],
  );
  expect(new Set(shorthands)).toEqual(new Set(["text-decoration: none", "text-decoration: underline"]));
});
