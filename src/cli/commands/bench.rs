//! `stacklab bench`: the fast paths against the plain ones, as ratios from one run.

use std::time::Instant;

use clap::{Args, value_parser};
use serde_json::json;

use super::pagerank::ranks::build_ranks;
use crate::agents::eval::{Feature, Features, reference};
use crate::agents::heuristic::{self, Penalty};
use crate::agents::pagerank::{Builder, Ranking, TableKey, plain};
use crate::agents::{AgentSpec, linear};
use crate::cli::machine::Machine;
use crate::cli::output::Output;
use crate::engine::{Game, Move, Rules};
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::speed::Speed;

/// Measure speed against the plain reference code
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab bench --ranks")]
pub(super) struct BenchArgs {
    /// Games of 100,000 pieces for each agent
    #[arg(long, value_name = "N", default_value_t = Speed::GAMES, value_parser = value_parser!(u64).range(1..=10_000))]
    games: u64,
    /// Also time the range 4 rank table against the per-surface loop, which takes a few minutes
    #[arg(long)]
    ranks: bool,
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = std::hint::black_box(work());
    (began.elapsed().as_secs_f64(), result)
}

/// Decisions a second when every feature is counted cell by cell.
fn reference_rate(spec: &AgentSpec, decisions: u64) -> f64 {
    let penalty = spec.is(&heuristic::DESIGN).then(|| Penalty::new(spec.settings()));
    let weights = if penalty.is_some() { Features::default() } else { linear::weights(spec.settings()) };
    let wanted = match penalty {
        Some(_) => vec![Feature::Lines, Feature::HeightSquares, Feature::CrevasseSquares],
        None => weights.nonzero(),
    };
    let score = |game: &Game, mv: &Move| {
        let features = reference::move_features(&game.board, mv.placement, game.rules.height, &wanted);
        match &penalty {
            Some(penalty) => penalty.utility(features[Feature::Lines].into(), &features),
            None => wanted.iter().map(|&feature| weights[feature] * features[feature]).sum::<f32>().into(),
        }
    };
    let mut game = Game::new(Rules::RESEARCH, 0);
    let (seconds, ()) = timed(|| {
        for decision in 0..decisions {
            let scored = game.view().moves().into_iter().map(|mv| (score(&game, &mv), mv));
            if let Some((_, mv)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
                game.apply(mv);
            }
            if game.end().is_some() {
                game = Game::new(Rules::RESEARCH, decision);
            }
        }
    });
    decisions as f64 / seconds
}

pub(super) fn run(machine: &Machine, args: BenchArgs) -> Result<Output> {
    let run_on = |machine: &Machine| {
        let mut job = Speed::new(args.games)?;
        let (seconds, outcome) = timed(|| machine.complete(&mut job.grid));
        outcome.map(|()| (seconds, job))
    };
    let ((alone, job), (together, _)) = (run_on(&Machine::new(Some(1))?)?, run_on(machine)?);
    let (threads, level) = (machine.pool.current_num_threads(), format!("{:?}", fearless_simd::Level::new()));
    let simd = level.split('(').next().unwrap_or_default();
    let mut output = Output::of(&job);
    output.intro = format!("Whole decisions a second on one thread, under research rules. SIMD: {simd}.");
    output.sheet = Sheet::new(["agent", "fast", "cell by cell", "ratio"]);
    for (index, (name, rate)) in job.rates().enumerate() {
        let plain = reference_rate(&name.parse()?, 250 * args.games);
        output.sheet.rows.push(vec![
            Entry::text(name),
            Entry::Number(rate),
            Entry::Number(plain),
            Entry::Number(rate / plain),
        ]);
        output.json["agents"][index]["reference_per_second"] = plain.into();
    }
    output.findings = vec![format!("{threads} threads are {:.2} times as fast as one.", alone / together)];
    (output.json["simd"], output.json["threads"], output.json["thread_speedup"]) =
        (simd.into(), threads.into(), (alone / together).into());
    if args.ranks {
        let (fast, built) = timed(|| build_ranks(TableKey { range: 4, ranking: Ranking::Survival }, Builder::STEPS));
        built?;
        let (slow, _) = timed(|| plain::flat_rank(4, Builder::STEPS));
        output.findings.push(format!(
            "The range 4 table takes {fast:.2} s, against {slow:.1} s a surface at a time: {:.1} times as fast.",
            slow / fast
        ));
        output.json["ranks"] = json!({ "seconds": fast, "reference_seconds": slow });
    }
    Ok(output)
}
