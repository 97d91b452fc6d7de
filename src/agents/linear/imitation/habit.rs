//! What an agent minds. Its own sliders cannot be set beside another's, since many features say much the same: one
//! agent shuns holes by `holes`, and the next by `rows_with_holes`. So each is boiled down to the same few weights.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::logit::{self, Decision};
use super::options::{best_lines, measure};
use super::term::Term;
use super::turn::Turn;
use crate::agents::AgentSpec;
use crate::agents::beam::{Beam, Reach};
use crate::agents::eval::Feature;
use crate::agents::linear::config::Config;
use crate::agents::linear::scorer::LinearScorer;
use crate::agents::search::first_best;

/// How large each of those weights is expected to be.
const SPREAD: f64 = 2.0;

/// Something that a player may mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Holes,
    Height,
    Bumps,
    Wells,
}

impl Habit {
    /// What is minded, within a sentence.
    pub fn subject(self) -> &'static str {
        match self {
            Self::Holes => "holes",
            Self::Height => "high landings",
            Self::Bumps => "bumps",
            Self::Wells => "deep gaps",
        }
    }

    fn term(self) -> Term {
        Term::Feature(match self {
            Self::Holes => Feature::Holes,
            Self::Height => Feature::Landing,
            Self::Bumps => Feature::Bumpiness,
            Self::Wells => Feature::WellRuns,
        })
    }
}

/// For each [`Habit`], its share in a linear agent's choices on these boards. It is negative for what the agent seeks.
pub fn attention(agent: &AgentSpec, turns: &[Turn]) -> Vec<f64> {
    let terms: Vec<Term> = Habit::VARIANTS.iter().map(|habit| habit.term()).collect();
    let mut beam = Beam::new(Reach::ONE_PIECE, LinearScorer::new(&Config::of(agent.settings())));
    let mut decisions = Vec::new();
    for turn in turns {
        let view = turn.game.view();
        let lines = best_lines(&mut beam, &view);
        if let Some((chosen, _)) = first_best(lines.iter().map(|line| line.score)) {
            decisions
                .push(Decision { options: lines.iter().map(|line| measure(line, &view, &terms)).collect(), chosen });
        }
    }
    let spreads = vec![SPREAD; terms.len()];
    let weights = logit::fit(&decisions, &spreads, vec![0.0; terms.len()]);

    // A weight counts for as much as its term differs between the moves on offer.
    let sways: Vec<f64> = (0..terms.len()).map(|term| -weights[term] * total_difference(&decisions, term)).collect();
    let total = sways.iter().map(|sway| sway.abs()).sum::<f64>().max(f64::EPSILON);
    sways.iter().map(|sway| sway / total).collect()
}

/// How far a term of all options lies from that of the chosen ones.
fn total_difference(decisions: &[Decision], term: usize) -> f64 {
    let mut total = 0.0;
    for Decision { options, chosen } in decisions {
        total += options.iter().map(|option| (option[term] - options[*chosen][term]).abs()).sum::<f64>();
    }
    total
}
