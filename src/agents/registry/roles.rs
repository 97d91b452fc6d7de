//! Which agent plays which part, where nobody has chosen one.

use super::DESIGNS;
use crate::agents::appraisal::Appraisal;
use crate::agents::design::Design;
use crate::agents::spec::AgentSpec;
use crate::agents::{formula, heuristic, linear, network, pagerank, planner, substate};
use crate::engine::{Move, View};

/// The agents of the speed test, each with how many times the usual number of games it needs to fill the time.
pub const SPEED_TEST: [(&str, u64); 4] =
    [("linear:preset=dellacherie", 1), ("linear:preset=dt20", 1), ("linear:preset=champion", 1), ("heuristic", 200)];

/// The three designs as they meet in the opening round, each with its settings there.
pub const OPENING_SEATS: [(&Design, &str); 3] = [
    (&heuristic::DESIGN, heuristic::OPENING),
    (&pagerank::DESIGN, pagerank::OPENING),
    (&substate::DESIGN, substate::OPENING),
];

/// An agent to add to these: of a design that is not among them, if there is one.
pub fn newcomer(present: &[&AgentSpec]) -> AgentSpec {
    for design in DESIGNS {
        if !present.iter().any(|spec| spec.is(design)) {
            return AgentSpec::new(design);
        }
    }
    AgentSpec::new(DESIGNS[0])
}

/// Whom a person plays against.
pub fn opponent() -> AgentSpec {
    linear_preset(linear::Preset::Versus)
}

/// Whose habits a twin's are set beside.
pub fn champion() -> AgentSpec {
    linear_preset(linear::Preset::Champion)
}

/// Who gives a person hints.
pub fn hint() -> AgentSpec {
    AgentSpec::new(&planner::DESIGN)
}

/// Whose count of pieces is the par of a dig race.
pub fn par() -> AgentSpec {
    AgentSpec::new(&planner::DESIGN)
}

/// What the first move of a line gave up against the best, judged by the pieces in view. None if it is not legal.
pub fn appraise(view: &View<'_>, played: &[Move]) -> Option<Appraisal> {
    planner::appraise(view, played)
}

/// Who ranks the moves on a board that the command line inspects.
pub fn inspector() -> AgentSpec {
    AgentSpec::new(&linear::DESIGN)
}

/// What a visitor's own agent starts from.
pub fn own_agent() -> AgentSpec {
    AgentSpec::new(&formula::DESIGN)
}

/// Who plays a visitor's network.
pub fn network() -> AgentSpec {
    AgentSpec::new(&network::DESIGN)
}

/// Who is trained.
pub fn learner() -> AgentSpec {
    AgentSpec::new(&substate::DESIGN)
}

/// Yokota's own question: whether the cover-up term pays.
pub fn to_compare() -> Vec<AgentSpec> {
    let yokotas = AgentSpec::new(&heuristic::DESIGN);
    vec![yokotas.clone(), yokotas.with("v", 5.0).expect("a test makes the agent of every role")]
}

pub fn to_sweep() -> AgentSpec {
    AgentSpec::new(&heuristic::DESIGN)
}

/// Weights that were set by hand, and so leave the tuner something to gain.
pub fn to_tune() -> AgentSpec {
    linear_preset(linear::Preset::Dellacherie)
}

/// An agent that lasts too long to be played out.
pub fn to_estimate_lifetime() -> AgentSpec {
    linear_preset(linear::Preset::Dt20)
}

pub fn tournament() -> Vec<AgentSpec> {
    OPENING_SEATS.iter().map(|(design, _)| AgentSpec::new(design)).chain([opponent()]).collect()
}

fn linear_preset(preset: linear::Preset) -> AgentSpec {
    AgentSpec::new(&linear::DESIGN).choosing("preset", preset)
}
