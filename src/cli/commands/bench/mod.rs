//! `stacklab bench`: the fast paths against the plain ones, as ratios from one run.

mod pagerank;
mod plain_scorer;

use std::time::Instant;

use clap::{Args, value_parser};
use fearless_simd::Level;

use self::plain_scorer::PlainScorer;
use crate::agents::AgentSpec;
use crate::cli::machine::Machine;
use crate::cli::output::Output;
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::speed::Speed;

/// The plain search is so much slower that it makes only this many decisions for each game of the fast one.
const PLAIN_DECISIONS_PER_GAME: u64 = 250;

/// Measure speed against the plain reference code
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab bench --ranks")]
pub(crate) struct BenchArgs {
    /// Games of 100,000 pieces for each agent
    #[arg(long, value_name = "N", default_value_t = Speed::GAMES, value_parser = value_parser!(u64).range(1..=10_000))]
    games: u64,
    /// Also time the range 4 rank table against the per-surface loop, which takes a few minutes
    #[arg(long)]
    ranks: bool,
}

pub(super) fn run(machine: &Machine, args: BenchArgs) -> Result<Output> {
    let (job, seconds_alone) = play(&Machine::new(Some(1), machine.format)?, args.games)?;
    let (_, seconds_together) = play(machine, args.games)?;
    let threads = machine.pool.current_num_threads();
    let speedup = seconds_alone / seconds_together;
    let simd = simd_level();

    let mut output = Output::of(&job);
    output.intro = format!("Whole decisions a second on one thread, under research rules. SIMD: {simd}.");
    output.findings = vec![format!("{threads} threads are {speedup:.2} times as fast as one.")];
    output.json["simd"] = simd.into();
    output.json["threads"] = threads.into();
    output.json["thread_speedup"] = speedup.into();
    output.sheet = Sheet::new(["agent", "fast", "cell by cell", "ratio"]);
    for (index, (name, fast)) in job.rates().enumerate() {
        let spec: AgentSpec = name.parse()?;
        let scorer = PlainScorer::of(&spec);
        let plain = scorer.map(|scorer| scorer.decisions_per_second(PLAIN_DECISIONS_PER_GAME * args.games));
        let mut row = vec![Entry::text(name), Entry::Number(fast)];
        row.extend([plain, plain.map(|plain| fast / plain)].map(|figure| figure.map_or(Entry::Blank, Entry::Number)));
        output.sheet.rows.push(row);
        output.json["agents"][index]["reference_per_second"] = plain.into();
    }
    if args.ranks {
        pagerank::add_build_times(&mut output)?;
    }
    Ok(output)
}

/// The finished job, and the seconds that it took.
fn play(machine: &Machine, games: u64) -> Result<(Speed, f64)> {
    let mut job = Speed::new(games)?;
    let began = Instant::now();
    machine.complete(&mut job.grid)?;
    Ok((job, began.elapsed().as_secs_f64()))
}

/// The widest vector instructions in use.
fn simd_level() -> &'static str {
    match Level::new() {
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "Neon",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "Avx512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "Avx2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "Sse4_2",
        _ => "Baseline",
    }
}
