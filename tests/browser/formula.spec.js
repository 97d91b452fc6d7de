// Writing an agent of one's own: the editor, names, challenges and a class's tournament.
import { readFileSync } from "node:fs";
import { button, copiedLink, ends, expect, passes, saved, seat, slider, test } from "./site.js";

const editor = (page) => page.getByRole("textbox", { name: "Formula", exact: true });

// Plays the first seat's game to its end, and returns its figures.
async function figures(page) {
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await ends(seat(page));
  return Promise.all(["score", "lines", "pieces"].map((name) => seat(page).getAttribute(`data-${name}`)));
}

test("a new term gets a verdict, a name and a link, which gives the same game elsewhere", async ({ page, browser }) => {
  await page.goto("#/arena?seat=heuristic:depth=1");
  await button(page, "Edit as a formula").click();
  await editor(page).press("Control+End");
  await editor(page).pressSequentially("+ 50 * max_hei");
  await expect(page.getByRole("option", { selected: true, name: /^max_height/ })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(editor(page)).toHaveValue(/\+ 50 \* max_height$/);
  await expect(page.getByTestId("forecast")).toHaveAttribute("data-verdict", "worse");

  await button(page, "Undo").click();
  await expect(editor(page)).not.toHaveValue(/50 \*/);
  await editor(page).fill("w = 4 [0, 10]\ngaps = cells(hole)\nscore = -landing - w * gaps - bumpiness");
  await slider(page, "w").fill("6");
  await expect(editor(page)).toHaveValue(/^w = 6 /);
  await page.getByLabel("Save as").fill("<i>Tidy</i>");
  await page.keyboard.press("Enter");
  await expect(seat(page).locator(".seat-name b")).toHaveText("<i>Tidy</i>");
  const link = await copiedLink(page, "Share", "Agent 1 alone: <i>Tidy</i>");

  await button(page, "Done").click();
  await button(page, "Contest").click();
  await button(page, "Replay seed").click();
  const played = await figures(page);
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(seat(friend).locator(".seat-name b")).toHaveText("<i>Tidy</i>");
  expect(await figures(friend)).toEqual(played);
  await friend.close();
});

test("completion keeps up with keys that come faster than the page is drawn", async ({ page }) => {
  await page.goto("#/arena?seat=formula");
  await button(page, "Edit the formula").click();
  await editor(page).fill("score = -");
  await editor(page).evaluate((area) => {
    document.execCommand("insertText", false, "max_hei");
    area.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
  });
  await expect(editor(page)).toHaveValue("score = -max_height");
});

test("an invalid text is marked, stops nothing, and outlasts a reload", async ({ page }) => {
  await page.goto("#/arena?seat=formula");
  await button(page, "Edit the formula").click();
  await editor(page).fill("# é😀\nscore = -landinh - holes");
  await expect(page.getByTestId("formula").locator("mark")).toHaveText("landinh");
  await expect(page.getByTestId("formula")).toContainText("Line 2, column 10");
  await passes(seat(page), 3);

  await page.reload();
  await button(page, "Edit the formula").click();
  await button(page, "Use “landing”").click();
  await expect(editor(page)).toHaveValue("# é😀\nscore = -landing - holes");
  await expect(page.getByTestId("formula")).toHaveAttribute("data-valid", "true");

  await editor(page).fill("odd = 1 / (0 * holes)\nscore = odd");
  await expect(page.getByTestId("panel")).toContainText(/Not a finite number.*odd/);
});

test("a correction that is taken is judged against the formula from before the typing", async ({ page }) => {
  await page.goto("#/arena?seat=formula");
  await button(page, "Edit the formula").click();
  await editor(page).press("Control+End");
  await editor(page).pressSequentially(" + 2 * holes - 0.5 * bumpines");
  await page.keyboard.press("Escape");
  await button(page, "Use “bumpiness”").click();
  const forecast = page.getByTestId("forecast");
  await expect(forecast).toHaveAttribute("data-baseline", "formula");
  await expect(forecast).toHaveAttribute("data-verdict", "worse");
  await button(forecast, "The earlier formula").click();
  await expect(forecast.locator("pre")).not.toContainText("holes");
});

test("a formula goes along to its challenge, and the address checks the pass", async ({ page, browser }) => {
  await page.goto("#/arena?seat=formula:example=dellacherie");
  await page.getByLabel("Challenge", { exact: true }).selectOption("outlast");
  await button(page, "Edit the formula").click();
  await button(page, "Judge it").click();
  await expect(page.getByTestId("ladder")).toHaveAttribute("data-status", "passed");
  await expect(page).toHaveURL(/judged=/);
  const sentence = await page.getByTestId("ladder").getByRole("status").textContent();

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(friend.getByTestId("ladder")).toContainText(sentence);
  await friend.close();
});

test("a class's tournament names a bad line, and plays the rest", async ({ page }) => {
  await page.goto("#/lab?job=class&games=3&cap=40");
  await page.getByLabel("Roster").fill("=<b>Ada</b>: formula\nBob: heuristik\nCy: linear:lookahead=0");
  await expect(page.getByTestId("roster")).toContainText(/2 entrants.*line 2.*Bob/);
  await button(page, "Run").click();
  await expect(page.getByTestId("results")).toHaveAttribute("data-status", "done");
  await expect(page.getByTestId("results").getByRole("table")).toContainText("=<b>Ada</b>");
  expect(readFileSync(await saved(page, button(page, "CSV")), "utf8")).toContain(`,"'=<b>Ada</b>",`);
});
