//! Every name of a language, each with a small picture of what it counts.

use yew::prelude::*;

use crate::agents::Design;
use crate::agents::source::{Picture, ReferenceEntry};
use crate::engine::WIDTH;
use crate::session::wording::with_quotes;
use crate::ui::widgets::{Button, Diagram, Fold};

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct ReferenceProps {
    pub design: &'static Design,
}

#[component]
pub(in crate::ui) fn Reference(props: &ReferenceProps) -> Html {
    html! {
        <Fold label="Reference" help="Every name that a formula may use.">
            <Entries design={props.design} />
        </Fold>
    }
}

#[component]
fn Entries(props: &ReferenceProps) -> Html {
    let entries =
        use_memo(props.design, |design| design.language.map_or(Vec::new(), |language| (language.reference)()));
    let chosen = use_state_eq(|| 0);
    let mut groups = Vec::new();
    for entry in entries.iter() {
        if !groups.contains(&entry.group) {
            groups.push(entry.group);
        }
    }
    let tab = |(index, &group): (usize, &&'static str)| {
        let is_chosen = index == *chosen;
        let chosen = chosen.clone();
        html! { <Button label={group} help="Show these names." pressed={is_chosen} onclick={move |()| chosen.set(index)} /> }
    };
    html! {
        <div class="reference stack" data-testid="reference">
            <p class="muted">
                <code>{ "w = 4 [0, 10]" }</code>{ " makes a slider and " }<code>{ "gaps = cells(hole)" }</code>
                { " a term. The agent plays the move with the highest " }<code>{ "score" }</code>
                { ". Ctrl+Space lists the names that fit where you are typing." }
            </p>
            <div class="tabs">{ for groups.iter().enumerate().map(tab) }</div>
            <ul class="item-list">{ for entries.iter().filter(|entry| entry.group == groups[*chosen]).map(entry) }</ul>
        </div>
    }
}

fn entry(entry: &ReferenceEntry) -> Html {
    let Picture { rows, board, piece, marks } = &entry.picture;
    let diagram = Diagram::ruled(WIDTH, *rows).stack(board).piece(*piece).marks(marks);
    html! {
        <li key={entry.name}>
            { diagram.draw(&format!("A board that shows {}", entry.name)) }
            <div>
                <b>{ entry.name }</b>
                <small>{ with_quotes(entry.help) }</small>
                if let Some(value) = entry.value {
                    <code>{ format!("{} is {} here", entry.example, (value * 100.0).round() / 100.0) }</code>
                }
            </div>
        </li>
    }
}
