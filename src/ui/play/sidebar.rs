//! The choices beside a person's game.

use yew::prelude::*;

use super::agent::AgentControls;
use super::earlier_games::EarlierGames;
use super::handling::HandlingControls;
use super::history::HistoryCard;
use super::keys::KeyList;
use super::modes::ModeChoice;
use super::practice::PracticeCard;
use crate::session::play::PlayAction;
use crate::session::settings::SettingsAction;
use crate::session::setups::Mode;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Fold, Switch, TextField};

#[component]
pub(super) fn Sidebar() -> Html {
    let session = use_session();
    let app = session.app();
    let setup = app.play().game().setup();
    html! {
        <>
            <ModeChoice />
            if setup.mode == Mode::Practice {
                <PracticeCard gravity={setup.gravity} hints={setup.hints} />
            }
            if setup.mode == Mode::Versus {
                <section class="card stack">
                    <h2>{ "Opponent" }</h2>
                    <AgentControls />
                </section>
            }
            <section class="card stack">
                <div class="head">
                    <h2>{ "Controls" }</h2>
                    <Switch
                        label="Mute"
                        help="Switch the sound off."
                        checked={app.settings().muted}
                        onchange={session.callback(SettingsAction::SetMuted)}
                    />
                </div>
                <KeyList />
                <Fold label="Handling" help="Key repeat, soft drop and the half turn.">
                    <HandlingControls has_undo=true />
                </Fold>
                <Fold label="Fixed pieces" help="Play every game on the same seed.">
                    <TextField
                        label="Seed"
                        help="Leave it empty for new pieces every game."
                        value={setup.seed.map(|seed| seed.to_string()).unwrap_or_default()}
                        oncommit={session.attempt(PlayAction::SetSeed)}
                    />
                </Fold>
                if !matches!(setup.mode, Mode::Versus | Mode::Practice) {
                    <Fold label="Stand-in" help="The agent that plays on when you hand over."><AgentControls /></Fold>
                }
            </section>
            <HistoryCard />
            <EarlierGames />
        </>
    }
}
