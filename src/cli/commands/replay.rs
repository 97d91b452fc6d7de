//! `stacklab replay`: checks a saved game.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::files;
use crate::cli::output::Output;
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::text::Limit;
use crate::formats::{board, position, replay};

/// Check a replay move by move
#[derive(Args)]
#[command(
    after_help = "Example:\n  stacklab run --agent linear --max-pieces 50 --replay game.json && stacklab replay game.json"
)]
pub(super) struct ReplayArgs {
    /// The replay, or `-` for standard input
    file: PathBuf,
    /// A second replay: find the first move where the two differ
    other: Option<PathBuf>,
    /// Print the game as a fumen with a page for each move
    #[arg(long)]
    fumen: bool,
}

pub(super) fn run(args: ReplayArgs) -> Result<Output> {
    let record = files::read_as(&args.file, Limit::FILE, replay::read)?;
    let (game, start, rows) = (record.game(), &record.start, board::rows(&record.coloured.field));
    let players: Vec<_> =
        record.players.iter().map(|(from, player)| json!({ "from": from, "player": player })).collect();
    let totals = [game.pieces(), game.lines(), game.score()];
    let mut output = Output {
        intro: format!("Rules: {}. Seed: {}.\n\n{}", start.rules, start.seed, rows.join("\n")).trim_end().to_owned(),
        sheet: Sheet { rows: vec![totals.map(Entry::Count).into()], ..Sheet::new(["pieces", "lines", "score"]) },
        findings: vec!["Every move is legal, and the result matches.".to_owned()],
        json: json!({
            "rules": start.rules, "seed": start.seed, "game": start.index, "players": players, "rows": rows,
            "pieces": totals[0], "lines": totals[1], "score": totals[2], "end": game.end(),
        }),
    };
    if let Some(other) = &args.other {
        let difference =
            record.first_difference(&files::read_as(other, Limit::FILE, replay::read)?).map(|shared| shared + 1);
        output.json["first_difference"] = difference.into();
        output.findings.push(difference.map_or("The games agree for as long as both last.".to_owned(), |at| {
            format!("The games first differ at move {at}.")
        }));
    }
    if args.fumen {
        let fumen = position::game_to_fumen(&record)?;
        output.json["fumen"] = fumen.as_str().into();
        (output.intro, output.sheet, output.findings) = (fumen, Sheet::default(), Vec::new());
    }
    Ok(output)
}
