//! `stacklab perft`: counts the ways to play a queue.

use std::time::Instant;

use clap::Args;
use serde_json::json;

use crate::cli::output::Output;
use crate::engine::{self, Board, Rules};
use crate::error::{Result, bad_input};
use crate::formats::sequence;
use crate::formats::sheet::{Entry, Sheet};

/// Each further piece takes about 30 times as long: seven take seconds, and nine take hours.
const MAX_QUEUE_LENGTH: usize = 9;

/// Count the ways to place a queue of pieces, to test and time the move generator
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab perft IOLJSZ")]
pub(crate) struct PerftArgs {
    /// The pieces in order, such as IOLJSZ; nine at most
    queue: String,
}

pub(super) fn run(args: PerftArgs) -> Result<Output> {
    let queue = sequence::read(args.queue.as_bytes())?;
    if queue.len() > MAX_QUEUE_LENGTH {
        return Err(bad_input!("the queue has {} pieces; more than {MAX_QUEUE_LENGTH} would take days", queue.len()));
    }
    let began = Instant::now();
    let leaves = engine::perft(&Rules::GUIDELINE, &Board::default(), &queue);
    let seconds = began.elapsed().as_secs_f64();
    let rate = leaves as f64 / seconds.max(1e-9);

    let letters = sequence::write(&queue);
    let row = vec![Entry::text(&letters), Entry::Count(leaves), Entry::Number(seconds), Entry::Number(rate)];
    Ok(Output {
        intro: "Ways to place the queue on an empty board: guideline rules, no hold, one thread.".to_owned(),
        sheet: Sheet { rows: vec![row], ..Sheet::new(["queue", "leaves", "seconds", "leaves a second"]) },
        findings: Vec::new(),
        json: json!({ "queue": letters, "leaves": leaves, "seconds": seconds, "leaves_per_second": rate }),
    })
}
