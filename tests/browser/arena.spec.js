import { readFileSync } from "node:fs";
import { button, cli, ends, expect, file, openPanel, passes, pieces, saved, savedJson } from "./site.js";
import { seat, seats, slider, test } from "./site.js";

const SIX = ["heuristic", "pagerank:range=2", "substate", "linear", "substate:learner=td", "linear:preset=versus"];

async function replayOf(page, index) {
  await button(await openPanel(page, index), "Watch replay").click();
  const replay = await savedJson(page, button(page, "Save replay"));
  await page.goBack();
  return replay;
}

test("every agent plays the same game as on the command line", async ({ page }, info) => {
  const agents = [
    "substate",
    "pagerank",
    "heuristic:v=8,greed=30,hold=on",
    "substate:learner=td,hold=on,training=20,fours=3",
    "linear:preset=versus",
    "h11:c10:v0",
  ];
  for (const rules of ["guideline", "research:height=12,preview=1,budget=on", "tetrix"]) {
    await page.goto(`#/arena?rules=${rules}&seed=18446744073709551615&pieces=300&speed=max${seats(agents)}`);
    for (const index of agents.keys()) await ends(seat(page, index));
    await button(page, "Pause").click();
    for (const [index, agent] of agents.entries()) {
      const path = info.outputPath("game.json");
      const race = `--rules ${rules} --measure score --seed 18446744073709551615 --max-pieces 300`;
      const { games } = cli(`stacklab run --agent ${agent} ${race} --replay '${path}'`);
      const { stopped, ...replay } = await replayOf(page, index);
      expect(replay).toEqual(JSON.parse(readFileSync(path, "utf8")));
      expect(stopped ?? "topped_out").toBe(games[0].end);
    }
  }
});

test("the planner's four networks play the same games as on the command line", async ({ page }, info) => {
  const contests = [
    ["race", "guideline", ["planner", "planner:aim=battle", "planner:aim=survival", "planner:strength=2"]],
    ["dig", "guideline:dig=18", ["planner", "planner:strength=7"]],
  ];
  for (const [contest, rules, agents] of contests) {
    await page.goto(`#/arena?contest=${contest}&rules=${rules}&seed=3&pieces=60&speed=max${seats(agents)}`);
    for (const index of agents.keys()) await ends(seat(page, index));
    await button(page, "Pause").click();
    for (const [index, agent] of agents.entries()) {
      const path = info.outputPath("game.json");
      cli(`stacklab run --agent ${agent} --rules ${rules} --seed 3 --max-pieces 60 --replay '${path}'`);
      expect((await replayOf(page, index)).events).toEqual(JSON.parse(readFileSync(path, "utf8")).events);
    }
  }
});

test("a slider changes the moves from there on, and a replay shows where", async ({ page }) => {
  await page.goto(`#/arena?speed=10&pieces=400${seats(["heuristic", "heuristic"])}`);
  await passes(seat(page, 1), 5);
  await button(page, "Pause").click();
  const before = await pieces(seat(page, 1));
  await (await openPanel(page, 1)).getByRole("slider", { name: "Cover-up" }).fill("25");
  await slider(page, "Speed").fill("10");
  await button(page, "Resume").click();
  await ends(seat(page, 0));
  await (await openPanel(page, 0)).getByLabel("Compare with").selectOption({ label: "Heuristic B" });
  await expect(page.getByText("first disagree at move")).toBeVisible();
  expect(await pieces(page.getByTestId("reel").first())).toBeGreaterThanOrEqual(before);
  await expect(page.getByTestId("reel").last()).toContainText("heuristic:v=25");
});

test("switching an agent keeps the game, and step plays one piece", async ({ page }) => {
  await page.goto(`#/arena?speed=10${seats(["heuristic"])}`);
  await passes(seat(page), 5);
  await seat(page).getByLabel("Agent", { exact: true }).selectOption("linear");
  await expect(seat(page)).toHaveAttribute("data-agent", "linear");
  await passes(seat(page), 12);
  await button(page, "Pause").click();
  const before = await pieces(seat(page));
  await button(page, "Step").click();
  await expect(seat(page)).toHaveAttribute("data-pieces", `${before + 1}`);
  expect((await replayOf(page, 0)).players.map(({ player }) => player)).toEqual(["heuristic", "linear"]);
});

test("pause stops six boards at top speed within the click itself", async ({ page }) => {
  await page.goto(`#/arena?contest=open&speed=max${seats(SIX)}`);
  await passes(seat(page, 5), 50);
  const state = () => page.getByTestId("seat").evaluateAll((all) => all.map((seat) => seat.dataset.pieces));
  const atClick = await button(page, "Pause").evaluate((pause) => {
    pause.click();
    return [...document.querySelectorAll("[data-testid=seat]")].map((seat) => ({ ...seat.dataset }));
  });
  expect(atClick.filter(({ status }) => status === "running")).toEqual([]);
  await page.waitForTimeout(500);
  expect(await state()).toEqual(atClick.map((seat) => seat.pieces));
});

test("a slider dragged without pause neither stalls nor spoils a battle", async ({ page }) => {
  await page.goto(`#/arena?contest=battle&speed=30${seats(["heuristic", "heuristic"])}`);
  const replay = slider(seat(page), "Height").evaluate(async (input) => {
    for (let frame = 0; Number(input.closest(".seat").dataset.pieces) < 60; frame++) {
      input.value = 8 + (frame % 60) / 10;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
  });
  await replay;
  await button(await openPanel(page), "Watch replay").click();
  expect(cli(`stacklab replay '${await saved(page, button(page, "Save replay"))}'`).players.length).toBeGreaterThan(20);
});

test("numbers take a decimal comma, and a bad one is named and ignored", async ({ page }) => {
  await page.goto(`#/arena?seed=2${seats(["heuristic"])}`);
  const entry = page.getByRole("spinbutton", { name: "Crevasse value" });
  await entry.fill("2,5");
  await entry.press("Enter");
  await expect(slider(page, "Crevasse")).toHaveValue("2.5");
  await entry.fill("NaN");
  await entry.press("Enter");
  await expect(page.getByRole("alert")).toContainText("not a finite number");
  await expect(page).toHaveURL(/seat=heuristic:c=2.5$/);
  await seat(page).getByLabel("Agent", { exact: true }).selectOption("reset");
  await expect(entry).toHaveValue("10");
});

test("a worker that throws or is killed is replaced, and the visitor is told", async ({ page }) => {
  await page.goto(`#/arena?contest=open&speed=100${seats(["linear"])}`);
  for (const [harm, cause] of [
    ["setTimeout(() => { throw new Error('a test'); })", "a test"],
    ["self.close()", "stopped answering"],
  ]) {
    await passes(seat(page), (await pieces(seat(page))) + 50);
    for (const worker of page.workers()) await worker.evaluate(harm).catch(String);
    await expect(page.getByRole("alert").filter({ hasText: cause })).toContainText("was replaced");
  }
  await passes(seat(page), (await pieces(seat(page))) + 50);
});

test("each agent shows its thinking, and several pictures can be open at once", async ({ page }) => {
  await page.goto(`#/arena?speed=3${seats(["heuristic", "pagerank:range=2", "substate:cull=4"])}`);
  for (const [index, words] of [/Penalty[\d.]+Height\d+%/, /Id, base 5\d{8}Rank/, /Window\d.*exploits/].entries()) {
    await openPanel(page, index);
    await expect(seat(page, index).locator(".insight")).toHaveText(words);
  }
  await button(page, "Show the gallery of surfaces").click();
  await button(page, "Show the map of what it knows").click();
  await expect(page.getByTestId("table-picture").first().locator("li")).toHaveCount(12);
  await expect(page.getByTestId("table-picture").last().locator("li")).toHaveCount(49);
});

test("a double click removes one seat, and Undo brings it back with its weights", async ({ page }) => {
  await page.goto(`#/arena?seed=2${seats(["heuristic:v=3", "substate", "linear"])}`);
  await button(await openPanel(page), "Remove this seat").dblclick();
  await expect(page.getByTestId("seat")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/seat=heuristic:v=3&seat=substate&seat=linear$/);
});

test("leaving Save as saves nothing, and a refusal goes at the next success", async ({ page }) => {
  await page.goto(`#/arena?seed=2${seats(["substate"])}`);
  await (await openPanel(page)).getByLabel("Save as").fill("Half a na");
  await page.getByLabel("Import table").setInputFiles(file("wrong.brain", "not a table"));
  await expect(page.getByRole("alert")).toContainText("not a Stacklab learned table");
  await button(page, "Pause").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("#/mine");
  await expect(page.getByTestId("item-count")).toContainText("Nothing yet");
});

test("a trained table stays in its seat, and is shared with the command line", async ({ page }, info) => {
  await page.goto("#/lab?job=train&agent=substate:learner=td,range=2&pieces=200000");
  await button(page, "Run").click();
  await expect(page.getByTestId("results")).toHaveAttribute("data-status", "done");
  await button(page, "Apply in the arena").click();
  await openPanel(page, 2);
  const table = page.getByLabel("Table", { exact: true });
  await expect(table).toHaveValue(/^td-2-/);
  const name = await table.inputValue();
  const exported = await saved(page, button(page, "Export table"));
  expect(
    cli(`stacklab run --agent 'substate:brain=${exported}' --rules research --games 9`).mean_lines,
  ).toBeGreaterThan(50);

  await page.reload();
  await openPanel(page, 2);
  await page.getByLabel("Import table").setInputFiles(file("cut.brain", readFileSync(exported).subarray(0, 99)));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await expect(table).toHaveValue(name);

  cli(`stacklab train --max-pieces 5000 --out '${info.outputPath("t.brain")}'`);
  await page.getByLabel("Import table").setInputFiles(info.outputPath("t.brain"));
  await expect(table).toHaveValue("t.brain");
});
