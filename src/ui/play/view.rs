//! The boards of a person's game, with the buttons that go with them.

use yew::prelude::*;

use super::banner::game_banner;
use super::figures;
use super::sidebar::Sidebar;
use crate::session::history::Direction;
use crate::session::play::{Help, Mistake, PERSON, PersonsGame, PlayAction, RIVAL, Retry, garbage_received};
use crate::session::setups::Mode;
use crate::session::stage::Seat;
use crate::session::wording::count;
use crate::ui::browser;
use crate::ui::canvas::BoardCanvas;
use crate::ui::seat::SeatElement;
use crate::ui::shell::{Session, use_session};
use crate::ui::touch::{TouchSurface, touch_pad};
use crate::ui::widgets::{Button, Heading};

#[component]
pub(in crate::ui) fn PlayView() -> Html {
    let session = use_session();
    let board = use_node_ref();
    // Enter can start a game from anywhere on the page, and the top of the board must be in view then.
    use_effect_with(session.app().is_playing(), |&is_playing| {
        if is_playing {
            browser::scroll_to_top();
        }
    });
    let app = session.app();
    let game = app.play().game();
    let (mode, seat) = (game.setup().mode, game.seat());
    let rival = game.stage().seat(RIVAL);
    html! {
        <div class="play-screen">
            <div class={classes!("card", "play-game", rival.map(|_| "play-versus"))}>
                <SeatElement id={PERSON} label="You" class="play-own">
                    { app.play().retry().map(|retry| retry_bar(&session, retry)) }
                    { figures::progress(game) }
                    <div class="board" ref={&board}>
                        <TouchSurface seat={PERSON}>
                            <BoardCanvas scene={session.reader(|app| app.play().game().scene(PERSON))} label="Your board" overlaid={board.clone()} />
                        </TouchSurface>
                        if let Some(call) = seat.call() {
                            <p class="board-call">{ call }</p>
                        }
                        { game_banner(&session) }
                    </div>
                    { figures::technique(game, "play-technique") }
                </SeatElement>
                if let Some(rival) = rival {
                    { rival_board(&session, game, rival) }
                }
                if app.settings().touch_buttons {
                    { touch_pad(&session, seat.game().rules.half_turn) }
                }
                { game_buttons(&session, game) }
            </div>
            <div class="stack">
                <Heading title={mode.title()}>{ mode.goal() }</Heading>
                <Sidebar />
            </div>
        </div>
    }
}

/// The bar above a practice that tries a reviewed move again.
fn retry_bar(session: &Session, retry: &Retry) -> Html {
    html! {
        <div class={classes!("play-retry", retry.grade().map(|grade| format!("grade-{grade}")))} data-testid="retry">
            <b>{ format!("Retrying move {}", retry.number()) }</b>
            <Button label="Back to review" help="Return to the review. This practice is kept." onclick={session.sender(PlayAction::BackToReview)} />
            <p role="status">{ retry.verdict() }</p>
        </div>
    }
}

fn rival_board(session: &Session, game: &PersonsGame, rival: &Seat) -> Html {
    let title = game.setup().agent_title();
    let figures = [
        ("Opponent", title.clone()),
        ("Pace", game.setup().pace.to_string()),
        ("Sent", count(garbage_received(game.seat()))),
    ];
    html! {
        <SeatElement id={RIVAL} label={title.clone()} class="play-rival">
            { figures::facts("game-figures", figures.to_vec()) }
            <div class="board">
                <BoardCanvas scene={session.reader(|app| app.play().game().scene(RIVAL))} label={format!("The board of {title}")} />
                if let Some(error) = rival.error() {
                    <p class="board-banner" role="alert">{ format!("This agent stopped: {error}.") }</p>
                }
            </div>
        </SeatElement>
    }
}

fn game_buttons(session: &Session, game: &PersonsGame) -> Html {
    let is_going = game.is_in_progress();
    let is_human = game.seat().is_human();
    html! {
        <div class="row centred game-buttons">
            <Button
                label="Pause"
                help="Pause the game (Escape)."
                disabled={!is_going || game.stage().is_paused()}
                onclick={session.sender(PlayAction::Pause)}
            />
            if game.is_practice() {
                <Button
                    label="Same pieces"
                    help="Go back to the start of this practice. Redo brings your moves back."
                    disabled={!game.can_undo()}
                    onclick={session.sender(PlayAction::Restart)}
                />
                <Button label="Undo" help="Take back a move (Ctrl+Z)." disabled={!game.can_undo()} onclick={session.sender(PlayAction::History(Direction::Undo))} />
                <Button label="Redo" help="Make it again (Ctrl+Y)." disabled={!game.can_redo()} onclick={session.sender(PlayAction::History(Direction::Redo))} />
            } else {
                <Button
                    label="Restart"
                    help="Start a new game. This one is kept, and can be resumed."
                    class="play-restart"
                    disabled={!game.has_started()}
                    onclick={session.sender(PlayAction::Restart)}
                />
            }
            <Button
                label="Hint"
                help="Show the best move as a ghost. The game then sets no personal best."
                disabled={!is_going || !is_human}
                onclick={session.sender(PlayAction::AskFor(Help::Hint))}
            />
            if !is_human {
                <Button label="Take back" help="Play on yourself." disabled={!is_going} onclick={session.sender(PlayAction::TakeBack)} />
            } else if !game.is_practice() {
                <Button
                    label="Hand over"
                    help="Let the agent play your game."
                    disabled={!is_going}
                    onclick={session.sender(PlayAction::AskFor(Help::HandOver))}
                />
            }
            <small role="status" class={game.mistake().map(|_| "play-mistake")}>{ note(game) }</small>
        </div>
    }
}

/// The one thing that the person most needs to know about this game.
fn note(game: &PersonsGame) -> String {
    if let Some(mistake) = game.mistake() {
        return note_on_mistake(mistake);
    }
    let loss = if game.setup().mode == Mode::Versus { "counts as no win" } else { "sets no best" };
    if game.is_practice() {
        format!("Practice {loss}.")
    } else if !game.seat().is_human() {
        format!("{} is playing for you.", game.setup().agent_title())
    } else if game.is_assisted() {
        format!("This game has had help, so it {loss}.")
    } else if game.has_fixed_seed() {
        format!("A game on fixed pieces {loss}.")
    } else {
        format!("A game with a hint {loss}.")
    }
}

fn note_on_mistake(mistake: Mistake) -> String {
    if mistake.is_taken_back {
        "The better move is marked with “!”.".to_owned()
    } else if mistake.better.is_some() {
        format!("A {}: “!” was better. Undo to try again.", mistake.grade)
    } else {
        format!("A {}. Undo to see the better move.", mistake.grade)
    }
}
