//! The linear agent's score, for the plain search.

use super::plain_scorer::PlainScorer;
use crate::agents::AgentSpec;
use crate::agents::linear::{DESIGN, weights};

pub(super) fn plain_scorer(spec: &AgentSpec) -> Option<PlainScorer> {
    let weights = spec.is(&DESIGN).then(|| weights(spec.settings()))?;
    let weighed = weights.nonzero();
    Some(PlainScorer {
        features: weighed.clone(),
        score: Box::new(move |counts| {
            weighed.iter().map(|&feature| weights[feature] * counts[feature]).sum::<f32>().into()
        }),
    })
}
