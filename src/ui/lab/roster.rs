//! The field in which a class's entrants are pasted.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::formats::roster;
use crate::session::lab::{FormField, LabAction};
use crate::session::wording::counted;
use crate::ui::shell::use_session;

const EXAMPLE: &str = "Ada: heuristic:v=5\nGrace: a link from “Copy link”";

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
        Err(error) => html! { <p class="refusal">{ error.to_string() }</p> },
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
                        <li>{ line.to_string() }</li>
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
