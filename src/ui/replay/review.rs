//! A review: the accuracy, what each move lost, and the worst moments.

use strum::VariantArray;
use yew::prelude::*;

use super::reviewed_move::{grade_chip, reviewed_move};
use crate::agents::Grade;
use crate::engine::Aim;
use crate::lab::review::{Review, Turn};
use crate::session::replay::{ReplayAction, Reviewer};
use crate::ui::browser;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Bar, BarChart, Button, Fold, Menu, MenuOption, Progress, SheetTable, Term};

/// A bar is cut off at this many blunders, so that one top-out does not flatten all the others.
const TALLEST_BAR: f64 = 3.0;

#[component]
pub(super) fn ReviewPanel() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(reviewer) = app.replay().reviewer() else { return Html::default() };
    let review = reviewer.review();
    let status = if reviewer.progress() < 1.0 { "running" } else { "done" };
    let save = session.reader(|app| {
        if let Some(reviewer) = app.replay().reviewer() {
            browser::download("review.csv", reviewer.review().sheet().to_csv().as_bytes());
        }
    });
    html! {
        <>
            <div class="review" data-testid="review" data-status={status} data-accuracy={review.accuracy().map(|accuracy| accuracy.to_string())}>
                <section class="card stack review-overview" aria-label="The whole game">
                    { summary(&session, reviewer) }
                    { graph(&session, reviewer) }
                    { stretch(&session, review) }
                </section>
                { reviewed_move(&session, reviewer) }
                { worst_moments(&session, reviewer) }
            </div>
            <section class="card" aria-label="Every move">
                <Fold label="Every move as a table" help="The numbers behind the graph.">
                    <div class="row"><Button label="CSV" help="Save every move's grade and loss." onclick={save} /></div>
                    <MoveTable />
                </Fold>
            </section>
        </>
    }
}

/// A component of its own, so that the table is made only while it is unfolded.
#[component]
fn MoveTable() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(reviewer) = app.replay().reviewer() else { return Html::default() };
    html! { <SheetTable label="Every move" sheet={reviewer.review().sheet()} /> }
}

fn aim_in_words(aim: Aim) -> &'static str {
    match aim {
        Aim::Points => "Judged for points",
        Aim::Battle => "Judged as a battle",
        Aim::Survival => "Judged for survival",
        Aim::Dig => "Judged as a dig race",
    }
}

fn summary(session: &Session, reviewer: &Reviewer) -> Html {
    let review = reviewer.review();
    let aims = review.aims().allowed.clone();
    let options: Vec<_> = aims.iter().map(|&aim| MenuOption::new(aim, aim_in_words(aim))).collect();
    let chosen = aims.iter().position(|&aim| aim == review.aim()).unwrap_or(0);
    let is_done = reviewer.progress() == 1.0;
    let accuracy = review.accuracy().map_or("–".to_owned(), |accuracy| format!("{accuracy:.0}"));
    html! {
        <>
            <div class="title-bar">
                <p class="review-accuracy">
                    <strong>{ &accuracy }</strong>
                    <Term word="accuracy" meaning="100 if every move is as good as the planner's. A move that is just a blunder counts as 25." />
                    if !is_done {
                        <span class="muted">{ "so far" }</span>
                    }
                </p>
                if aims.len() > 1 {
                    <Menu
                        label="Judge by"
                        help="What the moves should achieve: many points, sending garbage and surviving it, a long life, or a quick dig."
                        {options}
                        {chosen}
                        onchoose={session.callback(move |index: usize| ReplayAction::JudgeBy(aims[index]))}
                    />
                } else {
                    <span class="muted">{ aim_in_words(review.aim()) }</span>
                }
            </div>
            <p class="unseen" role="status">{ if is_done { format!("Review finished: accuracy {accuracy}.") } else { String::new() } }</p>
            <ul class="review-grades">
                for &grade in Grade::VARIANTS {
                    <li class={format!("grade-{grade}")}><b>{ review.count(grade) }</b>{ " " }{ grade_after(review.count(grade), grade) }</li>
                }
            </ul>
            if let Some(error) = reviewer.error() {
                <p class="refusal" role="alert">{ format!("The review stopped: {error}.") }</p>
            } else {
                <Progress label="Grading the moves" share={reviewer.progress()} />
            }
        </>
    }
}

/// The word that follows a count of moves.
fn grade_after(count: usize, grade: Grade) -> String {
    match grade {
        Grade::Inaccuracy if count != 1 => "inaccuracies".to_owned(),
        Grade::Mistake | Grade::Blunder if count != 1 => format!("{grade}s"),
        _ => grade.to_string(),
    }
}

fn graph(session: &Session, reviewer: &Reviewer) -> Html {
    let review = reviewer.review();
    let bar = |(index, turn): (usize, &Turn)| {
        let appraisal = review.judgement(index).map(|judgement| &judgement.appraisal);
        Bar {
            number: turn.number,
            value: appraisal.map(|appraisal| appraisal.loss.min(TALLEST_BAR * review.blunder())),
            class: appraisal.map(|appraisal| format!("grade-{}", appraisal.grade())).into(),
        }
    };
    let grade =
        reviewer.judgement().map_or("not graded yet".to_owned(), |judgement| judgement.appraisal.grade().to_string());
    html! {
        <BarChart
            axes={["Move".to_owned(), format!("{} lost", review.unit())]}
            bars={review.turns().iter().enumerate().map(bar).collect::<Vec<_>>()}
            least_top={review.blunder()}
            chosen={reviewer.shown()}
            reading={format!("Move {}: {grade}", reviewer.turn().number)}
            onchoose={session.callback(ReplayAction::ShowTurn)}
        />
    }
}

/// What is left out, and the ways to the rest of a long game.
fn stretch(session: &Session, review: &Review) -> Html {
    let omissions = review.omissions();
    let earlier = review.first().saturating_sub(Review::DEFAULT_MOVES).max(1);
    let later = review.first() + Review::DEFAULT_MOVES;
    html! {
        if !omissions.is_empty() {
            <div class="row">
                <p class="warn">{ omissions.join(" ") }</p>
                if review.first() > 1 {
                    <Button label="Earlier moves" help="Review the stretch before this one." onclick={session.sender(ReplayAction::ReviewFrom(earlier))} />
                }
                if review.has_later_moves() {
                    <Button label="Later moves" help="Review the stretch after this one." onclick={session.sender(ReplayAction::ReviewFrom(later))} />
                }
            </div>
        }
    }
}

fn worst_moments(session: &Session, reviewer: &Reviewer) -> Html {
    let worst = reviewer.review().worst_moments();
    let when_none = if reviewer.progress() < 1.0 { "None so far." } else { "None: every move was good or the best." };
    html! {
        <section class="card stack review-moments" aria-label="Worst moments">
            <h2>{ "Worst moments" }</h2>
            if worst.is_empty() {
                <p class="muted">{ when_none }</p>
            }
            <ol>
                for (index, turn, judgement) in worst {
                    <li key={index}>
                        <button
                            type="button"
                            title="Show this move beside the better one."
                            aria-pressed={(index == reviewer.shown()).to_string()}
                            onclick={session.callback(move |_| ReplayAction::ShowTurn(index))}
                        >
                            <b>{ format!("Move {}", turn.number) }</b>
                            { grade_chip(judgement.appraisal.grade()) }
                            <span class="review-reason">{ judgement.reason.map(|reason| reason.to_string()) }</span>
                            <small>{ "−" }{ judgement.loss_in_words() }</small>
                        </button>
                    </li>
                }
            </ol>
        </section>
    }
}
