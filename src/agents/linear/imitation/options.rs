//! The moves that a turn offered, as the linear agent's own search sees them.

use super::logit::Decision;
use super::term::Term;
use super::turn::Turn;
use crate::agents::beam::{Beam, Line, Trace};
use crate::agents::eval::board_features;
use crate::agents::linear::config::Config;
use crate::agents::linear::scorer::LinearScorer;
use crate::engine::View;

/// Each turn as a choice among the lines that this agent weighs. A turn whose move is none of them is left out: it
/// ends the game, needs a hold that the agent does not use, or is too poor to be looked beyond.
pub(super) fn decisions(turns: &[Turn], config: &Config, terms: &[Term]) -> Vec<Decision> {
    let mut beam = Beam::new(config.reach(), LinearScorer::new(config));
    let mut decisions = Vec::new();
    for turn in turns {
        let view = turn.game.view();
        let lines = best_lines(&mut beam, &view);
        let played = turn.played.canonical();
        // Keys may reach the same cells with a spin or without, where the search lists only one of those.
        let chosen = lines.iter().position(|line| line.first == played);
        if let Some(chosen) = chosen.or(lines.iter().position(|line| line.first.placement == played.placement)) {
            decisions
                .push(Decision { options: lines.iter().map(|line| measure(line, &view, terms)).collect(), chosen });
        }
    }
    decisions
}

/// For each first move that the search followed to its end, the best way on.
pub(super) fn best_lines(beam: &mut Beam<LinearScorer>, view: &View<'_>) -> Vec<Line> {
    let mut trace = Trace::default();
    beam.run(view, Some(&mut trace));
    let depth = trace.lines.iter().map(|line| line.depth).max();
    trace.lines.retain(|line| Some(line.depth) == depth);
    trace.lines
}

pub(super) fn measure(line: &Line, view: &View<'_>, terms: &[Term]) -> Vec<f64> {
    let path = line.from.after(line.last);
    let board = board_features(&path.board, view.rules.height);
    terms.iter().map(|term| term.value(&path, &board)).collect()
}
