//! Undo and Redo.

use yew::prelude::*;

use super::button::Button;
use crate::session::history::{Direction, NextSteps};

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct UndoButtonsProps {
    pub steps: NextSteps,
    pub onstep: Callback<Direction>,
    /// Where room is short, a button shows only while it has something to do.
    #[prop_or_default]
    pub hides_idle: bool,
}

/// Each names the change that it would make.
#[component]
pub(in crate::ui) fn UndoButtons(props: &UndoButtonsProps) -> Html {
    let button = |label: &'static str, step: &Option<String>, direction: Direction| {
        html! {
            if step.is_some() || !props.hides_idle {
                <Button
                    {label}
                    help={step.as_ref().map_or(format!("There is nothing to {}.", label.to_lowercase()), |step| format!("{label} {step}."))}
                    class="undo"
                    disabled={step.is_none()}
                    onclick={props.onstep.reform(move |()| direction)}
                />
            }
        }
    };
    html! { <>{ button("Undo", &props.steps.undo, Direction::Undo) }{ button("Redo", &props.steps.redo, Direction::Redo) }</> }
}

/// The buttons in a bar that stays in view, with the change in words.
#[component]
pub(in crate::ui) fn UndoBar(props: &UndoButtonsProps) -> Html {
    let offer = match &props.steps {
        NextSteps { undo: Some(change), .. } => format!("You can undo {change}."),
        NextSteps { redo: Some(change), .. } => format!("You can redo {change}."),
        _ => return Html::default(),
    };
    html! {
        <div class="row note-bar undo-bar">
            <p role="status">{ offer }</p>
            <UndoButtons steps={props.steps.clone()} onstep={&props.onstep} />
        </div>
    }
}
