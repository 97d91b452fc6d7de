//! `stacklab imitate`: the agent that plays most like the player of some games.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::replay::chosen_game;
use crate::cli::files;
use crate::cli::output::Output;
use crate::error::Result;
use crate::formats::replay;
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::twin::{HabitShares, Turns, Twin};
use crate::text::Limit;

/// Fit an agent to the moves of some games
#[derive(Args)]
#[command(
    after_help = "Example:\n  stacklab run --agent heuristic --max-pieces 600 --replay game.json && stacklab imitate game.json\n\nOf a person's game, only the moves that they made without a hint count."
)]
pub(crate) struct ImitateArgs {
    /// Replays, or `-` for standard input. Of more than 2,000 moves, the last count
    #[arg(required = true, value_name = "REPLAY")]
    replays: Vec<PathBuf>,
    /// Which game of each match to take [default: the person's, or else the first]
    #[arg(long, value_name = "N")]
    board: Option<usize>,
}

pub(super) fn run(args: ImitateArgs) -> Result<Output> {
    let mut turns = Turns::default();
    for path in args.replays.iter().rev() {
        files::read_as(path, Limit::FILE, |bytes| {
            let played = replay::read_match(bytes)?;
            let persons = played.boards.iter().position(|board| board.record.has_persons_moves());
            turns.add(chosen_game(&played, args.board.unwrap_or(persons.map_or(1, |index| index + 1)))?, 0);
            Ok(())
        })?;
    }
    Ok(describe(&Twin::fit(&turns.into_list())?))
}

fn describe(Twin { agent, likeness }: &Twin) -> Output {
    let mut sheet = Sheet::new(["minds", "twin", "champion"]);
    for &HabitShares { habit, own, champion } in &likeness.habits {
        sheet.rows.push(vec![Entry::text(habit.subject()), Entry::Share(own), Entry::Share(champion)]);
    }
    let mut findings: Vec<String> = likeness.telling_habits().map(HabitShares::sentence).collect();
    findings.extend(likeness.caution());
    let json = json!({
        "agent": agent,
        "agreement": likeness.agreement(),
        "moves": likeness.moves,
        "tested": likeness.tested,
        "predicted": likeness.predicted,
        "habits": likeness.habits,
        "findings": findings,
    });
    findings.push(format!("Twin: {agent}"));
    Output { intro: likeness.sentence(), sheet, findings, json }
}
