//! `stacklab ranks` and `stacklab stack`: the rank table by itself.

use std::time::Instant;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::args::{RanksArgs, StackArgs};
use super::machine::progress_bar;
use super::{Machine, Output, players};
use crate::agents::pagerank::{Builder, Ranking, Surface, TableKey, hole_free_run};
use crate::engine::{Piece, Random, Stream};
use crate::error::{Result, bad_input, pick};
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::text::{brief, grouped};
use crate::lab::Host;
use crate::lab::stats::skewed_mean;

pub(super) fn build_ranks(key: TableKey, steps: usize) -> Result<Builder> {
    let mut builder = Builder::new(key, steps)?;
    let bar = progress_bar("ranking surfaces");
    bar.set_length(steps as u64);
    while !builder.is_done() {
        builder.step();
        bar.inc(1);
    }
    Ok(builder)
}

pub(super) fn ranks(args: RanksArgs) -> Result<Output> {
    let ranking = [Ranking::Survival, Ranking::Links][pick("ranking", &args.ranking, &["survival", "links"])?];
    let (key, began) = (TableKey { range: args.range, ranking }, Instant::now());
    let builder = build_ranks(key, args.steps.into())?;
    let seconds = began.elapsed().as_secs_f64();
    let flat_rank = Surface::of(&[0; 9], key.range).and_then(|flat| builder.exact_rank(flat)).unwrap_or_default();
    let gallery = builder.finish().gallery;

    let mut sheet = Sheet::new(["kind", "surface", "heights", "× average"]);
    for (kind, list) in [("best", &gallery.best), ("worst", &gallery.worst)] {
        sheet.rows.extend(list.iter().map(|&(surface, rank)| {
            let heights = format!("{:?}", surface.heights(key.range));
            vec![Entry::text(kind), Entry::Text(surface.id()), Entry::Text(heights), Entry::Number(rank.into())]
        }));
    }
    let listed = |list: &[(Surface, f32)]| {
        list.iter().map(|&(surface, rank)| json!({ "id": surface.id(), "rank": rank })).collect::<Value>()
    };
    Ok(Output {
        intro: format!(
            "{} surfaces, {} steps, {seconds:.1} s. The flat surface's rank is {flat_rank}.",
            grouped(key.surfaces() as f64, 0),
            args.steps
        ),
        sheet,
        findings: Vec::new(),
        json: json!({
            "range": key.range, "ranking": ranking, "steps": args.steps, "surfaces": key.surfaces(), "flat_rank": flat_rank,
            "seconds": seconds, "best": listed(&gallery.best), "worst": listed(&gallery.worst),
        }),
    })
}

pub(super) fn stack(machine: &Machine, args: StackArgs) -> Result<Output> {
    let player = players::parse(&args.agent)?;
    let [id] = player.computed_tables()[..] else {
        return Err(bad_input!("stack measures a pagerank agent, not {player}"));
    };
    let table = machine.computed_table(id)?;
    let (limit, bar) = (if args.max_pieces == 0 { u64::MAX } else { args.max_pieces }, progress_bar("stacking"));
    bar.set_length(args.games);
    let run = |game: u64| {
        let mut random = Random::new(Stream::Pieces, args.seed, args.first_game + game);
        let run = hole_free_run(table.ranks(), args.preview.into(), limit, || Piece::ALL[random.below(7)]);
        bar.inc(1);
        run
    };
    let runs: Vec<u64> = machine.pool.install(|| (0..args.games).into_par_iter().map(run).collect());
    let (mean, ci95) = skewed_mean(&runs.iter().map(|&run| run as f64).collect::<Vec<_>>());
    let capped = runs.iter().filter(|&&run| run == limit).count() as u64;
    let row = vec![
        Entry::Count(args.games),
        Entry::Count(capped),
        Entry::Number(mean),
        Entry::Number(ci95[0]),
        Entry::Number(ci95[1]),
    ];
    Ok(Output {
        intro: format!(
            "{player} with {} previewed: uniform pieces, nine columns, no well, hold or beam.",
            args.preview
        ),
        sheet: Sheet { rows: vec![row], ..Sheet::new(["runs", "capped", "mean run", "95% low", "95% high"]) },
        findings: vec![format!(
            "It stacks {}{} pieces before it must make a hole.",
            if capped > 0 { "at least " } else { "" },
            brief(mean)
        )],
        json: json!({ "agent": player.to_string(), "preview": args.preview, "seed": args.seed, "mean_run": mean, "ci95": ci95, "capped": capped, "runs": runs }),
    })
}
