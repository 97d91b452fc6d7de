//! `stacklab review`: grades the moves of a saved game or a fumen.

use std::path::PathBuf;

use clap::{Args, value_parser};
use rayon::prelude::*;
use strum::VariantArray;

use super::replay::chosen_game;
use crate::agents::{Grade, roles};
use crate::cli::machine::Machine;
use crate::cli::output::{Format, Output};
use crate::cli::{files, terminal};
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::{fumen, replay};
use crate::lab::review::{Review, Subject, Turn};
use crate::text::Limit;

/// Grade a game's moves against the planner's
#[derive(Args)]
#[command(
    after_help = "Example:\n  stacklab run --agent linear --dig 10 --replay game.json && stacklab review game.json\n\nThe table shows the worst moments. --csv and --json list every move."
)]
pub(crate) struct ReviewArgs {
    /// A replay or a fumen of several pages: a file, `-` for standard input, or the fumen itself
    replay: PathBuf,
    /// What to judge by: points, battle, survival or dig [default: what the game was played for]
    #[arg(long, value_name = "NAME")]
    aim: Option<String>,
    /// Which game of a match to review
    #[arg(long, value_name = "N", default_value_t = 1)]
    board: usize,
    /// The first move to review
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    from: u32,
    /// The most moves to review
    #[arg(long, value_name = "N", default_value_t = Review::DEFAULT_MOVES as u32, value_parser = value_parser!(u32).range(1..=100_000))]
    moves: u32,
}

pub(super) fn run(machine: &Machine, args: ReviewArgs) -> Result<Output> {
    let subject = read_subject(&args)?;
    let aim = args.aim.as_ref().map(|name| pick_variant("aim", name)).transpose()?;
    let mut review = Review::new(&subject, aim, args.from as usize, args.moves as usize)?;

    let bar = terminal::progress_bar("reviewing", review.turns().len() as u64);
    let appraise = |turn: &Turn| {
        bar.inc(1);
        roles::appraise(&turn.before.game.view(), &turn.line())
    };
    let appraisals: Vec<_> = machine.pool.install(|| review.turns().par_iter().map(appraise).collect());
    for (index, appraisal) in appraisals.into_iter().enumerate() {
        if let Some(appraisal) = appraisal {
            review.add(index, appraisal);
        }
    }
    Ok(describe(&review, machine.format == Format::Csv))
}

fn read_subject(args: &ReviewArgs) -> Result<Subject> {
    let as_fumen = |text: String| match args.board {
        1 => Ok(Subject::Fumen(text)),
        other => Err(bad_input!("there is no board {other}; a fumen has one")),
    };
    let written = args.replay.to_string_lossy();
    if fumen::has_version(&written) && !args.replay.exists() {
        return as_fumen(written.into_owned());
    }
    files::read_as(&args.replay, Limit::FILE, |bytes| match fumen::in_file(bytes) {
        Some(text) => as_fumen(text),
        None => {
            let played = replay::read_match(bytes)?;
            Ok(Subject::of_board(&played, chosen_game(&played, args.board)?))
        }
    })
}

fn describe(review: &Review, lists_every_move: bool) -> Output {
    let counts: Vec<String> = Grade::VARIANTS.iter().map(|&grade| format!("{grade} {}", review.count(grade))).collect();
    let accuracy = review.accuracy().unwrap_or(0.0);
    let intro = format!("Accuracy: {accuracy:.1} of 100. Aim: {}.\nMoves: {}.", review.aim(), counts.join(", "));
    let worst = review.worst_moments();
    let summary = if worst.is_empty() { "No move was worse than good." } else { "These are the worst moments." };
    let mut findings = vec![format!("{summary} --csv lists every move.")];
    findings.extend(review.omissions());
    if review.has_later_moves() {
        findings.push("Choose another stretch with --from and --moves.".to_owned());
    }
    let sheet = if lists_every_move { review.sheet() } else { review.sheet_of(worst) };
    Output { intro, sheet, findings, json: review.json() }
}
