//! Below the first screen: the round in figures, and room for pictures of what the agents know.

use yew::prelude::*;

use super::standings::StandingsProps;
use crate::session::arena::{Arena, ArenaAction, LineupEntry, exhibit_label};
use crate::ui::browser;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, ExhibitView, Marker, SheetTable};

#[component]
pub(super) fn Details(StandingsProps { standings }: &StandingsProps) -> Html {
    let session = use_session();
    let app = session.app();
    let arena = app.arena().shown();
    html! {
        <div class="card-grid">
            <section class="card stack">
                <h2>{ if standings.is_final { "The result in figures" } else { "The round in figures" } }</h2>
                <SheetTable label="The round in figures" sheet={standings.sheet()} />
                <p class="muted">{ format!("Rules: {}. One round proves little.", arena.setup().rules) }</p>
                <div class="row">
                    <Button
                        label="Hold a tournament"
                        help="Play these seats against each other on many seeds, in the lab."
                        disabled={arena.entries().len() < 2}
                        onclick={session.sender(ArenaAction::HoldTournament)}
                    />
                    <Button
                        label="Replay the round"
                        help="Scrub through every board, or save the round as a file."
                        onclick={session.sender(ArenaAction::Replay(standings.seats.iter().map(|seat| seat.badge.id).collect()))}
                    />
                </div>
            </section>
            <section class="card stack">
                <h2>{ "How they think" }</h2>
                <ul class="item-list">{ for arena.entries().iter().map(|entry| introduce(&session, arena, entry)) }</ul>
                <p><a href="#/learn">{ "Learn how they work, from the beginning" }</a></p>
            </section>
            { for arena.entries().iter().filter_map(|entry| exhibit(&session, arena, entry)) }
        </div>
    }
}

fn introduce(session: &Session, arena: &Arena, entry: &LineupEntry) -> Html {
    let (badge, spec) = (arena.badge(entry), entry.agent.spec());
    let id = entry.id;
    let toggle = session.callback(move |()| {
        browser::reveal(format!("#exhibit-{}", id.0));
        ArenaAction::ToggleExhibit(id)
    });
    html! {
        <li key={entry.id.0}>
            <div>
                <b><Marker colour={badge.colour} />{ &badge.name }</b>
                <small>{ spec.design.summary }</small>
            </div>
            if let Some((label, help)) = exhibit_label(spec) {
                <Button
                    label={format!("{} the {}", if arena.exhibit(entry.id).is_some() { "Hide" } else { "Show" }, label.to_lowercase())}
                    {help}
                    onclick={toggle}
                />
            }
        </li>
    }
}

fn exhibit(session: &Session, arena: &Arena, entry: &LineupEntry) -> Option<Html> {
    let (seat, badge) = (entry.id, arena.badge(entry));
    let open = arena.exhibit(seat)?;
    let (title, _) = exhibit_label(entry.agent.spec())?;
    let onchoose = session.callback(move |(selector, option)| ArenaAction::ChooseInExhibit { seat, selector, option });
    Some(html! {
        <section key={seat.0} id={format!("exhibit-{}", seat.0)} class="card stack" data-testid="exhibit">
            <h2><Marker colour={badge.colour} />{ format!("{}: {title}", badge.name) }</h2>
            if let Some(exhibit) = open.exhibit() {
                <ExhibitView exhibit={exhibit.clone()} {onchoose} />
            } else if let Some(error) = open.error() {
                <p class="refusal">{ error.to_string() }</p>
            } else {
                <p class="muted">{ "Waiting for the table…" }</p>
            }
        </section>
    })
}
