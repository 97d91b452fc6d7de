//! The field in which a class's entrants are pasted.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::formats::roster;
use crate::session::lab::{FormField, LabAction};
use crate::session::wording::{counted, with_quotes};
use crate::ui::shell::use_session;

const EXAMPLE: &str = "Ada: heuristic:v=5\nGrace: her link from More › Copy link";

#[derive(PartialEq, Properties)]
pub(super) struct RosterProps {
    pub label: AttrValue,
    pub help: AttrValue,
}

#[component]
pub(super) fn RosterField(props: &RosterProps) -> Html {
    let session = use_session();
    let text = session.app().lab().form().field(FormField::Roster).to_owned();
    let read = use_memo(text.clone(), |text| roster::parse(text));
    let oninput = session.callback(|event: InputEvent| {
        LabAction::SetField(FormField::Roster, event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    // A pasted link leaves the field scrolled far from the names.
    let onblur = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().set_scroll_left(0);
    let summary = match &*read {
        Err(error) => html! { <p class="refusal">{ with_quotes(&error.to_string()) }</p> },
        Ok(roster) => html! {
            <>
                <b>
                    { counted(roster.entrants.len() as u64, "entrant") }
                    if !roster.bad_lines.is_empty() {
                        { format!(", and {} left out:", counted(roster.bad_lines.len() as u64, "line")) }
                    }
                </b>
                <ul>
                    for line in &roster.bad_lines {
                        <li>{ with_quotes(&line.to_string()) }</li>
                    }
                </ul>
            </>
        },
    };
    html! {
        <div class="roster">
            <textarea aria-label={&props.label} rows="8" placeholder={EXAMPLE} spellcheck="false" value={text} {oninput} {onblur} />
            <small>{ &props.help }</small>
            <div role="status" data-testid="roster">{ summary }</div>
        </div>
    }
}

/// Stands in the place of the results until there are some.
pub(super) fn class_steps() -> Html {
    html! {
        <section class="card stack class-steps">
            <h2>{ "Each pupil" }</h2>
            <ol>
                <li>{ "In the Arena, tap an agent’s name. Move its sliders, or press “Edit as a formula”." }</li>
                <li>{ "Press “More”, then “Copy link” near the end of that panel. The link from “Share” holds every seat, so it will not do." }</li>
                <li>{ "Hand in your name and that link." }</li>
            </ol>
            <h2>{ "The teacher" }</h2>
            <p>{ "Paste a line for each pupil, with the name and then the link, and press Run. Results appear here as the games arrive." }</p>
        </section>
    }
}
