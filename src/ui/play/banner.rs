//! What lies over a person's board before the game, in a pause and after it.

use yew::prelude::*;

use super::figures;
use super::modes::mode_menu;
use super::opponents::challenge;
use super::twin::make_twin_button;
use crate::engine::End;
use crate::session::play::{GameResult, Help, Par, PersonsGame, PlayAction};
use crate::session::setups::{Mode, Opponent};
use crate::ui::seat::building_banner;
use crate::ui::shell::Session;
use crate::ui::touch::GESTURES;
use crate::ui::widgets::{Button, Look};

pub(super) fn game_banner(session: &Session) -> Html {
    let app = session.app();
    let game = app.play().game();
    let mode = game.setup().mode;
    if let Some(result) = game.result() {
        return show_result(session, result, game);
    }
    html! {
        if app.play().asked_help().is_some() {
            <div class="board-banner" role="alert">
                <p>
                    { "With this help, the game can no longer " }
                    { if mode == Mode::Versus { "count as a win." } else { "set a personal best." } }
                </p>
                <Button label="Help me anyway" help="Go on, and give up the best." onclick={session.sender(PlayAction::AcceptHelp)} />
                <Button
                    label="Keep my chance"
                    help="Go back to the paused game."
                    look={Look::Primary}
                    onclick={session.sender(PlayAction::DeclineHelp)}
                />
            </div>
        } else if !game.has_started() {
            <div class="board-banner">
                if let Some(opponent) = game.setup().opponent() {
                    <small>{ mode.title() }</small>
                    <strong>{ opponent.to_string() }</strong>
                    <p>{ opponent.style() }</p>
                } else {
                    <strong>{ mode.title() }</strong>
                    <p>{ mode.goal() }</p>
                }
                if let Some(seed) = game.setup().seed {
                    <small>{ format!("On seed {seed}") }</small>
                }
                { start_button(session, "Start", Look::Primary) }
                <p class="for-keyboards muted">{ "or press Enter" }</p>
                <small class="for-touch">{ GESTURES }</small>
                { mode_menu(session, mode) }
            </div>
        } else if game.stage().is_paused() {
            <div class="board-banner">
                <small>{ game.setup().title() }</small>
                <strong>{ "Paused" }</strong>
                { start_button(session, "Resume", Look::Primary) }
                <Button
                    label="Explain move"
                    help="Open this board in the position view."
                    onclick={session.sender(PlayAction::AskFor(Help::Explain))}
                />
                <Button label="End game" help="Give up, and see the result." onclick={session.sender(PlayAction::GiveUp)} />
                { mode_menu(session, mode) }
            </div>
        } else if let Some(building) = app.building().filter(|_| !game.stage().has_begun()) {
            { building_banner(building) }
        } else if let Some(beat) = game.stage().countdown() {
            <p key={beat} class="play-countdown" data-testid="countdown">{ beat }</p>
        }
    }
}

fn start_button(session: &Session, label: &'static str, look: Look) -> Html {
    html! { <Button {label} help="Or press Enter." {look} onclick={session.sender(PlayAction::Start)} /> }
}

fn show_result(session: &Session, result: &GameResult, game: &PersonsGame) -> Html {
    let next = result.beaten.and_then(Opponent::next);
    let again = if game.is_practice() { "Same pieces again" } else { "Play again" };
    html! {
        <div class="board-banner play-ending" role="status" data-testid="result">
            <small>{ game.setup().title() }</small>
            <strong>{ result.outcome }</strong>
            <p>{ &result.figure }</p>
            if let Some(par) = game.par() {
                <p data-testid="par">{ against_par(game, par) }</p>
            }
            if let Some(opponent) = &result.opponent {
                <p class="muted">{ opponent }</p>
            }
            if result.is_new_best {
                <p class="good">{ "A new personal best!" }</p>
            }
            { figures::technique(game, "play-recap") }
            if let Some(next) = next {
                <Button label={format!("Next: {next}")} help={next.style()} look={Look::Primary} onclick={challenge::<()>(session, next.agent(), next.pace())} />
            }
            { start_button(session, again, if next.is_some() { Look::Plain } else { Look::Primary }) }
            <Button label="Review" help="Grade your moves, and try the worst again." onclick={session.sender(PlayAction::Review)} />
            <Button label="Watch replay" help="Scrub through this game, or save it as a file." onclick={session.sender(PlayAction::WatchReplay)} />
            { make_twin_button(session) }
            { mode_menu(session, game.setup().mode) }
        </div>
    }
}

fn against_par(game: &PersonsGame, par: &Par) -> String {
    let own = game.seat().game();
    match par.pieces() {
        None if par.is_being_played() => "The par is on its way…".to_owned(),
        None => "No par: the planner did not finish.".to_owned(),
        Some(par) if own.end() != Some(End::Cleared) => format!("Par is {par} pieces."),
        Some(par) if own.pieces() > par => format!("{} over the par of {par}", own.pieces() - par),
        Some(par) if own.pieces() < par => format!("{} under the par of {par}", par - own.pieces()),
        Some(_) => "Exactly par".to_owned(),
    }
}
