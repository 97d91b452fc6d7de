// Times two builds of the stacklab command on the same games: node scripts/compare-speed.mjs OLDER NEWER.
// CPU time is read from /proc, so this needs Linux.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { median } from "./median.mjs";

const ROUNDS = 5;
const TICKS_A_SECOND = 100;

/** Each is long enough that starting the program, and loading its tables, hardly counts. */
const CASES = [
  { rules: "guideline", agent: "heuristic", games: 2, pieces: 20_000 },
  { rules: "guideline", agent: "linear", games: 2, pieces: 50_000 },
  { rules: "guideline", agent: "linear:preset=versus", games: 2, pieces: 3_000 },
  { rules: "guideline", agent: "pagerank", games: 2, pieces: 10_000 },
  { rules: "research", agent: "heuristic", games: 5_000, pieces: 10_000 },
  { rules: "research", agent: "linear:preset=dellacherie", games: 2, pieces: 2_000_000 },
  { rules: "research", agent: "linear:preset=dt20", games: 2, pieces: 1_500_000 },
  { rules: "research", agent: "linear:preset=champion", games: 2, pieces: 800_000 },
  { rules: "research", agent: "substate", games: 600, pieces: 10_000 },
  { rules: "research", agent: "substate:learner=td", games: 80, pieces: 10_000 },
];

/** The CPU time of the child processes that have ended. */
function childSeconds() {
  const status = readFileSync("/proc/self/stat", "utf8");
  const afterName = status.slice(status.lastIndexOf(")") + 2).split(" ");
  const [user, system] = afterName.slice(13, 15).map(Number);
  return (user + system) / TICKS_A_SECOND;
}

/**
 * Plays a case on one thread. Returns the decisions a CPU second, and how each game went.
 * @param {string} program
 * @param {(typeof CASES)[number]} settings
 */
function play(program, { rules, agent, games, pieces }) {
  const options = { agent, rules, games, "max-pieces": pieces, seed: 1001, threads: 1 };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const before = childSeconds();
  const output = execFileSync(program, ["run", "--json", ...flags], { encoding: "utf8" });
  const seconds = childSeconds() - before;

  /** @type {{pieces: number, lines: number, score: number}[]} */
  const results = JSON.parse(output).games;
  const decisions = results.reduce((sum, game) => sum + game.pieces, 0);
  return { rate: decisions / seconds, outcomes: results.map((game) => `${game.pieces} ${game.lines} ${game.score}`) };
}

const [older, newer] = process.argv.slice(2);
if (!newer) {
  console.error("usage: node scripts/compare-speed.mjs OLDER NEWER");
  process.exit(2);
}

console.log("| Rules | Agent | Older | Newer | Ratio |\n| --- | --- | --- | --- | --- |");
for (const settings of CASES) {
  // An untimed move lets each build cache any table that it computes.
  for (const program of [older, newer]) play(program, { ...settings, games: 1, pieces: 1 });

  // The builds take turns, so that a machine whose speed drifts treats both alike.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = play(older, settings);
    const after = play(newer, settings);
    if (before.outcomes.join() !== after.outcomes.join()) {
      throw new Error(`the two builds play different games as ${settings.agent} under ${settings.rules} rules`);
    }
    rounds.push({ before: before.rate, after: after.rate });
  }
  const rates = [median(rounds.map((round) => round.before)), median(rounds.map((round) => round.after))];
  const shown = rates.map((rate) => rate.toLocaleString("en", { maximumSignificantDigits: 3 }));
  const ratio = median(rounds.map((round) => round.after / round.before));
  console.log(`| \`${settings.rules}\` | \`${settings.agent}\` | ${shown.join(" | ")} | ${ratio.toFixed(2)} |`);
}
