//! `stacklab ranks`: builds the rank table afresh.

use std::time::Instant;

use clap::{Args, value_parser};
use serde_json::json;

use crate::agents::pagerank::{Builder, Surface, TableKey};
use crate::cli::output::Output;
use crate::cli::terminal::progress_bar;
use crate::error::{Result, pick_variant};
use crate::formats::sheet::{Entry, Sheet};
use crate::text::grouped;

/// Build a table of surface ranks afresh
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab ranks --range 3 --steps 36")]
pub(crate) struct RanksArgs {
    /// The biggest height difference, 2 to 4
    #[arg(long, value_name = "R", default_value_t = 4, value_parser = value_parser!(u8).range(2..=4))]
    range: u8,
    /// Steps of the recurrence
    #[arg(long, value_name = "K", default_value_t = 45, value_parser = value_parser!(u16).range(..=1000))]
    steps: u16,
    /// survival or links
    #[arg(long, value_name = "NAME", default_value = "survival")]
    ranking: String,
}

pub(super) fn build_ranks(key: TableKey, steps: usize) -> Result<Builder> {
    let mut builder = Builder::new(key, steps)?;
    let bar = progress_bar("ranking surfaces", steps as u64);
    while !builder.is_done() {
        builder.step();
        bar.inc(1);
    }
    Ok(builder)
}

pub(super) fn run(args: RanksArgs) -> Result<Output> {
    let key = TableKey { range: args.range, ranking: pick_variant("ranking", &args.ranking)? };
    let began = Instant::now();
    let builder = build_ranks(key, args.steps.into())?;
    let seconds = began.elapsed().as_secs_f64();
    let flat_rank = Surface::of(&[0; 9], key.range).and_then(|flat| builder.exact_rank(flat)).unwrap_or_default();
    let gallery = builder.finish().gallery;

    let mut json = json!({
        "range": key.range,
        "ranking": key.ranking,
        "steps": args.steps,
        "surfaces": key.surfaces(),
        "flat_rank": flat_rank,
        "seconds": seconds,
    });
    let mut sheet = Sheet::new(["kind", "surface", "heights", "× average"]);
    for (kind, surfaces) in [("best", &gallery.best), ("worst", &gallery.worst)] {
        json[kind] = surfaces.iter().map(|(surface, rank)| json!({ "id": surface.id(), "rank": rank })).collect();
        for &(surface, rank) in surfaces {
            let heights = format!("{:?}", surface.heights(key.range));
            let rank = Entry::Number(rank.into());
            sheet.rows.push(vec![Entry::text(kind), Entry::Text(surface.id()), Entry::Text(heights), rank]);
        }
    }
    let surfaces = grouped(key.surfaces() as f64, 0);
    let intro =
        format!("{surfaces} surfaces, {} steps, {seconds:.1} s. The flat surface's rank is {flat_rank}.", args.steps);
    Ok(Output { intro, sheet, findings: Vec::new(), json })
}
