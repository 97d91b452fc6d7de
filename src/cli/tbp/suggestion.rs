//! What to make of the moves that a bot suggests.

use serde::Deserialize;
use serde_json::Value;

use crate::engine::{Move, RuleSet, Rules, Spin, View};

pub(super) enum Ruling {
    Play {
        /// The move as the game knows it.
        legal: Move,
        /// The same cells, turned as the bot had them.
        as_suggested: Move,
        is_first_choice: bool,
    },
    /// It loses this game. The text is the rest of a sentence that starts with "the bot".
    Forfeit(String),
    /// It cannot play at all. The text is as for a forfeit.
    Unfit(String),
}

/// `knows_rules` says that the bot was sent the legal moves, so that no rule can have surprised it.
pub(super) fn judge(view: &View<'_>, suggested: &[Value], knows_rules: bool) -> Ruling {
    let piece = view.pieces + 1;
    let Some(first) = suggested.first() else {
        return Ruling::Forfeit(format!("suggested no move for piece {piece}"));
    };
    if let Some(ruling) = first_legal(view, suggested) {
        return ruling;
    }
    let first = Move::deserialize(first).map_or(format!("{:.200}", first.to_string()), |mv| mv.to_string());
    let unstated = if knows_rules { Vec::new() } else { unstated_rules(view.rules) };
    // The bot assumes the usual rules. If it plays by those, the fault is not its own.
    let default = View { rules: &Rules::GUIDELINE, can_hold: true, ..*view };
    if !unstated.is_empty() && first_legal(&default, suggested).is_some() {
        return Ruling::Unfit(format!(
            "cannot play these rules, because the protocol cannot tell it that {}; it suggested {first} for piece {piece}",
            unstated.join(" and that ")
        ));
    }
    Ruling::Forfeit(format!("suggested only illegal moves for piece {piece}, first {first}"))
}

fn first_legal(view: &View<'_>, suggested: &[Value]) -> Option<Ruling> {
    let moves = view.moves();
    for (rank, value) in suggested.iter().enumerate() {
        let Ok(wanted) = Move::deserialize(value) else { continue };
        if let Some(legal) = nearest(wanted, &moves) {
            let as_suggested = Move { spin: legal.spin, ..wanted };
            return Some(Ruling::Play { legal, as_suggested, is_first_choice: rank == 0 });
        }
    }
    None
}

/// Games differ on what counts as a spin, so the cells decide, and the spin is honoured where keys can make it.
fn nearest(wanted: Move, moves: &[Move]) -> Option<Move> {
    let same_cells = moves.iter().filter(|mv| mv.placement == wanted.placement.canonical());
    let is_spin = |mv: &Move| mv.spin != Spin::None;
    same_cells.min_by_key(|mv| (mv.spin != wanted.spin, is_spin(mv) != is_spin(&wanted))).copied()
}

/// How these rules forbid moves that the protocol takes for granted.
fn unstated_rules(rules: &Rules) -> Vec<String> {
    let mut unstated = Vec::new();
    if !rules.hold {
        unstated.push("hold is off".to_owned());
    }
    match rules.set {
        RuleSet::Guideline => {}
        RuleSet::Research => unstated.push("under research rules pieces only drop straight down".to_owned()),
        RuleSet::Tetrix => unstated.push("under tetrix rules pieces turn and move in another way".to_owned()),
    }
    if rules.height < Rules::GUIDELINE.height {
        unstated.push(format!("the board's height is {} rows", rules.height));
    }
    if rules.budget {
        unstated.push("there is a move budget".to_owned());
    }
    unstated
}
