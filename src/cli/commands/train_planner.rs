//! `stacklab train-planner`: one stretch of training for a network of the planner. `scripts/train-planner` runs it.

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::agents::planner::training::{self, Course};
use crate::cli::files::{self, Destination};
use crate::cli::terminal;
use crate::error::{Result, pick_variant};
use crate::text::Limit;

const ROUNDS_A_REPORT: usize = 100;

#[derive(Args)]
#[command(hide = true)]
pub(crate) struct TrainPlannerArgs {
    /// points, battle, survival or dig
    #[arg(long)]
    aim: String,
    /// The network to go on from [default: a new one]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Thousands of positions to learn from
    #[arg(long)]
    rounds: usize,
    /// The previewed pieces and the nodes of each search
    #[arg(long, value_parser = value_parser!(u8).range(0..=5))]
    lookahead: u8,
    #[arg(long)]
    nodes: usize,
    /// How often each position is learned from
    #[arg(long)]
    repeats: u8,
    /// The size of the first steps
    #[arg(long)]
    rate: f32,
}

pub(super) fn run(args: TrainPlannerArgs) -> Result<()> {
    let TrainPlannerArgs { aim, from, out, seed, rounds, lookahead, nodes, repeats, rate } = args;
    let aim = pick_variant("aim", &aim)?;
    let course = Course { aim, seed, rounds, lookahead: lookahead.into(), nodes, repeats: repeats.into(), rate };
    let start = from.map(|path| files::read_as(&path, Limit::FILE, |bytes| Ok(bytes.to_vec())));
    let destination = Destination::new(&out)?;
    let network = training::train(course, start.transpose()?.as_deref(), |progress| {
        if progress.rounds.is_multiple_of(ROUNDS_A_REPORT) {
            let (worth, error) = (progress.worth, progress.squared_error.sqrt());
            terminal::note(format_args!("{aim}, round {}: mean worth {worth:.2}, error {error:.2}", progress.rounds));
        }
    });
    destination.write(&network)
}
