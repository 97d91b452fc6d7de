//! `stacklab sweep`: one agent over a range of settings.

use clap::Args;

use crate::cli::machine::Machine;
use crate::cli::options::MeasuredGameArgs;
use crate::cli::output::Output;
use crate::cli::players;
use crate::engine::Rules;
use crate::error::Result;
use crate::lab::defaults::Purpose;
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::yokota::Yokota;

/// Try one or two parameters over a range
#[derive(Args)]
#[command(
    after_help = "Examples:\n  stacklab sweep --agent heuristic --param v=0:20:5 --rules research\n  stacklab sweep --preset yokota"
)]
pub(crate) struct SweepArgs {
    /// The agent whose parameters vary
    #[arg(long, value_name = "AGENT", default_value = "heuristic")]
    agent: String,
    /// KEY, KEY=from:to:count or KEY=a,b,c; give one or two [default: the agent's first main slider]
    #[arg(long, value_name = "KEY=VALUES")]
    param: Vec<String>,
    /// Yokota's 22 settings under tetrix rules, beside his published results
    #[arg(long, value_parser = ["yokota"], ignore_case = true, conflicts_with_all = ["agent", "param", "measure"])]
    preset: Option<String>,
    #[command(flatten)]
    games: MeasuredGameArgs,
}

pub(super) fn run(machine: &Machine, args: SweepArgs) -> Result<Output> {
    if args.preset.is_some() {
        let setup = args.games.game.request(Rules::TETRIX)?.applied_to(Yokota::setup(20));
        return machine.run(&mut Yokota::new(setup)?);
    }
    let base = players::parse(&args.agent)?;
    let mut params = args.param;
    if params.is_empty() {
        params.extend(Axis::default_key(base.spec()?));
    }
    let mut axes = Vec::new();
    for param in &params {
        axes.push(Axis::parse(base.spec()?, param)?);
    }
    let (setup, measure) = args.games.request()?.settle(Purpose::Sweep, std::slice::from_ref(&base));
    machine.run(&mut Sweep::new(setup, base, axes, measure)?)
}
