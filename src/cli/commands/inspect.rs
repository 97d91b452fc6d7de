//! `stacklab inspect`: one board in numbers.

use std::path::Path;

use clap::Args;
use serde_json::{Value, json};

use crate::agents::Candidate;
use crate::agents::eval::{Feature, board_features};
use crate::cli::machine::Machine;
use crate::cli::options::RuleArgs;
use crate::cli::output::Output;
use crate::cli::{files, players};
use crate::engine::{Game, Rules};
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::text::{self, Limit};
use crate::formats::{board, fumen, position, sequence};

/// Measure a board, and rank a piece's moves on it
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf 'XXXX......\\nX.X.......\\n' | stacklab inspect - --agent heuristic --piece T"
)]
pub(super) struct InspectArgs {
    /// A file, `-` for standard input, or a fumen
    board: String,
    /// Who ranks the moves [default: linear]
    #[arg(long, value_name = "AGENT")]
    agent: Option<String>,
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
    if let Some(pieces) = &args.piece {
        position.queue = sequence::read(pieces.as_bytes()).map_err(|error| error.at("--piece"))?;
    }
    let mut rules = args.rules.or(Rules::RESEARCH)?;
    if args.piece.is_some() && position.queue.len() > usize::from(rules.preview) + 1 {
        rules = rules.with("preview", &(position.queue.len() - 1).to_string())?;
    }
    let player = players::parse(args.agent.as_deref().unwrap_or("linear"))?.frozen();
    let (spec, board, rows) = (player.spec()?, position.field.board(), board::rows(&position.field));

    let values = board_features(&board, rules.height);
    let of_board = Feature::linear().filter(|feature| feature.is_of_board());
    let features = of_board.map(|feature| (feature.row().key, values[feature] as u64));
    let listed: Vec<String> = features.clone().map(|(key, value)| format!("{key} {value}")).collect();
    let mut intro = format!("{}\n\nheights: {:?}\nfeatures: {}", rows.join("\n"), board.heights(), listed.join(", "));
    let mut json = json!({
        "rules": rules,
        "rows": rows,
        "heights": board.heights(),
        "features": features.collect::<Value>(),
        "pages": pages,
        "hold": position.held,
        "queue": sequence::write(&position.queue),
        "fumen": (rows.len() <= fumen::FUMEN_ROWS).then(|| position.to_fumen()),
    });
    for (name, value) in spec.board_figures(&board, rules.height) {
        intro += &format!("\n{name}: {value:.3}");
        json[name] = value.into();
    }
    json["fumen"].as_str().into_iter().for_each(|fumen| intro += &format!("\nfumen: {fumen}"));

    let (mut sheet, mut findings) = (Sheet::new(["move", "score", "pieces placed", "terms"]), Vec::new());
    if !position.queue.is_empty() {
        let game = Game::from_start(&position.start(rules, 0, true));
        if game.end().is_some() && args.piece.is_some() {
            return Err(bad_input!("the piece has no room to appear on this board under {rules} rules"));
        }
        let explanation =
            if game.end().is_some() { Default::default() } else { player.build(machine)?.explain(&game.view()) };
        json["agent"] = player.to_string().into();
        json["fallback"] = explanation.fallback.into();
        json["candidates"] = explanation.candidates.iter().map(candidate_json).collect();
        sheet.rows = explanation.candidates.iter().map(candidate_row).collect();
        findings.push("A move is the piece, its centre's column and row from 0, and where it points.".to_owned());
        findings.extend(
            explanation
                .fallback
                .then(|| "The agent's own method has no move here; these are its fallback's.".to_owned()),
        );
    }
    Ok(Output { intro: intro.trim_start().to_owned(), sheet, findings, json })
}

fn candidate_json(candidate: &Candidate) -> Value {
    let Candidate { mv, terms, depth, fatal } = candidate;
    let terms: Value = terms.iter().cloned().collect();
    json!({
        "location": mv.placement, "spin": mv.spin, "cells": mv.placement.cells(),
        "score": candidate.score(), "terms": terms, "depth": depth, "fatal": fatal,
    })
}

fn candidate_row(candidate: &Candidate) -> Vec<Entry> {
    let terms: Vec<String> =
        candidate.terms.iter().filter(|term| term.1 != 0.0).map(|(name, value)| format!("{name} {value:.2}")).collect();
    let mv = format!("{}{}", candidate.mv, if candidate.fatal { " (fatal)" } else { "" });
    vec![
        Entry::Text(mv),
        Entry::Number(candidate.score()),
        Entry::Count(candidate.depth as u64),
        Entry::Text(terms.join(", ")),
    ]
}
