//! `stacklab compare`: agents on the same games.

use clap::Args;

use crate::cli::machine::Machine;
use crate::cli::options::MeasuredGameArgs;
use crate::cli::output::Output;
use crate::cli::players;
use crate::error::{Result, bad_input};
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
    #[command(flatten)]
    games: MeasuredGameArgs,
}

pub(super) fn run(machine: &Machine, args: CompareArgs) -> Result<Output> {
    let players = players::parse_all(&args.agent)?;
    if !(2..=26).contains(&players.len()) {
        return Err(bad_input!("compare needs --agent from 2 to 26 times"));
    }
    let (setup, measure) = args.games.request()?.settle(Purpose::Compare, &players);
    machine.run(&mut Compare::new(setup, &players, measure))
}
