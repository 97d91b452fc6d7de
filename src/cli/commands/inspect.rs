//! `stacklab inspect`: one board in numbers.

use std::path::Path;

use clap::Args;
use serde_json::{Value, json};

use crate::agents::eval::{Feature, board_features};
use crate::agents::{Agent, AgentSpec, Candidate, Explanation, Method, roles};
use crate::cli::machine::Machine;
use crate::cli::options::RuleArgs;
use crate::cli::output::Output;
use crate::cli::{files, players};
use crate::engine::{Game, Rules, board_text};
use crate::error::{Error, Result, bad_input};
use crate::formats::position::Position;
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::{fumen, position, sequence};
use crate::text::{self, Limit};

const HOW_TO_READ_A_MOVE: &str = "A move is the piece, its centre's column and row from 0, and where it points.";

/// Measure a board, and rank a piece's moves on it
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf 'XXXX......\\nX.X.......\\n' | stacklab inspect - --agent heuristic --piece T"
)]
pub(crate) struct InspectArgs {
    /// A file, `-` for standard input, or a fumen
    board: String,
    /// Who ranks the moves. An outside bot gives only the one that it would play
    #[arg(long, value_name = "AGENT", default_value_t = roles::inspector().to_string())]
    agent: String,
    /// The piece to place, then any previewed ones [default: those of the fumen]
    #[arg(long, value_name = "PIECES")]
    piece: Option<String>,
    /// The page of a fumen
    #[arg(long, value_name = "N", default_value_t = 1)]
    page: usize,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(super) fn run(machine: &Machine, args: InspectArgs) -> Result<Output> {
    let path = Path::new(&args.board);
    let (mut position, pages) = if fumen::is_fumen(&args.board) && !path.exists() {
        position::read(&args.board, args.page)?
    } else {
        files::read_as(path, Limit::BOARD, |bytes| position::read(&text::decode(bytes)?, args.page))?
    };
    let mut rules = args.rules.or_default(Rules::RESEARCH)?;
    if let Some(pieces) = &args.piece {
        position.queue = sequence::read(pieces.as_bytes()).map_err(|error| error.at("--piece"))?;
        // Every piece that is given is shown to the agent.
        let previewed = position.queue.len() - 1;
        if previewed > usize::from(rules.preview) {
            rules = rules.with("preview", &previewed.to_string())?;
        }
    }
    let player = players::parse(&args.agent)?.frozen();

    let mut output = describe_board(&position, rules, player.spec().ok());
    output.json["pages"] = pages.into();
    if !position.queue.is_empty() {
        let game = Game::from_start(&position.start(rules, 0, true));
        output.json["agent"] = player.to_string().into();
        let explanation = match game.end() {
            None if player.spec().is_err() => return ask_bot(&mut *player.build(machine)?, &game, output),
            None => player.build(machine)?.explain(&game.view()),
            // The board of a fumen is still worth describing.
            Some(_) if args.piece.is_none() => Explanation::default(),
            Some(_) => return Err(bad_input!("the piece has no room to appear on this board under {rules} rules")),
        };
        add_candidates(&mut output, &explanation);
    }
    Ok(output)
}

/// A bot has no scores to show, only its move.
fn ask_bot(bot: &mut dyn Agent, game: &Game, mut output: Output) -> Result<Output> {
    let choice = match bot.choose(&game.view()) {
        Ok(choice) => choice,
        Err(Error::Forfeit(reason)) => {
            output.findings.push(format!("It would forfeit the game: {reason}."));
            output.json["forfeit"] = reason.into();
            output.json["candidates"] = json!([]);
            return Ok(output);
        }
        Err(error) => return Err(error),
    };
    let candidate = Candidate { fatal: game.view().is_fatal(choice.mv), ..Candidate::new(choice.mv, []) };
    output.json["candidates"] = json!([candidate_json(&candidate)]);
    output.json["candidates"][0]["score"] = Value::Null;
    output.json["fallback"] = (choice.method == Method::Fallback).into();
    let ending = if candidate.fatal { ", which ends the game" } else { "" };
    output.findings.push(format!("The bot plays {}{ending}.", choice.mv));
    output.findings.push(HOW_TO_READ_A_MOVE.to_owned());
    if choice.method == Method::Fallback {
        output.findings.push("That was not its first suggestion, which is not legal here.".to_owned());
    }
    Ok(output)
}

fn describe_board(position: &Position, rules: Rules, spec: Option<&AgentSpec>) -> Output {
    let board = position.field.board();
    let rows = board_text::rows(&position.field);
    let fumen = (rows.len() <= fumen::FUMEN_ROWS).then(|| position.to_fumen());
    let mut json = json!({
        "rules": rules,
        "rows": rows,
        "heights": board.heights(),
        "hold": position.held,
        "queue": sequence::write(&position.queue),
        "fumen": fumen,
    });

    let values = board_features(&board, rules.height);
    let mut features = Vec::new();
    for feature in Feature::linear().filter(|feature| feature.is_of_board()) {
        let key = feature.row().key;
        let count = values[feature] as u64;
        json["features"][key] = count.into();
        features.push(format!("{key} {count}"));
    }
    let mut intro = format!("{}\n\nheights: {:?}\nfeatures: {}", rows.join("\n"), board.heights(), features.join(", "));
    for (name, value) in spec.map(|spec| spec.board_figures(&board, rules.height)).unwrap_or_default() {
        json[name] = value.into();
        intro += &format!("\n{name}: {value:.3}");
    }
    if let Some(fumen) = fumen {
        intro += &format!("\nfumen: {fumen}");
    }
    let sheet = Sheet::new(["move", "score", "pieces placed", "terms"]);
    Output { intro: intro.trim_start().to_owned(), sheet, findings: Vec::new(), json }
}

fn add_candidates(output: &mut Output, explanation: &Explanation) {
    output.json["fallback"] = explanation.fallback.into();
    output.json["candidates"] = explanation.candidates.iter().map(candidate_json).collect();
    output.sheet.rows = explanation.candidates.iter().map(candidate_row).collect();
    output.findings.push(HOW_TO_READ_A_MOVE.to_owned());
    output.findings.push("Its terms add up to its score.".to_owned());
    if explanation.candidates.iter().any(|candidate| !candidate.figures.is_empty()) {
        output.findings.push("The figures after `where` are what the terms were worked out from.".to_owned());
    }
    if let Some(term) = explanation.candidates.iter().find_map(|candidate| candidate.not_finite.as_ref()) {
        output
            .findings
            .push(format!("Some scores are not finite numbers, because of `{term}`. Those moves rank last."));
    }
    if explanation.fallback {
        output.findings.push("The agent's own method has no move here; these are its fallback's.".to_owned());
    }
}

fn candidate_json(candidate: &Candidate) -> Value {
    json!({
        "location": candidate.mv.placement,
        "spin": candidate.mv.spin,
        "cells": candidate.mv.placement.cells(),
        "score": candidate.not_finite.is_none().then(|| candidate.score()),
        "terms": candidate.terms.iter().cloned().collect::<Value>(),
        "figures": candidate.figures.iter().cloned().collect::<Value>(),
        "not_finite": candidate.not_finite,
        "depth": candidate.depth,
        "fatal": candidate.fatal,
    })
}

fn candidate_row(candidate: &Candidate) -> Vec<Entry> {
    let mut terms = Vec::new();
    for (name, value) in &candidate.terms {
        if *value != 0.0 {
            terms.push(format!("{name} {value:.2}"));
        }
    }
    if !candidate.figures.is_empty() {
        let figures: Vec<String> = candidate.figures.iter().map(|(name, value)| format!("{name} {value:.2}")).collect();
        terms.push(format!("where {}", figures.join(", ")));
    }
    let mv = format!("{}{}", candidate.mv, if candidate.fatal { " (fatal)" } else { "" });
    vec![
        Entry::Text(mv),
        if candidate.not_finite.is_some() { Entry::Blank } else { Entry::Number(candidate.score()) },
        Entry::Count(candidate.depth as u64),
        Entry::Text(terms.join(", ")),
    ]
}
