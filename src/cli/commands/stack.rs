//! `stacklab stack`: the hole-free run experiment.

use clap::{Args, value_parser};
use rayon::prelude::*;
use serde_json::json;

use crate::agents::pagerank::seeded_run;
use crate::agents::{Model, ModelId};
use crate::cli::machine::Machine;
use crate::cli::output::{Format, Output};
use crate::cli::players;
use crate::cli::terminal::progress_bar;
use crate::engine::{Randomizer, Rules, Start};
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::stats::Moments;
use crate::lab::{FIRST_TUNING_GAME, Host, Setup};
use crate::text::brief;

/// Runs are totalled this many at a time, so that memory does not grow with their number.
const BATCH: u64 = 1 << 16;

/// Count the pieces that pagerank stacks before it must make a hole
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab stack --agent pagerank:range=3 --preview 2 --games 200")]
pub(crate) struct StackArgs {
    /// A pagerank agent; only its range and ranking matter
    #[arg(long, value_name = "AGENT", default_value = "pagerank")]
    agent: String,
    /// Pieces shown ahead
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=6))]
    preview: u8,
    /// uniform, bag or history
    #[arg(long, value_name = "NAME", default_value = "uniform")]
    randomizer: String,
    /// Runs to average
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..=Setup::MAX_GAMES))]
    games: u64,
    /// Decides every run's pieces
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED)]
    seed: u64,
    /// The index of the first run
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..FIRST_TUNING_GAME / 2))]
    first_game: u64,
    /// Stop each run here; 0 for never
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_pieces: u64,
}

pub(super) fn run(machine: &Machine, args: StackArgs) -> Result<Output> {
    let player = players::parse(&args.agent)?;
    let randomizer: Randomizer = pick_variant("randomizer", &args.randomizer)?;
    let rules = Rules { preview: args.preview, randomizer, ..Rules::RESEARCH };
    let id = player.needed_models().into_iter().find(|id| matches!(id, ModelId::Ranks(_)));
    let Some(Model::Ranks(table)) = id.map(|id| machine.model(id)).transpose()? else {
        return Err(bad_input!("stack measures a pagerank agent, not {player}"));
    };
    let limit = if args.max_pieces == 0 { u64::MAX } else { args.max_pieces };
    let bar = progress_bar("stacking", args.games);
    let run = |game: u64| {
        let run = seeded_run(&table, &Start::new(rules, args.seed, args.first_game + game), limit);
        bar.inc(1);
        run
    };
    let mut moments = Moments::default();
    let mut capped = 0;
    let mut runs = Vec::new();
    for first in (0..args.games).step_by(BATCH as usize) {
        let games = first..args.games.min(first + BATCH);
        let batch: Vec<u64> = machine.pool.install(|| games.into_par_iter().map(run).collect());
        moments.extend(&batch.iter().map(|&run| run as f64).collect::<Vec<_>>());
        capped += batch.iter().filter(|&&run| run == limit).count() as u64;
        if machine.format == Format::Json {
            runs.extend(batch);
        }
    }
    let mean = moments.mean;
    let ci95 = moments.skewed_interval();

    let mut sheet = Sheet::new(["runs", "capped", "mean run", "95% low", "95% high"]);
    let mut row = vec![Entry::Count(args.games), Entry::Count(capped)];
    row.extend([mean, ci95[0], ci95[1]].map(Entry::Number));
    sheet.rows.push(row);
    let at_least = if capped > 0 { "at least " } else { "" };
    let preview = args.preview;
    Ok(Output {
        intro: format!(
            "{player} with {preview} previewed: the {randomizer} randomizer, nine columns, no well, hold or beam."
        ),
        sheet,
        findings: vec![format!("It stacks {at_least}{} pieces before it must make a hole.", brief(mean))],
        json: json!({
            "agent": player.to_string(),
            "preview": preview,
            "randomizer": randomizer.to_string(),
            "seed": args.seed,
            "mean_run": mean,
            "ci95": ci95,
            "capped": capped,
            "runs": runs,
        }),
    })
}
