//! How like its original a twin is, and what that shows of their play, in words.

use serde::{Deserialize, Serialize};

use crate::agents::linear::imitation::Habit;
use crate::text::grouped;

/// With fewer, the share that is predicted may be off by more than 15 in 100.
const ENOUGH_MOVES: usize = 200;
/// A habit with a smaller share hardly decides a move.
const SMALL_SHARE: f64 = 0.04;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Likeness {
    pub moves: usize,
    /// Of those, the ones that were left out of the fit.
    pub tested: usize,
    /// Of those, the ones that the twin would play too.
    pub predicted: usize,
    pub habits: Vec<HabitShares>,
}

/// A habit's share in the twin's choices, and in the champion's on the same boards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HabitShares {
    pub habit: Habit,
    pub own: f64,
    pub champion: f64,
}

impl Likeness {
    pub fn agreement(&self) -> f64 {
        self.predicted as f64 / self.tested.max(1) as f64
    }

    pub fn sentence(&self) -> String {
        format!(
            "It predicts {:.0}% of your moves: {} of the {} that were left out when it learned from {} others.",
            100.0 * self.agreement(),
            self.predicted,
            self.tested,
            grouped(self.moves.saturating_sub(self.tested) as f64, 0)
        )
    }

    /// Those that matter to one of the two. Whoever avoids bumps lands low already, and so needs no weight for that.
    pub fn telling_habits(&self) -> impl Iterator<Item = &HabitShares> {
        self.habits.iter().filter(|shares| [shares.own, shares.champion].map(Stance::of) != [Stance::Ignores; 2])
    }

    pub fn caution(&self) -> Option<String> {
        let is_unsure = self.moves < ENOUGH_MOVES;
        is_unsure.then(|| {
            format!("{} moves are too few to be sure of you. It gets better from {ENOUGH_MOVES} on.", self.moves)
        })
    }
}

impl HabitShares {
    pub fn sentence(&self) -> String {
        let subject = self.habit.subject();
        let comparison = match (Stance::of(self.own), Stance::of(self.champion)) {
            (Stance::Minds, Stance::Minds) => {
                let ratio = against_the_rest(self.own) / against_the_rest(self.champion);
                return format!("You mind {subject} {} the champion does.", in_words(ratio));
            }
            (own, champion) if own == champion => "and so does the champion",
            (_, Stance::Minds) => "but the champion shuns them",
            (_, Stance::Ignores) => "but the champion hardly cares",
            (_, Stance::Seeks) => "but the champion goes for them",
        };
        let verb = match Stance::of(self.own) {
            Stance::Minds => "shun",
            Stance::Ignores => "give little thought to",
            Stance::Seeks => "go for",
        };
        format!("You {verb} {subject}, {comparison}.")
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stance {
    Minds,
    Ignores,
    Seeks,
}

impl Stance {
    fn of(share: f64) -> Self {
        match share {
            SMALL_SHARE.. => Self::Minds,
            _ if share > -SMALL_SHARE => Self::Ignores,
            _ => Self::Seeks,
        }
    }
}

/// A share as a multiple of all the others, which halves when its weight does.
fn against_the_rest(share: f64) -> f64 {
    share / (1.0 - share).max(SMALL_SHARE)
}

fn in_words(ratio: f64) -> &'static str {
    match ratio {
        ..0.29 => "far less than",
        ..0.41 => "a third as much as",
        ..0.62 => "half as much as",
        ..0.85 => "a little less than",
        ..1.18 => "about as much as",
        ..1.7 => "a little more than",
        ..2.5 => "twice as much as",
        ..3.5 => "three times as much as",
        _ => "far more than",
    }
}
