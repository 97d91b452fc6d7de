//! `stacklab train`: learning a table from nothing.

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::agents::{brain, roles};
use crate::cli::files::Destination;
use crate::cli::machine::Machine;
use crate::cli::options::RuleArgs;
use crate::cli::output::Output;
use crate::cli::players;
use crate::error::{Result, bad_input};
use crate::lab::training::Train;
use crate::lab::{Player, Setup};

/// Teach a learning agent from nothing
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab train --agent substate:learner=td --max-pieces 500000 --out td.brain")]
pub(crate) struct TrainArgs {
    /// An agent that learns, with its learning settings
    #[arg(long, value_name = "AGENT", default_value_t = roles::learner().to_string())]
    agent: String,
    /// Pieces to learn from, in all; the agent's `training` unless given
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1 << 40))]
    max_pieces: Option<u64>,
    /// Where to write the learned table; `-` prints it in place of the result
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Decides the training games
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(super) fn run(machine: &Machine, args: TrainArgs) -> Result<Option<Output>> {
    let Player::Agent(spec, None) = players::parse(&args.agent)? else {
        return Err(bad_input!("train starts an agent from nothing, so it takes no `brain=` or `tbp:`"));
    };
    // With no flags, the table is the one that the agent plays from anyway.
    let recipe = Train::recipe_of(&spec)?;
    let mut job = Train::new(
        spec,
        args.rules.or_default(recipe.rules())?,
        args.seed,
        args.max_pieces.unwrap_or(recipe.pieces()),
    )?;
    let Some(path) = args.out else {
        let mut output = machine.run(&mut job)?;
        output
            .findings
            .push("The table was not saved. With --out FILE, the same command saves the same table.".to_owned());
        return Ok(Some(output));
    };
    let destination = Destination::new(&path)?;
    let output = machine.run(&mut job)?;
    destination.save(&brain::write(&job.table()), output)
}
