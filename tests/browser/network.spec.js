import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { button, cli, copiedLink, ends, expect, items, saved, savedJson, seat, test } from "./site.js";

// A safetensors file whose weights are not whole numbers, so that another order of sums would show in its game.
function networkFile() {
  const sum = [-1, 1, -1, -1, -4, -1, ...Array(10).fill(0)];
  const rows = Array.from({ length: 11 }, (_, unit) => sum.map((weight, at) => Math.sin(unit * 17 + at) / 7 - weight));
  const tensors = {
    "0.weight": [[11, 16], rows.flat()],
    "0.bias": [[11], rows.map((_, unit) => -4.1 * unit)],
    "2.weight": [[1, 11], rows.map((_, unit) => -1 / (unit + 3))],
    "2.bias": [[1], [0.3]],
  };
  const features = ["landing", "eroded", "row_transitions", "column_transitions", "holes", "wells", "heights"];
  const header = { __metadata__: { stacklab: JSON.stringify({ version: 1, features }) } };
  const numbers = [];
  for (const [name, [shape, values]] of Object.entries(tensors)) {
    header[name] = { dtype: "F32", shape, data_offsets: [4 * numbers.length, 4 * numbers.push(...values)] };
  }
  const text = Buffer.from(JSON.stringify(header));
  const length = new BigUint64Array([BigInt(text.length)]);
  return Buffer.concat([Buffer.from(length.buffer), text, Buffer.from(new Float32Array(numbers).buffer)]);
}

// `bytes` is a list of them, or how many zeros.
async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, bytes],
  );
  // A browser sends this again and again while a file is held over the page.
  await expect(async () => {
    await seat(page).dispatchEvent("dragover", { dataTransfer });
    await expect(page.getByText("Drop a network's file")).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 15_000 });
  await seat(page).dispatchEvent("drop", { dataTransfer });
}

function written(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

test("a dropped network plays the command line's game, and is there after a reload", async ({ page }, info) => {
  const file = networkFile();
  const path = written(info.outputPath("mine.safetensors"), file);
  const [game] = cli(`stacklab run --agent network:file=${path} --seed 5 --max-pieces 400`).games;
  expect(game.pieces).toBe(400);
  const playsThatGame = async () => {
    await ends(seat(page, 1));
    await expect(seat(page, 1)).toHaveAttribute("data-score", `${game.score}`);
    await expect(seat(page, 1)).toHaveAttribute("data-lines", `${game.lines}`);
  };

  await page.goto("#/arena?seat=linear");
  await button(page, "Contest").click();
  await page.getByLabel("Keep going").uncheck();
  await drop(page, "cut.safetensors", [...file.subarray(0, 300)]);
  await expect(page.getByText("cut.safetensors: the network's file is cut off or damaged")).toBeVisible();
  await drop(page, "huge.safetensors", 9_000_000);
  await expect(page.getByText("huge.safetensors: too large")).toBeVisible();
  await expect(page.getByTestId("seat")).toHaveCount(1);

  await page.goto("#/arena?seat=linear:lookahead=0&seed=5&pieces=400&speed=max");
  await expect(seat(page)).toHaveAttribute("data-spec", "linear:lookahead=0");
  await drop(page, "mine.safetensors", [...file]);
  await playsThatGame();
  await page.reload();
  await playsThatGame();
  await page.goto("#/mine");
  await expect(items(page, "network")).toContainText("16-11-1");
  expect(readFileSync(await saved(page, button(items(page, "network"), "Export")))).toEqual(file);
});

test("a bout against an outside bot is watched with both boards, and reviewed", async ({ page }, info) => {
  const path = written(info.outputPath("bout.json"), "");
  const agents = "--agent 'tbp:command=stacklab bot --agent linear' --agent linear:preset=versus";
  cli(`stacklab match ${agents} --games 1 --max-pieces 12 --replay ${path}`);
  await page.goto("#/replay");
  await page.locator("input[type=file]").first().setInputFiles(path);
  await expect(page.locator("main canvas")).toHaveCount(2);
  await button(page, "Review").first().click();
  await expect(page.getByTestId("review")).toHaveAttribute("data-status", "done");
});

test("a pupil's link to a teacher's assignment gets the command line's marks", async ({ page }) => {
  await page.goto("#/arena?contest=open&rules=research:height=6&seat=heuristic:h=0&seat=linear");
  const assignment = await copiedLink(page, "Share", "Assignment for a class");
  await page.goto(assignment);
  await expect(seat(page, 1)).toContainText("To beat");
  await seat(page).getByRole("slider", { name: "Height", exact: true }).fill("11");
  const handedIn = await copiedLink(page, "Share");

  await page.goto("#/lab?job=class");
  const roster = `Bo: ${assignment}\nAda: ${handedIn}`;
  await page.getByLabel("Roster").fill(roster);
  await page.getByLabel("Assignment").fill(assignment);
  await button(page, "Run").click();
  const results = page.getByTestId("results");
  await expect(results).toHaveAttribute("data-status", "done");
  const marks = await savedJson(page, button(results, "JSON"));
  expect(marks.standings.map(({ name, pass }) => [name, pass])).toEqual([
    ["Ada", true],
    ["Bo", false],
  ]);
  const again = cli(`printf %s '${roster}' | stacklab match --assignment '${assignment}' --roster -`);
  expect(again.standings).toEqual(marks.standings);
});
