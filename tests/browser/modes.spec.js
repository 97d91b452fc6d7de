import { button, cli, expect, freeze, items, passes, pieces, saved, seat, test, withoutCountdown } from "./site.js";

// A way through the 10 rows of seed 3, in 63 pieces: c holds, x and z turn, < and > move, and _ drops.
const DIG_KEYS =
  "cx>>>>_c>>_x>>>>_<_>_<<<<_cx<<_z>>>>_c>>_c_x<<<<_c>>>_<<<_x<<<<<_cxx<_z>_x<<<_>>>>_x>>_xx<_x<<<" +
  "_x_>>>>_>>_cx<<<<_x<_xx<_cxx<<<_x>>>>_>_c<_z>>>>_cx>>>_x<<<<_x>>>>_>_cx>>__xx>>>>_>>>_<<_cx<<<_" +
  "cx<<<<<_x<_x<<<_cx>_x<_>>>>_>_x>>>>_x<<<_xx>>>>_c<_>_x<<<<_<<<__>>>_>>>>_>>_<_c>>_x<<<<_";
const KEY_NAMES = { "<": "ArrowLeft", ">": "ArrowRight", _: "Space" };

test("a dig race counts down, is played to its end, and is set against its par", async ({ page }) => {
  await freeze(page);
  await page.goto("#/play?mode=dig&seed=3");
  await expect(seat(page)).toHaveAttribute("data-status", "paused");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("countdown")).toHaveText("3");
  await expect(seat(page)).toHaveAttribute("data-status", "loading");
  await page.clock.runFor(1600);
  await expect(seat(page)).toHaveAttribute("data-status", "running");
  for (const key of DIG_KEYS) await page.keyboard.press(KEY_NAMES[key] ?? key);
  await page.clock.resume();
  await expect(page.getByTestId("result")).toContainText(/Finished63 pieces\d+ over the par of \d+/);
  // Its pieces were fixed.
  await expect(page.getByTestId("result")).not.toContainText("personal best");
  await expect(button(page, "Dig race")).not.toContainText("63 pieces");
  await button(page, "1 game").click();
  await expect(page.getByTestId("history")).toContainText("63 pieces");
  await page.getByLabel("Seed", { exact: true }).fill("");
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(/seed/);
});

test("a game makes a twin, the command line's own, which takes a seat in the arena and is there after a reload", async ({
  page,
}) => {
  await withoutCountdown(page);
  await page.goto("#/play?mode=dig&seed=3");
  const card = page.getByTestId("twin");
  await button(card, "Make my twin").click();
  await expect(card).toContainText("too few moves");
  await button(page, "Start").click();
  await expect(seat(page)).toHaveAttribute("data-status", "running");
  for (const key of DIG_KEYS) await page.keyboard.press(KEY_NAMES[key] ?? key);
  await button(page.getByTestId("result"), "Make my twin").click();
  await expect(card).toContainText(/It predicts \d+% of your moves: \d+ of the 12 /);
  await expect(card).toContainText(/You mind holes .* the champion/);

  await button(page, "Watch replay").click();
  const { agent } = cli(`stacklab imitate '${await saved(page, button(page, "Save replay"))}'`);
  await page.goto("#/play");
  await button(card, "Seat it in the arena").click();
  await expect(seat(page, 3)).toHaveAttribute("data-spec", `${agent},called=My%20twin`);
  await passes(seat(page, 3), 3);

  await page.goto("#/mine");
  await page.reload();
  await expect(items(page, "agent")).toContainText("My twin");
  await page.goto("#/play");
  await button(card, "Play against it").click();
  await expect(seat(page, 1)).toHaveAttribute("aria-label", "My twin");
});

test("Versus begins with the weakest opponent, and each is an agent and a pace in the link", async ({ page }) => {
  await page.goto("#/play");
  await button(page, "Versus").click();
  await expect(button(page, "Greedy")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Stacker").click();
  await expect(page).toHaveURL(/mode=versus&agent=pagerank:lookahead=0,range=3&pace=steady/);
  await button(page, "Start").click();
  await passes(seat(page, 1), 1);
  await button(page, "Any agent").click();
  await page.getByLabel("Pace").selectOption("expert");
  await expect(button(page, "Stacker")).toHaveAttribute("aria-pressed", "false");
  await expect(seat(page, 1)).toHaveAttribute("aria-label", "PageRank");
});

test("practice starts from a pasted board, and undoes and redoes by key and by button", async ({ page }) => {
  await page.goto("#/play?mode=practice");
  await button(page, "Start from elsewhere").click();
  await page.getByLabel("Fumen or board").fill("XXXX..XXXX\n".repeat(5));
  await button(page, "Load").click();
  const first = await seat(page).getAttribute("data-active");
  for (const key of ["x", "Space", "Space", "Control+z", "Control+z"]) await page.keyboard.press(key);
  expect([await pieces(seat(page)), await seat(page).getAttribute("data-active")]).toEqual([0, first]);
  await page.keyboard.press("Control+y");
  await button(page, "Redo").click();
  expect(await pieces(seat(page))).toBe(2);
  await button(page, "Undo").click();
  expect(await pieces(seat(page))).toBe(1);
});
