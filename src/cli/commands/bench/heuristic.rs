//! The heuristic agent's score, for the plain search.

use super::plain_scorer::PlainScorer;
use crate::agents::AgentSpec;
use crate::agents::eval::Feature;
use crate::agents::heuristic::{DESIGN, Penalty};

pub(super) fn plain_scorer(spec: &AgentSpec) -> Option<PlainScorer> {
    let penalty = spec.is(&DESIGN).then(|| Penalty::new(spec.settings()))?;
    Some(PlainScorer {
        // The usual settings give the cover-up no weight, so the fast path does not count it either.
        features: vec![Feature::Lines, Feature::HeightSquares, Feature::CrevasseSquares],
        score: Box::new(move |counts| penalty.utility(counts[Feature::Lines].into(), counts)),
    })
}
