import { button, expect, freeze, pieces, seat, test } from "./site.js";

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
