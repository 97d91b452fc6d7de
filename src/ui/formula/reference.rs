//! Every name of a language, each with a small picture of what it counts.

use yew::prelude::*;

use crate::agents::source::{Picture, ReferenceEntry};
use crate::agents::{Design, Mark, Tone};
use crate::engine::WIDTH;
use crate::session::wording::with_quotes;
use crate::ui::widgets::{Button, Fold};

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
    html! {
        <li key={entry.name}>
            { picture(&entry.picture, entry.name) }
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

/// One unit is a cell. A board counts its rows upwards, and a drawing downwards.
fn picture(picture: &Picture, name: &str) -> Html {
    let rows = f32::from(picture.rows);
    let area = |class: &'static str, left: f32, bottom: f32, width: f32, height: f32| {
        let top = rows - bottom - height;
        html! { <rect {class} x={left.to_string()} y={top.to_string()} width={width.to_string()} height={height.to_string()} /> }
    };
    let cell = |class, (x, y): (i8, i8)| area(class, x.into(), y.into(), 1.0, 1.0);
    let mut shapes = Vec::new();
    for x in 0..WIDTH as i8 {
        let filled = (0..picture.rows as i8).filter(|&y| picture.board.is_filled(x, y));
        shapes.extend(filled.map(|y| cell("cell", (x, y))));
    }
    shapes.extend(picture.piece.iter().flat_map(|piece| piece.cells()).map(|at| cell("cell piece", at)));
    for mark in &picture.marks {
        shapes.push(match mark {
            Mark::Area { left, bottom, width, height, tone } => {
                area(tone_class(*tone), *left, *bottom, *width, *height)
            }
            Mark::Label { x, y, text, .. } => {
                html! { <text x={x.to_string()} y={(rows - y).to_string()}>{ text }</text> }
            }
            Mark::Contour(heights) => {
                let corners = heights
                    .iter()
                    .enumerate()
                    .map(|(x, &height)| format!("{x},{0} {1},{0}", rows - f32::from(height), x + 1));
                html! { <polyline points={corners.collect::<Vec<_>>().join(" ")} /> }
            }
        });
    }
    html! { <svg viewBox={format!("0 0 {WIDTH} {rows}")} role="img" aria-label={format!("A board that shows {name}")}>{ for shapes }</svg> }
}

fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "area good",
        Tone::Bad => "area worse",
        Tone::Plain | Tone::Warning | Tone::Muted => "area warn",
    }
}
