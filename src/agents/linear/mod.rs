//! A weighted sum of features, with a beam search through the preview. It is the yardstick and the fallback.

mod beam;
mod config;
mod formula;
mod presets;

pub(crate) use presets::Preset;

use self::beam::{Beam, Line, Weights};
use self::config::Config;
use super::eval::{Evaluator, Features, move_features};
use super::search::{Supply, best_safe};
use super::{Agent, AgentSpec, Candidate, Choice, Design, Explanation, Insight, Settings, Tables, missing};
use crate::engine::{Rules, View};
use crate::error::Result;

pub(crate) const DESIGN: Design = Design {
    nickname: "Weighs features",
    legend: "The largest terms of the chosen move's score.",
    bases: &presets::BASES,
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

fn build(settings: &Settings, _: Tables) -> Result<Box<dyn Agent>> {
    Ok(Box::new(Linear::new(&Config::of(settings))))
}

/// The weight of each feature.
pub(crate) fn weights(settings: &Settings) -> Features {
    Config::of(settings).weights
}

pub(super) struct Linear {
    weights: Weights,
    lookahead: usize,
    hold: bool,
    /// For a decision that needs no search.
    evaluator: Evaluator,
    beam: Beam,
}

impl Linear {
    /// The default agent, for another to fall back on.
    pub fn fallback(hold: bool) -> Self {
        Self::new(&Config { hold, ..Config::of(AgentSpec::new(&DESIGN).settings()) })
    }

    /// The preset that lasts longest on a board of this height.
    pub fn longest_lived(rules: &Rules) -> Self {
        let preset = if rules.height <= 12 { Preset::Champion } else { Preset::Endurance };
        let spec = AgentSpec::new(&DESIGN).with("preset", f64::from(preset as u8)).expect("it is a preset");
        Self::new(&Config::of(spec.settings()))
    }

    fn new(config: &Config) -> Self {
        let weights = Weights { features: config.weights, attack: config.attack, burn: config.burn };
        Self {
            weights,
            lookahead: config.lookahead,
            hold: config.hold,
            evaluator: Evaluator::new(&config.weights),
            beam: Beam::new(weights, config.beam),
        }
    }

    /// Whether the decision is just the current piece's best move by its features.
    fn needs_no_search(&self, view: &View<'_>) -> bool {
        let looks_ahead = self.lookahead > 0 && !view.preview.is_empty();
        let may_hold = self.hold && view.alternative().is_some();
        !looks_ahead && !may_hold && !self.weights.values_clears()
    }

    /// A line's first move, with the terms of its last.
    fn candidate(&self, view: &View<'_>, line: &Line) -> Candidate {
        let weights = &self.weights;
        let weighed = weights.features.nonzero();
        let values = move_features(&line.from.board, line.last.placement, view.rules.height, &weighed);
        let mut terms = Vec::new();
        for feature in weighed {
            terms.push((feature.row().label, f64::from(weights.features[feature] * values[feature])));
        }
        let clear = weights.clear_terms(&line.from, line.last);
        if weights.attack != 0.0 {
            terms.push(("Attack", clear.attack.into()));
        }
        if weights.burn != 0.0 {
            terms.push(("Burn", clear.burn.into()));
        }
        if line.depth > 1 {
            terms.push(("Earlier moves", line.from.carried.into()));
        }
        Candidate { depth: line.depth, fatal: view.is_fatal(line.first()), ..Candidate::new(line.first(), terms) }
    }
}

impl Agent for Linear {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        if self.needs_no_search(view)
            && let Some((best, _)) = best_safe(&mut self.evaluator, view)
        {
            return Ok(Choice::own(best));
        }
        let supply = Supply::new(view, self.lookahead, self.hold);
        self.beam.search(view, &supply, None).map(Choice::own).ok_or_else(|| missing("a move"))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let supply = Supply::new(view, self.lookahead, self.hold);
        let mut best_lines = Vec::new();
        let Some(played) = self.beam.search(view, &supply, Some(&mut best_lines)) else {
            return Explanation::default();
        };
        let candidates = best_lines.iter().map(|line| self.candidate(view, line)).collect();
        let mut explanation = Explanation::ranked(candidates, played, Insight::default());
        let mut terms = explanation.candidates[0].terms.clone();
        terms.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        for (name, term) in terms.iter().take(4) {
            explanation.insight.fact(name, format!("{term:+.1}"));
        }
        explanation
    }
}
