import { readFileSync } from "node:fs";
import { button, cli, ends, expect, file, openPanel, saved, savedJson, seat, slider, test } from "./site.js";

const results = (page) => page.getByTestId("results");

async function run(page, address) {
  if (address) await page.goto(address);
  await button(page, "Run").click();
  await expect(results(page)).toHaveAttribute("data-status", "done");
  return savedJson(page, button(results(page), "JSON"));
}

const repeated = async (page) => cli(await page.locator(".lab-command code").innerText());

test("a comparison exports what its command repeats", async ({ page }) => {
  const json = await run(page, "#/lab?agent=heuristic&agent=linear&games=60&rules=research:height=7");
  await expect(results(page)).toContainText("A is worse than B");
  const again = await repeated(page);
  expect([again.ci95, again.agents[1].games]).toEqual([json.ci95, json.agents[1].games]);
  expect(readFileSync(await saved(page, button(results(page), "CSV")), "utf8")).toMatch(
    /^"agent".*\n"A: heuristic",60,/,
  );
});

test("four questions lead to every experiment, with the rarer fields folded away", async ({ page }) => {
  const questions = {
    "Which is better?": ["compare", "match", "class", "bench"],
    "What is the best setting?": ["sweep", "tune", "yokota"],
    "How long does it last?": ["lifetime"],
    "How fast does it learn?": ["train"],
  };
  await page.goto("#/lab?job=train");
  await expect(page.locator(".tabs button")).toHaveText(Object.keys(questions));
  for (const [question, jobs] of Object.entries(questions)) {
    await button(page, question).click();
    for (const job of jobs) {
      if (job !== jobs[0]) await page.getByLabel("Method").selectOption(job);
      if (job !== "compare") await expect(page).toHaveURL(new RegExp(`job=${job}`));
      await expect(button(page, question)).toHaveAttribute("aria-pressed", "true");
      await expect(page.getByLabel("Seed", { exact: true })).toHaveCount(0);
    }
  }
  await page.getByRole("button", { name: /^Rules and more/ }).click();
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await expect(page).toHaveURL(/seed=7/);
});

test("a sweep's point replays its games, and a heat map's cell applies", async ({ page }) => {
  const json = await run(page, "#/lab?job=sweep&x=c=0:10:3&games=30");
  await page.locator(".chart circle").nth(1).click();
  await button(page, "Watch its games").click();
  await slider(page, "Speed").fill("10");
  await ends(seat(page));
  await expect(seat(page)).toHaveAttribute("data-pieces", `${json.settings[1].games[0].pieces}`);

  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await page.getByLabel("And vary").selectOption("v");
  await page.getByLabel("Its values").fill("0,4");
  await run(page);
  await page.locator(".heat-map button").last().click();
  await button(page, "Apply in the arena").click();
  await expect(slider(page, "Cover-up")).toHaveValue("4");
});

test("a tune matches the command line, and its result becomes a preset", async ({ page }) => {
  const start = "agent=linear:preset=dellacherie,holes=3,wells=0.5&rules=research:height=7";
  const json = await run(page, `#/lab?job=tune&${start}&generations=8&population=20&games=10&test=200`);
  await expect(results(page)).toContainText("the tuned agent is better than the start");
  expect((await repeated(page)).agent).toBe(json.agent);
  await page.getByLabel("Save as").fill("<b>=Mine</b>");
  await page.keyboard.press("Enter");
  await button(page, "Apply in the arena").click();
  await expect((await openPanel(page, 3)).getByRole("option", { name: "“<b>=Mine</b>”" })).toHaveCount(1);
});

test("a tournament and a training give what the command line gives", async ({ page }, info) => {
  const table = await run(page, "#/lab?job=match&games=3&cap=150&agent=pagerank:range=2&agent=linear:preset=versus");
  expect((await repeated(page)).standings).toEqual(table.standings);
  await run(page, "#/lab?job=train&pieces=40000");
  cli(`stacklab train --max-pieces 40000 --out '${info.outputPath("t.brain")}'`);
  expect(readFileSync(await saved(page, button(page, "Export table")))).toEqual(
    readFileSync(info.outputPath("t.brain")),
  );
});

test("a class's table shows the columns that were taken, and the teacher can change them", async ({ page }) => {
  await page.goto("#/lab?job=class&games=2&cap=30");
  const rows = [
    "Timestamp,Email Address,Your name,Nickname,Link to your agent",
    "9:00,zoe@example.org,Zoë,Zed,#/arena?seat=linear",
    "9:05,bo@example.org,Bo,Bee,#/arena?seat=heuristic:h=0",
  ];
  await page.getByLabel("Roster", { exact: true }).fill(rows.join("\n"));
  const table = page.getByRole("group", { name: "The table as it was read" });
  await expect(table.locator("td[data-role=name]")).toHaveText(["Zoë", "Bo"]);
  await expect(table).not.toContainText("@example.org");

  await page.getByLabel("Surname").selectOption({ label: "Nickname" });
  const json = await run(page);
  expect(json.standings.map(({ name }) => name)).toEqual(["Zoë Zed", "Bo Bee"]);
  expect((await repeated(page)).standings).toEqual(json.standings);
  expect(decodeURIComponent(page.url())).not.toContain("@example.org");
  const csv = readFileSync(await saved(page, button(results(page), "CSV")), "utf8");
  expect(csv).toMatch(/^\ufeff"place","name".*\n1,"Zoë Zed",/);
});

test("a dig race's link is judged by pieces, and shows how many finished", async ({ page }) => {
  const json = await run(page, "#/lab?job=compare&agent=substate&agent=linear&rules=guideline:dig=18&games=60");
  expect([json.measure, json.winner]).toEqual(["pieces", 1]);
  await expect(page.getByLabel("Measure")).toHaveValue("pieces");
  await expect(results(page).getByRole("columnheader", { name: "finished" })).toBeVisible();
});

test("a lifetime is the command line's, and is still there after a reload", async ({ page }) => {
  const json = await run(page, "#/lab?job=lifetime&agent=linear:preset=dellacherie&rules=research:height=8");
  expect((await repeated(page)).mean_lines).toBe(json.mean_lines);
  const finding = await results(page).locator(".lab-findings").innerText();
  await page.reload();
  await expect(results(page).locator(".lab-findings")).toHaveText(finding, { useInnerText: true });
});

test("Yokota's table takes the visitor's sequence files", async ({ page }) => {
  await page.goto("#/lab?job=yokota");
  await button(page, "More").click();
  await page.getByLabel("Use sequence files").setInputFiles(file("bad.txt", "0128"));
  await expect(page.getByRole("alert")).toContainText("bad.txt: line 1, column 4");
  await page
    .getByLabel("Use sequence files")
    .setInputFiles([file("a.txt", "\ufeffo o o o o\r\n"), file("b.txt", "0123456")]);
  await expect(button(page, "Drop 2 files")).toBeVisible();
  const json = await run(page);
  expect(json.settings.map(({ games }) => games.map((game) => game.pieces))).toEqual(Array(44).fill([5, 7]));
});

test("a job outlives a killed worker, runs with no frames, and cancels at once", async ({ page }) => {
  await page.goto("#/lab?games=100000&agent=linear&agent=heuristic&rules=research:height=9");
  await button(page, "Run").click();
  const games = async () => (await savedJson(page, button(results(page), "JSON"))).agents[0].games_played ?? 0;
  await expect.poll(games).toBeGreaterThan(3);
  await page.workers()[0].evaluate("self.close()").catch(String);
  await expect(page.getByRole("alert")).toContainText("was replaced");
  const before = await games();
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(games).toBeGreaterThan(before + 300);
  await button(page, "Cancel").click();
  expect(await results(page).getAttribute("data-status")).toBe("cancelled");
  const kept = await games();
  await page.waitForTimeout(300);
  expect([kept > before, await games()]).toEqual([true, kept]);
});
