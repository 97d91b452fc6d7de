//! Sam Sarjant's contoured sub-states: a learner that sees the board four columns at a time.

mod agent;
pub(super) mod brain;
mod config;
pub mod file;
pub(super) mod map;
mod reward;
mod skyline;
mod training;
mod windows;

pub use agent::Update;
pub use brain::{Brain, BrainKind, Learner, SPAN, WINDOWS};
pub use training::{Recipe, Trainer, training_game};

use self::agent::Substate;
use self::config::Config;
use super::{Agent, AgentSpec, Design, LearnedTable, ModelId, Models, Settings, missing};
use crate::error::Result;

/// The settings of its seat in the opening round.
pub const OPENING: &str =
    "learner=td,hold=on,training=150,alpha=0.02,holes=5,bumpiness=0.35,landing=0.25,fours=4,discount=0.95";
/// The tables that `scripts/train-brains` made, each with the settings that give it. They only save the wait.
pub(super) static BUILT_IN_TABLES: [(&str, &[u8]); 5] = [
    ("", include_bytes!("brains/table-3.brain")),
    ("range=2", include_bytes!("brains/table-2.brain")),
    ("learner=td", include_bytes!("brains/td-3.brain")),
    ("learner=td,range=2", include_bytes!("brains/td-2.brain")),
    (OPENING, include_bytes!("brains/opening.brain")),
];

/// Tuned for the score race.
const STRONGEST: &str =
    "learner=td,hold=on,training=400,alpha=0.005,holes=6,bumpiness=0.4,landing=0.3,fours=2.5,discount=0.95";

pub const DESIGN: Design = Design {
    nickname: "Self-taught",
    legend: "Each bar is a window of four columns: red if it is ignored. The box is the one that holds its move.",
    presets: &[
        ("Table learner", ""),
        ("Sarjant's own design", "cull=4,overlap=best,discount=0"),
        ("6,000 values", "range=2"),
        ("TD learner", "learner=td"),
        ("Opening seat", OPENING),
        ("Best in a race", STRONGEST),
    ],
    strongest: Some(STRONGEST),
    needs: |settings| vec![ModelId::Learned(Recipe::of(&Config::of(settings)))],
    learned_table,
    ..Design::new("substate", "Sub-state", "Sarjant: learn from small contours", Config::params, build)
};

fn build(settings: &Settings, models: Models) -> Result<Box<dyn Agent>> {
    let table = models.learned.ok_or_else(|| missing("the learned table"))?;
    Ok(Box::new(Substate::new(&Config::of(settings), table.brain().clone())))
}

fn learned_table(agent: &dyn Agent) -> Option<LearnedTable> {
    let substate = (agent as &dyn std::any::Any).downcast_ref::<Substate>()?;
    Some(substate.brain().clone().into())
}

/// The recipe of `substate:learner=td`.
pub(super) fn td_recipe() -> Recipe {
    let spec = AgentSpec::new(&DESIGN).choosing("learner", Learner::Td);
    Recipe::of(&Config::of(spec.settings()))
}
