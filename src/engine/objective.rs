//! The one definition of which of two games is better. Places, comparisons, sweeps, tuning and forecasts all use it.
//!
//! No game is ever better for having been lost sooner.

use std::cmp::Ordering;

use super::{End, Measure, Outcome, Rules};

/// Stands in for the limit of pieces where there is none. No dig race or battle lasts so long.
const MAX_LIMIT: u64 = 1_000_000_000;

/// How games are ranked. `limit` is each game's limit of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The most of a measure.
    Most(Measure),
    /// Finishing comes first. Those that finish are ranked by the fewest pieces, or by the most of another measure.
    Dig { measure: Measure, limit: u64 },
    /// Standing at the end comes first, and then attack. Those that fell are ranked by how long they lasted.
    Battle { limit: u64 },
}

/// What one game is worth under an objective.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    pub value: u64,
    /// The value is a length and the game is not lost, so nobody knows how much more it would have come to.
    pub is_bound: bool,
}

impl Objective {
    /// For games that are played alone under these rules.
    pub fn new(measure: Measure, rules: Rules, limit: u64) -> Self {
        if rules.dig > 0 { Self::Dig { measure, limit } } else { Self::Most(measure) }
    }

    /// What a merit's value counts. A battle's orders its players, but is no figure to show.
    pub fn measure(self) -> Measure {
        match self {
            Self::Most(measure) | Self::Dig { measure, .. } => measure,
            Self::Battle { .. } => Measure::Pieces,
        }
    }

    pub fn is_fewer_better(self) -> bool {
        matches!(self, Self::Dig { measure: Measure::Pieces, .. })
    }

    /// Whether it asks how long a game lasts, so that games must end to be told apart.
    pub fn is_length(self) -> bool {
        matches!(self, Self::Most(measure) if measure.is_length())
    }

    /// What a dig race that is not finished is worth, with so many rows left.
    pub fn unfinished_value(self, rows_left: u32) -> u64 {
        match self {
            Self::Dig { measure: Measure::Pieces, limit } => limit.min(MAX_LIMIT) + u64::from(rows_left),
            _ => 0,
        }
    }

    pub fn merit(self, game: impl Into<Outcome>) -> Merit {
        let game = game.into();
        let value = match self {
            Self::Most(measure) => measure.count(game),
            Self::Dig { measure, .. } if game.end == Some(End::Cleared) => measure.count(game),
            Self::Dig { .. } => self.unfinished_value(game.rows_left),
            Self::Battle { .. } if game.is_lost() => game.pieces,
            Self::Battle { limit } => limit.min(MAX_LIMIT) + 1 + game.attack,
        };
        // While games are in play, lines rank them. Pieces would only show who moves faster.
        let is_lines_so_far = self == Self::Most(Measure::Lines) && game.end.is_none();
        Merit { value, is_bound: self.is_length() && !game.is_lost() && !is_lines_so_far }
    }

    /// How far the first game is ahead of the second, in the measure's unit. It is negative if it is behind.
    ///
    /// A bound is ahead of any game that was lost, and two bounds tie.
    pub fn lead(self, first: Merit, second: Merit) -> f64 {
        let difference = first.value as f64 - second.value as f64;
        match (first.is_bound, second.is_bound) {
            (true, true) => 0.0,
            (true, false) => difference.max(1.0),
            (false, true) => difference.min(-1.0),
            (false, false) if self.is_fewer_better() => 0.0 - difference,
            (false, false) => difference,
        }
    }

    /// `Greater` if the first game is the better.
    pub fn order(self, first: Merit, second: Merit) -> Ordering {
        self.lead(first, second).total_cmp(&0.0)
    }

    /// Each game's place, from 1. Equals share a place.
    pub fn places(self, merits: &[Merit]) -> Vec<usize> {
        let ahead_of = |own: Merit| merits.iter().filter(|&&other| self.order(other, own).is_gt()).count();
        merits.iter().map(|&own| 1 + ahead_of(own)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(pieces: u64, rows_left: u32, end: End) -> Outcome {
        Outcome { lines: pieces / 3, pieces, score: 10 * pieces, attack: 0, rows_left, end: Some(end) }
    }

    fn places(objective: Objective, games: &[Outcome]) -> Vec<usize> {
        objective.places(&games.iter().map(|&game| objective.merit(game)).collect::<Vec<_>>())
    }

    #[test]
    fn an_unfinished_dig_is_behind_every_finished_one_and_dying_sooner_gains_nothing() {
        let games = [
            game(30, 0, End::Cleared),
            game(200, 0, End::Cleared),
            game(200, 1, End::Capped),
            game(11, 18, End::ToppedOut),
            game(90, 18, End::ToppedOut),
        ];
        for limit in [200, u64::MAX] {
            assert_eq!(places(Objective::Dig { measure: Measure::Pieces, limit }, &games), [1, 2, 3, 4, 4]);
        }
        assert_eq!(places(Objective::Dig { measure: Measure::Score, limit: 200 }, &games), [2, 1, 3, 3, 3]);
    }

    #[test]
    fn games_that_are_stopped_alive_tie_and_are_ahead_of_one_lost_on_its_last_piece() {
        let games = [game(100, 0, End::Capped), game(90, 0, End::OutOfPieces), game(100, 0, End::ToppedOut)];
        for measure in [Measure::Lines, Measure::Pieces] {
            assert_eq!(places(Objective::Most(measure), &games), [1, 1, 3]);
        }
    }

    #[test]
    fn in_a_battle_standing_comes_before_attack() {
        let fallen = Outcome { attack: 50, ..game(100, 0, End::ToppedOut) };
        let games = [fallen, game(100, 0, End::Capped), Outcome { attack: 1, ..game(100, 0, End::Capped) }];
        assert_eq!(places(Objective::Battle { limit: 100 }, &games), [3, 2, 1]);
    }
}
