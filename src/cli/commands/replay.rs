//! `stacklab replay`: checks a saved game.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use crate::cli::files;
use crate::cli::output::Output;
use crate::engine::{Record, board_text};
use crate::error::{Result, bad_input};
use crate::formats::replay::{Match, MatchBoard};
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::{position, replay};
use crate::text::Limit;

/// Check a replay move by move
#[derive(Args)]
#[command(
    after_help = "Example:\n  stacklab run --agent linear --max-pieces 50 --replay game.json && stacklab replay game.json"
)]
pub(crate) struct ReplayArgs {
    /// The replay, or `-` for standard input
    file: PathBuf,
    /// A second replay: find the first move where the two differ
    other: Option<PathBuf>,
    /// Print the game as a fumen with a page for each move
    #[arg(long)]
    fumen: bool,
    /// Which game of a match to show, compare or print
    #[arg(long, value_name = "N", default_value_t = 1)]
    board: usize,
}

pub(super) fn run(args: ReplayArgs) -> Result<Output> {
    let played = files::read_as(&args.file, Limit::FILE, replay::read_match)?;
    let record = chosen_game(&played, args.board)?;
    let mut output = describe(&played, record);
    if let Some(path) = &args.other {
        let other = files::read_as(path, Limit::FILE, replay::read_match)?;
        let difference = record.first_difference(chosen_game(&other, args.board)?).map(|shared| shared + 1);
        output.json["first_difference"] = difference.into();
        output.findings.push(match difference {
            Some(number) => format!("The games first differ at move {number}."),
            None => "The games agree for as long as both last.".to_owned(),
        });
    }
    if args.fumen {
        let fumen = position::game_to_fumen(record)?;
        output.json["fumen"] = fumen.as_str().into();
        return Ok(Output { intro: fumen, json: output.json, ..Output::default() });
    }
    Ok(output)
}

pub(super) fn chosen_game(played: &Match, number: usize) -> Result<&Record> {
    match number.checked_sub(1).and_then(|index| played.boards.get(index)) {
        Some(board) => Ok(&board.record),
        None => Err(bad_input!("there is no board {number}; the last is {}", played.boards.len())),
    }
}

/// The chosen game in full, and the totals of every game.
fn describe(played: &Match, chosen: &Record) -> Output {
    let mut json = game_json(chosen);
    json["mode"] = played.mode.as_str().into();
    json["milliseconds"] = played.milliseconds.into();
    json["boards"] = played.boards.iter().map(board_json).collect();

    let is_match = played.boards.len() > 1;
    let mut sheet = Sheet::new(["pieces", "lines", "score"]);
    if is_match {
        sheet.columns.extend(["place", "player"].map(str::to_owned));
    }
    for board in &played.boards {
        let game = board.record.game();
        let mut row = Vec::from([game.pieces(), game.lines(), game.score()].map(Entry::Count));
        if is_match {
            row.push(board.place.map_or(Entry::Blank, |place| Entry::Count(place as u64)));
            row.push(Entry::text(&board.name));
        }
        sheet.rows.push(row);
    }
    let rows = board_text::rows(&chosen.coloured.field).join("\n");
    let intro = format!("Rules: {}. Seed: {}.\n\n{rows}", chosen.start.rules, chosen.start.seed);
    let findings = vec!["Every move is legal, and the result matches.".to_owned()];
    Output { intro: intro.trim_end().to_owned(), sheet, findings, json }
}

fn board_json(board: &MatchBoard) -> Value {
    let mut json = game_json(&board.record);
    json["name"] = board.name.as_str().into();
    json["place"] = board.place.into();
    json
}

fn game_json(record: &Record) -> Value {
    let game = record.game();
    let players: Value =
        record.players.iter().map(|(from, player)| json!({ "from": from, "player": player })).collect();
    json!({
        "rules": record.start.rules,
        "seed": record.start.seed,
        "game": record.start.index,
        "players": players,
        "rows": board_text::rows(&record.coloured.field),
        "pieces": game.pieces(),
        "lines": game.lines(),
        "score": game.score(),
        "end": game.end(),
    })
}
