//! The scrubber, and the boards that follow it.

use yew::prelude::*;

use crate::engine::Record;
use crate::error::Result;
use crate::formats::position;
use crate::formats::replay::{self, MatchBoard};
use crate::session::replay::{ReplayAction, Viewer};
use crate::session::stage::Mover;
use crate::session::wording::{clock, count, ordinal};
use crate::ui::browser;
use crate::ui::canvas::BoardCanvas;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, Facts, Limits, Look, Range};

#[component]
pub(super) fn ViewerPanel() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(viewer) = app.replay().viewer() else { return Html::default() };
    let (at, length) = (viewer.at(), viewer.length());
    let (label, reading) = if viewer.is_timed() {
        ("Time", format!("{} of {}", clock(at as f64 / 1e3, 1), clock(length as f64 / 1e3, 1)))
    } else {
        ("Move", format!("{} of {} played", count(at), count(length)))
    };
    let boards = &viewer.played().boards;
    let save_match = session.reader(|app| {
        if let Some(viewer) = app.replay().viewer() {
            browser::download("match.replay.json", replay::write_match(viewer.played()).as_bytes());
        }
    });
    html! {
        <>
            <div class="row scrubber">
                <Button
                    label={if viewer.is_playing() { "Pause" } else { "Play" }}
                    help="Run through the moves."
                    look={Look::Primary}
                    class="steady"
                    onclick={session.sender(ReplayAction::SetPlaying(!viewer.is_playing()))}
                />
                <Button label="‹" help="Previous move" look={Look::Sign} disabled={at == 0} onclick={session.sender(ReplayAction::PreviousMove)} />
                <Button label="›" help="Next move" look={Look::Sign} disabled={at == length} onclick={session.sender(ReplayAction::NextMove)} />
                <Range
                    help="Scrub through the game."
                    limits={Limits::whole(0, length)}
                    value={at as f64}
                    reading={reading.clone()}
                    oninput={session.callback(|to: f64| ReplayAction::Seek(to as u64))}
                    {label}
                />
                <span class="muted">{ reading }</span>
                if let Some(shared) = viewer.difference() {
                    <Button label="First disagreement" help="Jump to the first move that differs." onclick={session.sender(ReplayAction::Seek(shared))} />
                }
                if boards.len() > 1 {
                    <Button label="Save match" help="Save every board in one file." onclick={save_match} />
                }
            </div>
            if !app.replay().is_kept() {
                <p class="warn">{ "This replay is too long to keep in the browser. Save it as a file if you want it again." }</p>
            }
            <div class="replay-boards">
                { for boards.iter().enumerate().map(|(index, board)| replay_board(&session, viewer, index, board)) }
            </div>
        </>
    }
}

fn replay_board(session: &Session, viewer: &Viewer, index: usize, board: &MatchBoard) -> Html {
    let Some(moment) = viewer.moment(index) else { return Html::default() };
    let (game, start) = (&moment.coloured.game, &board.record.start);
    let player = match Mover::at(&board.record, game.pieces()) {
        Some(Mover::Person) => "a person".to_owned(),
        Some(Mover::HintedPerson) => "a person with a hint".to_owned(),
        Some(Mover::Agent(spec)) => spec.label(),
        Some(Mover::Other(name)) => name,
        None => "none yet".to_owned(),
    };
    let goal = if start.rules.dig > 0 { ("Rows left", game.view().dig.left().into()) } else { ("Score", game.score()) };
    let figures = [goal, ("Lines", game.lines()), ("Pieces", game.pieces())];
    let save_replay = save(session, index, "replay.json", |record| Ok(replay::write(record)));
    let save_fumen = save(session, index, "fumen.txt", position::game_to_fumen);
    html! {
        <section class="card stack" data-testid="reel" data-pieces={game.pieces().to_string()} data-lines={game.lines().to_string()}>
            <div class="card-head">
                <h2>{ &board.name }</h2>
                if let Some(place) = board.place {
                    <span class="place-badge">{ format!("Finished {}", ordinal(place)) }</span>
                }
            </div>
            <Facts class="game-figures" facts={figures.map(|(name, value)| (name.to_owned(), count(value))).to_vec()} />
            <div class="board">
                <BoardCanvas
                    scene={session.reader(move |app| app.replay().viewer()?.scene(index))}
                    label={format!("The replay of {}", board.name)}
                />
            </div>
            <p class="muted">{ format!("Player: {player}. Rules: {}. Seed: {}.", start.rules, start.seed) }</p>
            <div class="row">
                <Button
                    label="Review"
                    help="Grade every move, and see the worst beside better ones."
                    look={Look::Primary}
                    disabled={board.record.game().pieces() == 0}
                    onclick={session.sender(ReplayAction::Review(index))}
                />
                <Button label="Explain move" help="Open this position, with every agent's reasons." onclick={session.sender(ReplayAction::Explain(index))} />
                <Button label="Practise from here" help="Play on from this moment yourself, with undo and hints." onclick={session.sender(ReplayAction::Practise(index))} />
                <Button label="Save replay" help="Save this board's game as a file." onclick={save_replay} />
                <Button label="Save fumen" help="Save the game as a fumen, a page for each move." onclick={save_fumen} />
            </div>
        </section>
    }
}

fn save(
    session: &Session,
    board: usize,
    extension: &'static str,
    write: fn(&Record) -> Result<String>,
) -> Callback<()> {
    let file = session.reader(move |app| {
        let record = &app.replay().viewer()?.played().boards.get(board)?.record;
        Some((format!("seed-{}.{extension}", record.start.seed), write(record)))
    });
    let onrefuse = session.refusal();
    Callback::from(move |()| match file.emit(()) {
        Some((name, Ok(text))) => browser::download(&name, text.as_bytes()),
        Some((_, Err(error))) => onrefuse.emit(error),
        None => {}
    })
}
