//! An agent's one-move search with every feature counted cell by cell: what the fast paths are measured against.

use std::time::Instant;

use crate::agents::eval::{Feature, Features, reference};
use crate::agents::{AgentSpec, heuristic, linear};
use crate::engine::{Game, Move, Rules};

pub(super) struct PlainScorer {
    /// The features that `score` reads.
    features: Vec<Feature>,
    score: Box<dyn Fn(&Features) -> f64>,
}

impl PlainScorer {
    /// There is one for the heuristic and for the linear agent.
    pub fn of(spec: &AgentSpec) -> Option<Self> {
        if spec.is(&heuristic::DESIGN) {
            let penalty = heuristic::Penalty::new(spec.settings());
            return Some(Self {
                // The default settings give the cover-up no weight, so the fast path does not count it either.
                features: vec![Feature::Lines, Feature::HeightSquares, Feature::CrevasseSquares],
                score: Box::new(move |counts| penalty.utility(counts[Feature::Lines].into(), counts)),
            });
        }
        let weights = spec.is(&linear::DESIGN).then(|| linear::weights(spec.settings()))?;
        let weighed = weights.nonzero();
        Some(Self {
            features: weighed.clone(),
            score: Box::new(move |counts| {
                weighed.iter().map(|&feature| weights[feature] * counts[feature]).sum::<f32>().into()
            }),
        })
    }

    pub fn decisions_per_second(&self, decisions: u64) -> f64 {
        let mut game = Game::new(Rules::RESEARCH, 0);
        let began = Instant::now();
        for decision in 0..decisions {
            if let Some(mv) = self.best_move(&game) {
                game.apply(mv);
            }
            if game.end().is_some() {
                game = Game::new(Rules::RESEARCH, decision);
            }
        }
        std::hint::black_box(game);
        decisions as f64 / began.elapsed().as_secs_f64()
    }

    fn best_move(&self, game: &Game) -> Option<Move> {
        let score = |mv: Move| {
            (self.score)(&reference::move_features(&game.board, mv.placement, game.rules.height, &self.features))
        };
        let scored = game.view().moves().into_iter().map(|mv| (score(mv), mv));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv)| mv)
    }
}
