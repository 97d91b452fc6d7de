//! The named opponents of Versus, with the visitor's wins against each.

use strum::VariantArray;
use yew::prelude::*;

use crate::agents::AgentSpec;
use crate::session::play::PlayAction;
use crate::session::setups::{Opponent, Pace, Wins};
use crate::session::wording::counted;
use crate::ui::browser;
use crate::ui::shell::Session;

/// Gets a battle ready, and brings its board into view: on a phone, the choice was made below that.
pub(super) fn challenge<T: 'static>(session: &Session, agent: AgentSpec, pace: Pace) -> Callback<T> {
    session.callback(move |_| {
        browser::scroll_to_top();
        PlayAction::Challenge(agent.clone(), pace)
    })
}

pub(super) fn opponent_cards(session: &Session, chosen: Option<Opponent>, wins: &Wins) -> Html {
    let card = |&opponent: &Opponent| {
        let wins = wins[opponent as usize];
        html! {
            <button
                type="button"
                class="choice-card"
                title={format!("{}, at {} pieces a second.", opponent.agent().label(), opponent.pace().pieces_a_second())}
                aria-label={opponent.to_string()}
                aria-description={opponent.style()}
                aria-pressed={(Some(opponent) == chosen).to_string()}
                onclick={challenge::<MouseEvent>(session, opponent.agent(), opponent.pace())}
            >
                <b>
                    { format!("{}. {opponent}", opponent as usize + 1) }
                    if wins > 0 {
                        <small class="good">{ counted(wins.into(), "win") }</small>
                    }
                </b>
                <small>{ opponent.style() }</small>
            </button>
        }
    };
    html! { <div class="choice-cards play-opponents" data-testid="opponents">{ for Opponent::VARIANTS.iter().map(card) }</div> }
}
