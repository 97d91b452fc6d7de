//! All that a visitor can do in the lab.

use super::kind::{FormField, Kind};
use crate::engine::Rules;
use crate::session::agent_edit::AgentEdit;
use crate::session::history::Direction;

#[derive(Clone, Debug)]
pub enum LabAction {
    Show(Kind),
    SetField(FormField, String),
    SetRules(Rules),
    /// These name an agent of the form by its id.
    EditAgent(u32, AgentEdit),
    RemoveAgent(u32),
    AddAgent,
    /// Files of pieces, by name and contents. None goes back to seeded games.
    UseSequences(Vec<(String, Vec<u8>)>),
    History(Direction),

    Run,
    Cancel,

    /// Choose a row of the result, for the actions below.
    Choose(usize),
    ApplyInArena,
    /// `lineup` picks the opponent in a tournament. `game` is as the visitor typed it, counted from 0.
    Watch {
        lineup: usize,
        game: String,
    },
    CompareWithStart,
}
