// Times two builds of the stacklab command on the same pieces: node scripts/compare-speed.mjs OLDER NEWER.
import { execFileSync } from "node:child_process";
import { median } from "./median.mjs";

const ROUNDS = 5;

/** Each takes about a second. */
const CASES = [
  { rules: "guideline", agent: "heuristic", games: 2, pieces: 20_000 },
  { rules: "guideline", agent: "linear", games: 2, pieces: 50_000 },
  { rules: "guideline", agent: "linear:preset=versus", games: 2, pieces: 3_000 },
  { rules: "guideline", agent: "pagerank", games: 2, pieces: 10_000 },
  { rules: "guideline", agent: "formula:lookahead=1,hold=on", games: 2, pieces: 5_000 },
  { rules: "guideline", agent: "planner", games: 1, pieces: 80 },
  { rules: "research", agent: "heuristic", games: 5_000, pieces: 10_000 },
  { rules: "research", agent: "linear:preset=dellacherie", games: 2, pieces: 2_000_000 },
  { rules: "research", agent: "linear:preset=dt20", games: 2, pieces: 1_500_000 },
  { rules: "research", agent: "linear:preset=champion", games: 2, pieces: 800_000 },
  { rules: "research", agent: "substate", games: 600, pieces: 10_000 },
  { rules: "research", agent: "substate:learner=td", games: 80, pieces: 10_000 },
];

/**
 * Plays a case on one thread. Returns the decisions a second, and how each game went.
 * @param {string} program
 * @param {(typeof CASES)[number]} settings
 */
function play(program, { rules, agent, games, pieces }) {
  const options = { agent, rules, games, "max-pieces": pieces, seed: 1001, threads: 1 };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const output = execFileSync(program, ["run", "--json", ...flags], { encoding: "utf8" });
  const result = JSON.parse(output);
  return { rate: result.pieces_per_second, games: JSON.stringify(result.games) };
}

const [older, newer] = process.argv.slice(2);
if (!newer) {
  console.error("usage: node scripts/compare-speed.mjs OLDER NEWER");
  process.exit(2);
}

console.log("| Rules | Agent | Older | Newer | Ratio | Games |\n| --- | --- | --- | --- | --- | --- |");
for (const settings of CASES) {
  // The builds take turns, so that a machine whose speed drifts treats both alike.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = play(older, settings);
    const after = play(newer, settings);
    rounds.push({ before: before.rate, after: after.rate, isSame: before.games === after.games });
  }
  const rates = [median(rounds.map((round) => round.before)), median(rounds.map((round) => round.after))];
  const shown = rates.map((rate) => rate.toLocaleString("en", { maximumSignificantDigits: 3 }));
  const ratio = median(rounds.map((round) => round.after / round.before));
  const games = rounds.every((round) => round.isSame) ? "the same" : "differ";
  console.log(
    `| \`${settings.rules}\` | \`${settings.agent}\` | ${shown.join(" | ")} | ${ratio.toFixed(2)} | ${games} |`,
  );
}
