//! `stacklab compare`: agents on the same games.

use std::path::PathBuf;

use clap::Args;

use super::run::first_game;
use crate::cli::files::Destination;
use crate::cli::machine::Machine;
use crate::cli::options::MeasuredGameArgs;
use crate::cli::output::Output;
use crate::cli::players;
use crate::error::{Result, bad_input};
use crate::formats::replay::{self, Match, MatchBoard};
use crate::lab::compare::Compare;
use crate::lab::defaults::Purpose;

/// Play agents on the same games, and say which is better
#[derive(Args)]
#[command(
    after_help = "Example:\n  stacklab compare --agent heuristic --agent heuristic:v=5 --rules research --height 10"
)]
pub(crate) struct CompareArgs {
    /// Who plays; give two or more
    #[arg(long, value_name = "AGENT", required = true)]
    agent: Vec<String>,
    /// Save the agents' first games side by side as a replay; `-` prints it in place of the result
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    games: MeasuredGameArgs,
}

pub(super) fn run(machine: &Machine, args: CompareArgs) -> Result<Option<Output>> {
    let players = players::parse_all(&args.agent)?;
    if !(2..=26).contains(&players.len()) {
        return Err(bad_input!("compare needs --agent from 2 to 26 times"));
    }
    let (setup, measure) = args.games.request()?.settle(Purpose::Compare, &players);
    let mut job = Compare::new(setup, &players, measure);
    let Some(path) = args.replay else { return machine.run(&mut job).map(Some) };
    let destination = Destination::new(&path)?;
    for arm in &mut job.grid.arms {
        arm.moves = Some(Vec::new());
    }
    let output = machine.run(&mut job)?;

    let mut boards = Vec::new();
    for arm in &job.grid.arms {
        let record = first_game(&job.grid.setup, arm, replay::MAX_MOVES / players.len());
        boards.push(MatchBoard { name: record.player_at(0).to_owned(), place: None, record });
    }
    destination.save((replay::write_match(&Match { boards, ..Match::default() }) + "\n").as_bytes(), output)
}
