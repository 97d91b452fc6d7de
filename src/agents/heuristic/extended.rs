//! The heuristic with greed or hold, neither of which Yokota's has.

use super::config::Config;
use super::greed::{self, GreedScorer};
use super::penalty::Penalty;
use crate::agents::beam::{Beam, Line, Reach, Trace};
use crate::agents::path::Total;
use crate::agents::{Agent, Choice, Explanation, Mark, Tone, missing};
use crate::engine::{View, WIDTH};
use crate::error::Result;

pub(super) struct Extended {
    penalty: Penalty,
    greed: f32,
    search: Beam<GreedScorer>,
}

impl Extended {
    pub fn new(config: &Config, penalty: Penalty) -> Self {
        let reach = Reach { lookahead: config.depth - 1, width: greed::BEAM_WIDTH, hold: config.hold };
        Self { penalty, greed: config.greed as f32, search: Beam::new(reach, GreedScorer::new(config)) }
    }

    /// Yokota's terms as they are without greed, and then all that greed changes.
    fn terms(&self, view: &View<'_>, line: &Line) -> Vec<(&'static str, f64)> {
        let end = line.from.after(line.last);
        let mut terms = vec![("Lines", f64::from(end.total(Total::Lines)))];
        terms.extend(self.penalty.costs(&end.board, view.rules.height));
        if self.greed > 0.0 {
            let without_greed: f64 = terms.iter().map(|(_, term)| term).sum();
            terms.push(("Greed", f64::from(line.score) - without_greed));
        }
        terms
    }
}

impl Agent for Extended {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        self.search.run(view, None).map(|best| Choice::own(best.first)).ok_or_else(|| missing("a move"))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let mut trace = Trace::default();
        let Some(best) = self.search.run(view, Some(&mut trace)) else { return Explanation::default() };
        let candidates = trace.candidates(view, |line| self.terms(view, line));

        let mut insight = self.penalty.insight(view.board, view.rules.height);
        let eagerness = greed::eagerness(self.greed, view.board, 0.0, view.rules.height);
        if self.greed > 0.0 {
            insight.fact("Waiting for four", format!("{:.0}%", 100.0 * eagerness));
        }
        for mark in &mut insight.marks {
            if let Mark::Area { left, tone: tone @ Tone::Warning, .. } = mark
                && *left == (WIDTH - 1) as f32
                && eagerness > 0.0
            {
                *tone = Tone::Good;
            }
        }
        Explanation::ranked(candidates, best.first, insight)
    }
}
