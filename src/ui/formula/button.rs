//! The way into the editor.

use yew::prelude::*;

use crate::agents::AgentSpec;
use crate::error::Result;
use crate::session::agent_edit::AgentEdit;
use crate::ui::widgets::{Button, Look};

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct EditAsFormulaProps {
    pub spec: AgentSpec,
    pub onedit: Callback<AgentEdit, Result<()>>,
    #[prop_or_default]
    pub onopen: Callback<()>,
}

/// A button that writes an agent out as a formula. There is none for an agent that cannot be one.
#[component]
pub(in crate::ui) fn EditAsFormula(props: &EditAsFormulaProps) -> Html {
    let formula = use_memo(props.spec.clone(), AgentSpec::as_formula);
    let Some(formula) = (*formula).clone() else { return Html::default() };
    let (onedit, onopen) = (props.onedit.clone(), props.onopen.clone());
    let onclick = move |()| {
        if onedit.emit(AgentEdit::Replace(formula.clone())).is_ok() {
            onopen.emit(());
        }
    };
    html! {
        <Button
            label={if props.spec.source().is_some() { "Edit the formula" } else { "Edit as a formula" }}
            help="See how it judges a board, and add a term of your own."
            look={Look::Quiet}
            class="edit-formula"
            {onclick}
        />
    }
}
