// A game's review, from the end of the game to another try at its worst move.
import { button, expect, playFrom, seat, slider, test } from "./site.js";

test("a player reviews a game, and retries the mistake", async ({ page }) => {
  await playFrom(page, Array(4).fill("XXXXXXXXX.").join("/"), "IOZSZSO");
  // The I could clear the whole board, but is dropped where it appears.
  for (const key of ["Space", "Space", "Escape"]) await page.keyboard.press(key);
  await button(page, "End game").click();
  await button(page, "Review").click();
  await expect(page.getByTestId("review")).toHaveAttribute("data-status", "done");

  const shown = page.getByTestId("reviewed-move");
  await slider(page, "Move").press("End");
  await expect(shown).toHaveAttribute("data-move", "2");
  await page.getByRole("region", { name: "Worst moments" }).getByRole("button", { name: "Move 1" }).click();
  await expect(shown.getByTestId("reason")).toContainText("misses a perfect clear");

  await button(shown, "Try again").click();
  await expect(seat(page)).toHaveAttribute("data-active", /^I /);
  for (const key of ["x", ...Array(4).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
  await expect(seat(page)).toHaveAttribute("data-lines", "4");
  await expect(page.getByTestId("retry")).toContainText(/Retrying move 1.*Mended/);
  await button(page, "Back to review").click();
  await expect(shown).toHaveAttribute("data-move", "1");
});
