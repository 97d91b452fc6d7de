//! The strip above the boards: who is winning, why, and how far the round has come.

use yew::prelude::*;

use crate::engine::Contest;
use crate::session::arena::{Arena, ArenaAction, Standing, Standings, headline, reason};
use crate::session::setups::Speed;
use crate::session::wording::{count, ordinal};
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::{Button, Look, Marker, Progress, Term, colour_class};

#[component]
pub(super) fn StandingsStrip() -> Html {
    let session = use_actions();
    let standings = &*use_selector(|app| app.arena().shown().round().standings());
    let setup = use_selector(|app| app.arena().shown().setup());
    let next_round = use_selector(|app| next_round(app.arena().shown()));
    let tally = use_selector(|app| app.arena().shown().scoreboard().sentence());
    let leader = standings.sole_leader().map(|leader| colour_class(leader.badge.colour));
    let title = headline(standings);
    // At a pace that no ear could follow, only the result is announced.
    let is_announced = standings.is_final || setup.speed < Speed::BRISK;
    html! {
        <section class={classes!("card", "standings", standings.is_final.then_some("final"))} data-testid="standings" aria-label="Standings">
            <ol class={(standings.contest == Contest::Dig).then_some("standings-dig")} style={format!("--rows:{}", standings.seats.len())}>
                { for standings.seats.iter().map(|standing| row(standing, standings)) }
            </ol>
            <div class="standings-story">
                <p class="standings-reason" data-testid="why">
                    <strong class={leader}>{ &title }{ ":" }</strong>
                    { " " }
                    { reason(standings) }
                </p>
                <p class="unseen" role="status">{ if is_announced { title.as_str() } else { "" } }</p>
                <div class="row standings-round">
                    if standings.is_final {
                        <span>{ &*next_round }</span>
                        <Button
                            label="Next round"
                            help="The same players on new pieces."
                            look={Look::Primary}
                            onclick={session.sender(ArenaAction::NextRound)}
                        />
                    } else {
                        { progress(standings) }
                    }
                    if let Some(sentence) = &*tally {
                        <span class="standings-tally" data-testid="tally">{ sentence }</span>
                    }
                    <span class="standings-seed">
                        <Term word="Seed" meaning="The number that decides the order of the pieces. The same seed always gives the same game." />
                        { format!(" {}", setup.seed) }
                    </span>
                </div>
            </div>
        </section>
    }
}

/// The rows keep their order in the document and are moved by their style, so that a change of lead is seen to happen.
fn row(standing: &Standing, standings: &Standings) -> Html {
    let ranked = standings.ranked();
    let rank = ranked.iter().position(|other| other.badge.id == standing.badge.id).unwrap_or(0);
    let (share, gap) = (standings.bar(standing), standings.gap(standing));
    let (figure, unit) = standings.figure(standing);
    html! {
        <li
            key={standing.badge.id.0}
            class={classes!(colour_class(standing.badge.colour), (standing.place == 1).then_some("standings-leader"))}
            style={format!("--rank:{rank};--share:{share:.3}")}
        >
            <span class="place-badge">{ ordinal(standing.place) }</span>
            <span class="standings-name"><Marker colour={standing.badge.colour} />{ &standing.badge.name }</span>
            <span class="standings-bar" />
            <span class="standings-figure"><b>{ count(figure) }</b>{ " " }<small>{ unit }</small></span>
            <span class="standings-gap">{ gap }</span>
        </li>
    }
}

fn progress(standings: &Standings) -> Html {
    let (pieces, limit) = (standings.pieces(), standings.limit);
    let info = standings.contest.info();
    // Where games seldom reach their limit, a bar would say nothing of when they end.
    let is_run_to_limit = info.is_played_to_limit || limit < info.default_pieces;
    html! {
        if is_run_to_limit {
            <span>{ format!("Piece {} of {}", count(pieces), count(limit)) }</span>
            <Progress label="The round" share={pieces as f64 / limit as f64} />
        } else {
            <span>{ format!("Piece {}", count(pieces)) }</span>
        }
    }
}

fn next_round(arena: &Arena) -> String {
    match arena.round().countdown() {
        Some(seconds) => format!("Next round in {:.0}", seconds.ceil()),
        None => "Final result".to_owned(),
    }
}
