//! The visitor's twin: the button that makes it, what it shows of their play, and where it can go.

use yew::prelude::*;

use super::opponents::challenge;
use crate::lab::twin::{HabitShares, Likeness};
use crate::session::play::{PlayAction, kept_twin};
use crate::session::setups::PlaySetup;
use crate::ui::browser;
use crate::ui::shell::{Session, use_actions, use_selector};
use crate::ui::widgets::{Button, colour_class};

pub(super) fn make_twin_button(session: &Session) -> Html {
    let make = session.sender(PlayAction::MakeTwin);
    let onclick = move |()| {
        make.emit(());
        browser::reveal(".play-twin".to_owned());
    };
    html! { <Button label="Make my twin" help="Fit an agent to your own moves, from all your latest games." {onclick} /> }
}

#[component]
pub(super) fn TwinCard() -> Html {
    let session = use_actions();
    let twin = use_selector(|app| kept_twin(app.storage()));
    let is_being_made = *use_selector(|app| app.play().is_making_twin());
    let problem = use_selector(|app| app.play().twin_problem());
    let is_offered_by_result = *use_selector(|app| app.play().game().result().is_some());
    html! {
        <section class="card stack play-twin" aria-label="Your twin" data-testid="twin">
            <div class="card-head">
                <h2>{ "Your twin" }</h2>
                if !is_offered_by_result && !is_being_made {
                    { make_twin_button(&session) }
                }
            </div>
            <div class="stack" role="status">
                if is_being_made {
                    <p>{ "Studying your moves…" }</p>
                } else if let Some(problem) = &*problem {
                    <p class="warn">{ format!("There is no new twin yet: {problem}. Play on, and try again.") }</p>
                } else if let Some((_, Some(likeness))) = &*twin {
                    { portrait(likeness) }
                } else if twin.is_some() {
                    <p class="muted">{ "You have tuned it since it was made." }</p>
                } else {
                    <p class="muted">{ "An agent that learns to play like you, from a game or two. It shows what you mind, and what you overlook." }</p>
                }
            </div>
            if let Some((agent, _)) = twin.as_ref().as_ref().filter(|_| !is_being_made) {
                <div class="row">
                    <Button
                        label="Seat it in the arena"
                        help="Race it against the others. There you can share it and tune it, and Save as keeps your changes."
                        onclick={session.sender(PlayAction::SeatInArena(agent.clone()))}
                    />
                    <Button
                        label="Play against it"
                        help="Battle it in Versus. An unfinished game is kept."
                        onclick={challenge::<()>(&session, agent.clone(), PlaySetup::default().pace)}
                    />
                </div>
            }
        </section>
    }
}

fn portrait(likeness: &Likeness) -> Html {
    html! {
        <>
            <p>{ likeness.sentence() }</p>
            if let Some(caution) = likeness.caution() {
                <p class="warn">{ caution }</p>
            }
            <ul class="twin-habits">{ for likeness.telling_habits().map(habit) }</ul>
            <small class="twin-legend">
                <b class={colour_class(0)}>{ "You" }</b>{ " and " }<b class={colour_class(1)}>{ "the champion" }</b>
                { ", a strong agent of the same kind. The longer a bar, the more that matter counts against a move." }
            </small>
        </>
    }
}

fn habit(shares: &HabitShares) -> Html {
    let bar = |colour: usize, share: f64| html! { <i class={colour_class(colour)} style={format!("--share:{:.3}", share.max(0.0))} /> };
    html! { <li>{ shares.sentence() }{ bar(0, shares.own) }{ bar(1, shares.champion) }</li> }
}
