//! `stacklab lifetime`: how long an agent lasts, by splitting.

use clap::{Args, value_parser};

use crate::cli::machine::Machine;
use crate::cli::options::RuleArgs;
use crate::cli::output::Output;
use crate::cli::players;
use crate::error::{Result, bad_input};
use crate::lab::Setup;
use crate::lab::defaults::LIFETIME_RULES;
use crate::lab::lifetime::{Effort, Lifetime};

/// Estimate how many lines an agent clears in a game, even if that is too many to play
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab lifetime --agent linear:preset=dt20")]
pub(crate) struct LifetimeArgs {
    /// Who plays
    #[arg(long, value_name = "AGENT")]
    agent: String,
    /// Decides all pieces
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED)]
    seed: u64,
    /// Stop once the 95% interval reaches about this share of the estimate to either side
    #[arg(long, value_name = "X", default_value_t = Effort::default().precision)]
    precision: f64,
    /// Paths from each level of danger, in each repeat
    #[arg(long, value_name = "N", default_value_t = Effort::default().paths as u32, value_parser = value_parser!(u32).range(10..=100_000))]
    paths: u32,
    /// Stop after the repeat that brings all the pieces played to this many; 0 for never
    #[arg(long, value_name = "N", default_value_t = Effort::default().max_pieces)]
    max_pieces: u64,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(super) fn run(machine: &Machine, args: LifetimeArgs) -> Result<Output> {
    if !(0.001..=1.0).contains(&args.precision) {
        return Err(bad_input!("--precision must be from 0.001 to 1, such as 0.2 for ±20%"));
    }
    let player = players::parse(&args.agent)?;
    // Every path starts in the middle of another game, which the protocol's bots cannot follow.
    player.spec()?;
    let max_pieces = if args.max_pieces == 0 { u64::MAX } else { args.max_pieces };
    let effort = Effort { paths: args.paths as usize, precision: args.precision, max_pieces };
    machine.run(&mut Lifetime::new(player, args.rules.or_default(LIFETIME_RULES)?, args.seed, effort)?)
}
