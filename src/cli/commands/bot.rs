//! `stacklab bot`: one of our agents as a bot for another host.

use clap::Args;

use crate::cli::machine::Machine;
use crate::cli::{players, tbp};
use crate::error::Result;

/// Offer an agent to another program by the Tetris Bot Protocol
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab run --agent 'tbp:command=stacklab bot --agent linear' --max-pieces 100")]
pub(super) struct BotArgs {
    /// Who plays
    #[arg(long, value_name = "AGENT", default_value = "linear:preset=versus")]
    agent: String,
}

pub(super) fn run(machine: &Machine, args: BotArgs) -> Result<()> {
    tbp::serve(machine, &players::parse(&args.agent)?)
}
