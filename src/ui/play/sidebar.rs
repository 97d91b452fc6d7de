//! The choices beside a person's game.

use yew::prelude::*;

use super::agent::agent_controls;
use super::controls::ControlsCard;
use super::history::HistoryCard;
use super::modes::mode_cards;
use super::opponents::opponent_cards;
use super::practice::practice_choices;
use super::twin::TwinCard;
use crate::engine::Rules;
use crate::session::play::PlayAction;
use crate::session::setups::Mode;
use crate::session::storage::Kind;
use crate::ui::items::{ShortList, first_few};
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::{DigRowsChoice, Fold, TextField};

#[component]
pub(super) fn Sidebar() -> Html {
    let session = use_actions();
    let setup = use_selector(|app| app.play().game().setup().clone());
    let bests = *use_selector(|app| app.settings().bests);
    let steps = use_selector(|app| app.play().next_agent_steps());
    let earlier_games = use_selector(|app| {
        first_few(app.storage().list(|item| item.kind == Kind::Game && Some(&*item.id) != app.play().item_id()))
    });
    html! {
        <>
            { mode_cards(&session, &setup, bests) }
            <section class="card stack" aria-label="This game">
                if setup.mode == Mode::Dig {
                    <DigRowsChoice
                        rules={Rules { dig: setup.rows, ..Rules::GUIDELINE }}
                        onchange={session.callback(|rules: Rules| PlayAction::SetRows(rules.dig))}
                    />
                    <p class="muted">{ "Time does not count. Par is what the planner, our strongest agent, needs with the same pieces." }</p>
                }
                if setup.mode == Mode::Practice {
                    { practice_choices(&session, &setup) }
                } else if setup.mode == Mode::Versus {
                    <h2>{ "Opponent" }</h2>
                    { opponent_cards(&session, setup.opponent(), &bests.wins) }
                    <Fold label="Any agent" help="Choose any agent, and its pace." starts_open={setup.opponent().is_none()}>
                        { agent_controls(&session, &setup, &steps) }
                    </Fold>
                } else {
                    <Fold label="Stand-in" help="The agent that plays on when you hand over.">{ agent_controls(&session, &setup, &steps) }</Fold>
                }
                <TextField
                    label="Seed"
                    help="With one, every game has the same pieces and sets no best."
                    value={setup.seed.map(|seed| seed.to_string()).unwrap_or_default()}
                    oncommit={session.attempt(PlayAction::SetSeed)}
                />
            </section>
            <TwinCard />
            <ControlsCard has_undo=true />
            <HistoryCard />
            <ShortList title="Your earlier games" test_id="earlier-games" items={earlier_games.to_vec()} />
        </>
    }
}
