//! `stacklab match`: every agent against every other.

use clap::Args;

use crate::cli::machine::Machine;
use crate::cli::options::GameArgs;
use crate::cli::output::Output;
use crate::cli::players;
use crate::engine::Contest;
use crate::engine::Rules;
use crate::error::Result;
use crate::lab::Setup;
use crate::lab::tournament::Tournament;

/// Hold a round-robin tournament
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab match --contest battle --agent pagerank --agent linear:preset=versus")]
pub(super) struct MatchArgs {
    /// Who plays; give two or more
    #[arg(long, value_name = "AGENT", required = true)]
    agent: Vec<String>,
    /// race (150 pieces unless --max-pieces says otherwise), survival or battle (1000)
    #[arg(long, value_name = "NAME", default_value = "battle")]
    contest: String,
    #[command(flatten)]
    game: GameArgs,
}

pub(super) fn run(machine: &Machine, args: MatchArgs) -> Result<Output> {
    let contest: Contest = args.contest.parse()?;
    let usual = |rules| Setup { max_pieces: Some(contest.info().usual_pieces), ..Setup::new(rules, 20) };
    let setup = args.game.setup(Rules::GUIDELINE, usual)?;
    machine.run(&mut Tournament::new(contest, setup, &players::parse_all(&args.agent)?)?)
}
