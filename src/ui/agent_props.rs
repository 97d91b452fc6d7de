//! What an agent's controls are given: the agent, and where to send its edits.

use yew::prelude::*;

use crate::agents::AgentSpec;
use crate::error::Result;
use crate::session::agent_edit::AgentEdit;

#[derive(Clone, PartialEq, Properties)]
pub(super) struct AgentProps {
    pub spec: AgentSpec,
    pub onedit: Callback<AgentEdit, Result<()>>,
    /// That of its formula's editor, if one is on show.
    #[prop_or_default]
    pub place: Option<AttrValue>,
}

/// For controls whose every choice is allowed.
pub(super) fn always(onedit: &Callback<AgentEdit, Result<()>>) -> Callback<AgentEdit> {
    let onedit = onedit.clone();
    Callback::from(move |edit| drop(onedit.emit(edit)))
}
