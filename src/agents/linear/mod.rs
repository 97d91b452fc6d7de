//! A weighted sum of features, with a beam search through the preview. It is the yardstick and the fallback.

mod config;
mod formula;
pub mod imitation;
mod presets;
mod scorer;

pub use presets::Preset;

use self::config::Config;
use self::scorer::LinearScorer;
use super::beam::{Beam, Trace};
use super::eval::{Evaluator, Features};
use super::search::best_safe;
use super::{Agent, AgentSpec, Choice, Design, Explanation, Insight, Models, Settings, missing};
use crate::engine::{Rules, View};
use crate::error::Result;

pub const DESIGN: Design = Design {
    nickname: "Weighs features",
    legend: "The largest terms of the chosen move's score.",
    presets: &[
        ("Dellacherie", "preset=dellacherie"),
        ("BCTS", "preset=bcts"),
        ("DT-10", "preset=dt10"),
        ("DT-20", ""),
        ("Champion", "preset=champion"),
        ("Versus", "preset=versus"),
        ("Endurance", "preset=endurance"),
    ],
    strongest: Some("preset=versus"),
    as_formula: formula::translate,
    ..Design::new("linear", "Linear", "Dellacherie and others: a weighted sum", Config::params, build)
};

fn build(settings: &Settings, _: Models) -> Result<Box<dyn Agent>> {
    Ok(Box::new(Linear::new(&Config::of(settings))))
}

/// The weight of each feature.
pub fn weights(settings: &Settings) -> Features {
    Config::of(settings).weights
}

pub(super) struct Linear {
    /// For a decision that needs no search.
    evaluator: Evaluator,
    beam: Beam<LinearScorer>,
}

impl Linear {
    /// The default agent, for another to fall back on.
    pub fn fallback(hold: bool) -> Self {
        Self::new(&Config { hold, ..Config::of(AgentSpec::new(&DESIGN).settings()) })
    }

    /// The preset that lasts longest on a board of this height.
    pub fn longest_lived(rules: &Rules) -> Self {
        let preset = if rules.height <= 12 { Preset::Champion } else { Preset::Endurance };
        let spec = AgentSpec::new(&DESIGN).choosing("preset", preset);
        Self::new(&Config::of(spec.settings()))
    }

    fn new(config: &Config) -> Self {
        Self { evaluator: Evaluator::new(&config.weights), beam: Beam::new(config.reach(), LinearScorer::new(config)) }
    }
}

impl Agent for Linear {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        let needs_search = self.beam.reach.needs_search(view) || self.beam.scorer.values_clears();
        if !needs_search && let Some((best, _)) = best_safe(&mut self.evaluator, view) {
            return Ok(Choice::own(best));
        }
        self.beam.run(view, None).map(|best| Choice::own(best.first)).ok_or_else(|| missing("a move"))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let mut trace = Trace::default();
        let Some(best) = self.beam.run(view, Some(&mut trace)) else { return Explanation::default() };
        let candidates = trace.candidates(view, |line| self.beam.scorer.explain(view.rules, line));
        let mut explanation = Explanation::ranked(candidates, best.first, Insight::default());
        let mut terms = explanation.candidates[0].terms.clone();
        terms.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        for (name, term) in terms.iter().take(4) {
            explanation.insight.fact(name, format!("{term:+.1}"));
        }
        explanation
    }
}
