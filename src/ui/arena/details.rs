//! Below the first screen: the round in figures, and room for pictures of what the agents know.

use yew::prelude::*;

use crate::agents::{Design, TablePicture};
use crate::session::arena::{Arena, ArenaAction, Badge, LineupEntry, table_picture_label};
use crate::session::workers::Client;
use crate::ui::browser;
use crate::ui::shell::{Session, use_actions, use_selector};
use crate::ui::widgets::{Button, Marker, SheetTable, TablePictureView};

/// What is said of a seat's agent.
#[derive(PartialEq)]
struct Portrait {
    badge: Badge,
    design: &'static Design,
    /// The name of its table's picture, and a line of help.
    label: Option<(&'static str, &'static str)>,
    is_open: bool,
    table_picture: Option<TablePicture>,
    error: Option<String>,
}

impl Portrait {
    fn of(arena: &Arena, entry: &LineupEntry) -> Self {
        let (spec, open) = (entry.agent.spec(), arena.table_picture(entry.id));
        Self {
            badge: arena.badge(entry),
            design: spec.design,
            label: table_picture_label(spec),
            is_open: open.is_some(),
            table_picture: open.and_then(|open| open.table_picture().cloned()),
            error: open.and_then(|open| open.error()).map(ToString::to_string),
        }
    }
}

#[component]
pub(super) fn Details() -> Html {
    let session = use_actions();
    let portraits = use_selector(|app| {
        let arena = app.arena().shown();
        arena.entries().iter().map(|entry| Portrait::of(arena, entry)).collect::<Vec<_>>()
    });
    html! {
        <div class="card-grid">
            <RoundFigures />
            <section class="card stack">
                <h2>{ "How they think" }</h2>
                <ul class="item-list">{ for portraits.iter().map(|portrait| introduce(&session, portrait)) }</ul>
                <p><a href="#/learn">{ "Learn how they work, from the beginning" }</a></p>
            </section>
            { for portraits.iter().filter_map(|portrait| table_picture(&session, portrait)) }
        </div>
    }
}

#[component]
fn RoundFigures() -> Html {
    let session = use_actions();
    let standings = use_selector(|app| app.arena().shown().round().standings());
    let rules = *use_selector(|app| app.arena().shown().setup().rules);
    let seats = *use_selector(|app| app.arena().shown().entries().len());
    html! {
        <section class="card stack">
            <h2>{ if standings.is_final { "The result in figures" } else { "The round in figures" } }</h2>
            <SheetTable label="The round in figures" sheet={standings.sheet()} />
            <p class="muted">{ format!("Rules: {rules}. One round proves little.") }</p>
            <div class="row">
                <Button
                    label="Hold a tournament"
                    help="Play these seats against each other on many seeds, in the lab."
                    disabled={seats < 2}
                    onclick={session.sender(ArenaAction::HoldTournament)}
                />
                <Button
                    label="Replay the round"
                    help="Scrub through every board, or save the round as a file."
                    onclick={session.sender(ArenaAction::Replay(standings.seats.iter().map(|seat| seat.badge.id).collect()))}
                />
            </div>
        </section>
    }
}

fn introduce(session: &Session, portrait: &Portrait) -> Html {
    let (id, badge) = (portrait.badge.id, &portrait.badge);
    let toggle = session.callback(move |()| {
        browser::reveal(format!("#table-picture-{}", id.0));
        ArenaAction::ToggleTablePicture(id)
    });
    html! {
        <li key={id.0}>
            <div>
                <b><Marker colour={badge.colour} />{ &badge.name }</b>
                <small>{ portrait.design.summary }</small>
            </div>
            if let Some((label, help)) = portrait.label {
                <Button
                    label={format!("{} the {}", if portrait.is_open { "Hide" } else { "Show" }, label.to_lowercase())}
                    {help}
                    onclick={toggle}
                />
            }
        </li>
    }
}

fn table_picture(session: &Session, portrait: &Portrait) -> Option<Html> {
    let (seat, badge) = (portrait.badge.id, &portrait.badge);
    let (title, _) = portrait.label.filter(|_| portrait.is_open)?;
    let onchoose =
        session.callback(move |(selector, option)| ArenaAction::ChooseInTablePicture { seat, selector, option });
    Some(html! {
        <section key={seat.0} id={format!("table-picture-{}", seat.0)} class="card stack" data-testid="table-picture">
            <h2><Marker colour={badge.colour} />{ format!("{}: {title}", badge.name) }</h2>
            if let Some(table_picture) = &portrait.table_picture {
                <TablePictureView table_picture={table_picture.clone()} {onchoose} />
            } else if let Some(error) = &portrait.error {
                <p class="refusal">{ error }</p>
            } else {
                <p class="muted">{ "Waiting for the table…" }</p>
            }
        </section>
    })
}
