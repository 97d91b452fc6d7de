//! One move of a review beside the better one, each with its continuation.

use yew::prelude::*;

use crate::agents::Grade;
use crate::engine::Move;
use crate::lab::review::Judgement;
use crate::session::replay::{ReplayAction, Reviewer, Side};
use crate::ui::canvas::BoardCanvas;
use crate::ui::shell::Session;
use crate::ui::widgets::{Button, Look};

pub(super) fn reviewed_move(session: &Session, reviewer: &Reviewer) -> Html {
    let (index, number, judgement) = (reviewer.shown(), reviewer.turn().number, reviewer.judgement());
    let is_last = index + 1 == reviewer.review().turns().len();
    let (step, steps) = (reviewer.step(), reviewer.steps());
    let better = judgement.and_then(|judgement| judgement.appraisal.best.first().copied());
    let is_best = judgement.is_some_and(|judgement| judgement.reason.is_none());
    let verdict = judgement.map_or("This move has not been graded yet.".to_owned(), Judgement::verdict);
    html! {
        <section class="card stack reviewed-move" data-testid="reviewed-move" data-move={number.to_string()} aria-label="The chosen move">
            <div class="card-head">
                <h2>{ format!("Move {number} ") }{ judgement.map(|judgement| grade_chip(judgement.appraisal.grade())) }</h2>
                <Button label="‹" help="Previous move" look={Look::Sign} disabled={index == 0} onclick={session.sender(ReplayAction::ShowTurn(index.saturating_sub(1)))} />
                <Button label="›" help="Next move" look={Look::Sign} disabled={is_last} onclick={session.sender(ReplayAction::ShowTurn(index + 1))} />
                <Button
                    label="Try again"
                    help="Practise from just before this move, on the same pieces."
                    look={Look::Primary}
                    onclick={session.sender(ReplayAction::TryAgain)}
                />
            </div>
            <p class="review-verdict" data-testid="reason">{ verdict }</p>
            <div class="review-pair">
                { board(session, reviewer, Side::Played, "Played", Some(reviewer.turn().played)) }
                { board(session, reviewer, Side::Better, if is_best { "The planner" } else { "Better" }, better) }
            </div>
            <div class="row centred">
                <Button
                    label="Back"
                    help="Take back a piece of the continuations."
                    disabled={step == 0}
                    onclick={session.sender(ReplayAction::ShowStep(step.saturating_sub(1)))}
                />
                <span class="muted" title="The numbered outlines are the best way on that was found with the pieces in sight.">
                    { format!("Continuation: piece {} of {steps}", step + 1) }
                </span>
                <Button
                    label="Play on"
                    help="Lock the bold piece on both boards, and see how each goes on."
                    disabled={step + 1 >= steps}
                    onclick={session.sender(ReplayAction::ShowStep(step + 1))}
                />
            </div>
        </section>
    }
}

pub(super) fn grade_chip(grade: Grade) -> Html {
    html! { <span class={format!("grade grade-{grade}")}>{ grade.to_string() }</span> }
}

fn board(session: &Session, reviewer: &Reviewer, side: Side, title: &'static str, mv: Option<Move>) -> Html {
    let current = reviewer.turn().before.game.current;
    let how = mv.map(|mv| match mv.placement.piece {
        piece if piece == current => piece.letter().to_string(),
        piece => format!("hold, then {}", piece.letter()),
    });
    html! {
        <figure>
            <figcaption><b>{ title }</b>{ " " }<small>{ how }</small></figcaption>
            <div class="board">
                <BoardCanvas
                    scene={session.reader(move |app| Some(app.replay().reviewer()?.scene(side)))}
                    label={mv.map_or(title.to_owned(), |mv| format!("{title}: {mv}"))}
                />
            </div>
        </figure>
    }
}
