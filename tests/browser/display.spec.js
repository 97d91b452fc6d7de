import AxeBuilder from "@axe-core/playwright";
import { button, expect, freeze, openPanel, passes, playFrom, seat, slider, test } from "./site.js";

// Each view, and how to bring out as much of it as possible.
const VIEWS = {
  "#/arena?seat=heuristic&seat=pagerank:range=2&seat=substate": async (page) => {
    await openPanel(page);
    await slider(page, "Height").fill("5");
    await button(page, "Show the map of what it knows").dispatchEvent("click");
    await button(page, "Pause").dispatchEvent("click");
  },
  "#/arena?pieces=40&speed=max&seat=heuristic&seat=linear&seat=substate&seat=linear&seat=heuristic&seat=linear": async (
    page,
  ) => {
    await expect(button(page, "Next round")).toBeVisible();
    await button(page, "Contest").dispatchEvent("click");
    await button(page, "Pause").dispatchEvent("click");
  },
  "#/play?mode=versus": (page) => button(page, "Handling").click(),
  "#/lab?job=sweep&y=h=5,9&games=5": async (page) => {
    await button(page, "Run").click();
    await page.locator(".heat-map button").first().click();
  },
  "#/position?agent=linear&agent=substate": (page) => button(page, "Import and export").click(),
  "#/learn?section=place": (page) => button(page, "This is my move").click(),
  "#/replay": (page) => page.getByLabel("Open replay").setInputFiles("tests/samples/replay-v1.json"),
  "#/settings": (page) => page.getByLabel("Patterns on pieces").check(),
};

for (const [colorScheme, width] of [
  ["dark", 1280],
  ["light", 390],
]) {
  test(`every view is accessible and fits, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 740 });
    for (const [address, unfold] of Object.entries(VIEWS)) {
      await page.goto(address);
      await unfold(page);
      // It is quicker with no report on what passes, and with no second tab, which only frames would need.
      const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
      const { violations } = await axe.analyze();
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          address,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(width);
    }
  });
}

test("the keyboard alone moves a slider and runs an experiment", async ({ page }) => {
  const tabTo = async (control) => {
    for (let presses = 0; presses < 80 && !(await control.evaluate((node) => node.matches(":focus"))); presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
  };
  await page.goto("#/arena?seat=heuristic");
  await tabTo(slider(page, "Height"));
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/h=11.1/);
  for (const control of [page.getByRole("link", { name: "Lab", exact: true }), button(page, "Run")]) {
    await tabTo(control);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByTestId("results")).toHaveAttribute("data-status", "done");
});

// Splits the bottom row of the board being edited into its cells' pixels, as grey levels.
const bottomCells = (page) =>
  page.locator(".board-paintable canvas").evaluate(async (canvas) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const size = Math.floor(Math.min(canvas.width / 10, canvas.height / 20));
    const [left, floor] = [(canvas.width - 10 * size) / 2, (canvas.height + 20 * size) / 2].map(Math.round);
    const cells = Array.from({ length: 9 }, (_, x) => {
      const { data } = canvas.getContext("2d").getImageData(left + x * size, floor - size, size, size);
      return Array.from({ length: size * size }, (_, at) => data[4 * at] + data[4 * at + 1] + data[4 * at + 2]);
    });
    return { cells, size, blur: Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) };
  });

for (const deviceScaleFactor of [1.25, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("cells are sharp and all alike", async ({ page }) => {
      await page.goto("#/position?board=TTTTTTTTT&agent=linear");
      const { cells, blur } = await bottomCells(page);
      expect(blur).toBeLessThan(1);
      expect(new Set(cells.map(String)).size).toBe(1);
      expect(new Set(cells[0]).size).toBeLessThanOrEqual(4);
    });
  });
}

test("patterns tell the pieces apart without colour", async ({ page }) => {
  const shapes = async () => {
    await page.goto("#/position?board=IJLOSTZ&agent=linear");
    const { cells, size } = await bottomCells(page);
    return new Set(cells.slice(0, 7).map((cell) => `${cell.map((grey) => grey < 0.7 * cell[0] && size)}`)).size;
  };
  expect(await shapes()).toBe(1);
  await page.goto("#/settings");
  await page.getByLabel("Patterns on pieces").check();
  expect(await shapes()).toBe(7);
});

test("a clear flashes, unless motion is reduced", async ({ page }) => {
  await freeze(page);
  for (const [reducedMotion, flashes] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await playFrom(page, "XXX....XXX", "IO");
    await page.keyboard.press("Space");
    const after = async (milliseconds) => {
      await page.clock.runFor(milliseconds);
      return seat(page)
        .locator("canvas")
        .evaluate((canvas) => canvas.toDataURL());
    };
    expect((await after(50)) !== (await after(400))).toBe(flashes);
  }
});

test("a board that is painted only where it moves looks as if it were painted whole", async ({ page }) => {
  await page.goto("#/arena?seed=4&speed=3&seat=heuristic&seat=pagerank:range=2&seat=substate");
  const pictures = () => page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  for (const count of [2, 5, 8]) {
    await passes(seat(page), count);
    await page.waitForTimeout(20 * count);
    await button(page, "Pause").click();
    // The last flash fades.
    await page.waitForTimeout(500);
    const inParts = await pictures();
    // Another theme has every board painted whole.
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(pictures).not.toEqual(inParts);
    await page.emulateMedia({ colorScheme: "light" });
    await expect.poll(pictures, { timeout: 5000 }).toEqual(inParts);
    await button(page, "Resume").click();
  }
});
