//! Building the PageRank agent's table, against the plain loop over its surfaces.

use std::hint::black_box;
use std::time::Instant;

use serde_json::json;

use crate::agents::pagerank::{Builder, Ranking, TableKey, plain};
use crate::cli::commands::ranks::build_ranks;
use crate::cli::output::Output;
use crate::error::Result;

const RANGE: u8 = 4;

pub(super) fn add_build_times(output: &mut Output) -> Result<()> {
    let began = Instant::now();
    black_box(build_ranks(TableKey { range: RANGE, ranking: Ranking::Survival }, Builder::STEPS)?);
    let fast = began.elapsed().as_secs_f64();

    let began = Instant::now();
    black_box(plain::flat_rank(RANGE, Builder::STEPS));
    let slow = began.elapsed().as_secs_f64();

    output.findings.push(format!(
        "The range {RANGE} table takes {fast:.2} s, against {slow:.1} s a surface at a time: {:.1} times as fast.",
        slow / fast
    ));
    output.json["ranks"] = json!({ "seconds": fast, "reference_seconds": slow });
    Ok(())
}
