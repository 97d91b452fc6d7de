//! The choices beside a person's game.

use yew::prelude::*;

use super::agent::AgentControls;
use super::controls::ControlsCard;
use super::history::HistoryCard;
use super::modes::ModeChoice;
use super::practice::PracticeChoices;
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
    let earlier_games = use_selector(|app| {
        first_few(app.storage().list(|item| item.kind == Kind::Game && Some(&*item.id) != app.play().item_id()))
    });
    html! {
        <>
            <ModeChoice mode={setup.mode} rows={setup.rows} />
            <section class="card stack" aria-label="This game">
                if setup.mode == Mode::Dig {
                    <DigRowsChoice
                        rules={Rules { dig: setup.rows, ..Rules::GUIDELINE }}
                        onchange={session.callback(|rules: Rules| PlayAction::SetRows(rules.dig))}
                    />
                    <p class="muted">{ "Time does not count. Par is what the planner, our strongest agent, needs with the same pieces." }</p>
                }
                if setup.mode == Mode::Practice {
                    <PracticeChoices gravity={setup.gravity} hints={setup.hints} />
                } else if setup.mode == Mode::Versus {
                    <h2>{ "Opponent" }</h2>
                    <AgentControls setup={setup.clone()} />
                } else {
                    <Fold label="Stand-in" help="The agent that plays on when you hand over."><AgentControls setup={setup.clone()} /></Fold>
                }
                <TextField
                    label="Seed"
                    help="With one, every game has the same pieces and sets no best."
                    value={setup.seed.map(|seed| seed.to_string()).unwrap_or_default()}
                    oncommit={session.attempt(PlayAction::SetSeed)}
                />
            </section>
            <ControlsCard has_undo=true />
            <HistoryCard />
            <ShortList title="Your earlier games" test_id="earlier-games" items={earlier_games.to_vec()} />
        </>
    }
}
