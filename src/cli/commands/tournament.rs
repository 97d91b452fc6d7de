//! `stacklab match`: every agent against every other.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::machine::Machine;
use crate::cli::options::GameArgs;
use crate::cli::output::Output;
use crate::cli::{files, players, terminal};
use crate::engine::{Contest, Rules};
use crate::error::{Result, bad_input};
use crate::formats::roster::{self, BadLine};
use crate::formats::text::{self, Limit};
use crate::lab::Player;
use crate::lab::tournament::Tournament;

/// Hold a round-robin tournament
#[derive(Args)]
#[command(
    after_help = "Examples:\n  stacklab match --contest battle --agent pagerank --agent linear:preset=versus\n  stacklab match --contest dig --dig 10 --agent linear --agent heuristic\n  stacklab match --contest race --roster class.txt --csv"
)]
pub(crate) struct MatchArgs {
    /// Who plays; give two or more
    #[arg(long, value_name = "AGENT", required_unless_present = "roster")]
    agent: Vec<String>,
    /// A file of up to 64 entrants, a line each: a name, then an agent or a link. Any --agent joins them
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = contest_help())]
    contest: Option<String>,
    #[command(flatten)]
    game: GameArgs,
}

fn contest_help() -> String {
    let mut contests = Vec::new();
    for contest in Contest::with_a_winner() {
        contests.push(format!("{contest} ({})", contest.info().usual_pieces));
    }
    format!(
        "The contest, which sets the default of --max-pieces: {} [default: battle; dig with --dig]",
        contests.join(", ")
    )
}

pub(super) fn run(machine: &Machine, args: MatchArgs) -> Result<Output> {
    let chosen: Option<Contest> = args.contest.as_deref().map(str::parse).transpose()?;
    let request = args.game.request(Rules::GUIDELINE)?;
    let has_rows_to_dig = request.rules.is_some_and(|rules| rules.dig > 0);
    let contest = chosen.unwrap_or(if has_rows_to_dig { Contest::Dig } else { Contest::Battle });
    let setup = request.settle_contest(contest, 20);
    let others = players::parse_all(&args.agent)?;
    let Some(path) = args.roster else { return machine.run(&mut Tournament::new(contest, setup, &others)?) };

    let roster = files::read_as(&path, Limit::FILE, |bytes| roster::parse(&text::decode(bytes)?))?;
    if roster.entrants.len() + others.len() < 2 {
        let cause = roster.bad_lines.first().map_or(String::new(), |line| format!("; {line}"));
        return Err(bad_input!("{}: a match needs at least 2 entrants{cause}", path.display()));
    }
    // Said before the games, so that a line can be mended without waiting for them.
    for line in &roster.bad_lines {
        terminal::note(format_args!("{}: left out {line}", path.display()));
    }
    let mut names = Vec::new();
    let mut players: Vec<Player> = Vec::new();
    for entrant in roster.entrants {
        names.push(entrant.name);
        players.push(entrant.agent.into());
    }
    players.extend(others);

    let mut output = machine.run(&mut Tournament::new(contest, setup, &players)?.named(&names))?;
    output.findings.extend(roster.bad_lines.iter().map(|line| format!("Left out {line}")));
    let line_json = |line: &BadLine| json!({ "line": line.number, "name": line.name, "cause": line.cause.to_string() });
    output.json["bad_lines"] = roster.bad_lines.iter().map(line_json).collect();
    Ok(output)
}
