//! The panel that sets up the round: the contest, the seats, the rules and the seed.

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::Contest;
use crate::session::arena::ArenaAction;
use crate::session::settings::SettingsAction;
use crate::text::Limit;
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::{Button, DigRowsChoice, FilePicker, Look, RulesEditor, Switch, TextField};

#[derive(PartialEq, Properties)]
pub(super) struct SetupPanelProps {
    pub onclose: Callback<()>,
}

#[component]
pub(super) fn SetupPanel(props: &SetupPanelProps) -> Html {
    let session = use_actions();
    let setup = *use_selector(|app| app.arena().shown().setup());
    let is_full = *use_selector(|app| app.arena().shown().is_full());
    let shows_thinking = *use_selector(|app| app.arena().shown().shows_thinking());
    let keeps_going = *use_selector(|app| app.settings().keeps_going);
    let card = |&contest: &Contest| {
        let info = contest.info();
        html! {
            <button
                type="button"
                class="choice-card"
                aria-pressed={(contest == setup.contest).to_string()}
                onclick={session.callback(move |_| ArenaAction::SetContest(contest))}
            >
                <b>{ info.title }</b>
                <span>{ info.goal }</span>
                <small>{ info.rewards }</small>
            </button>
        }
    };
    html! {
        <div class="card arena-panel panel-expanded" role="group" aria-label="Contest and rules">
            <div class="card-head">
                <h2>{ "Choose a contest" }</h2>
                <Button label="×" help="Close" look={Look::Sign} onclick={&props.onclose} />
            </div>
            <div class="panel-body stack">
                <div class="choice-cards">
                    { for Contest::VARIANTS.iter().map(card) }
                    if setup.contest == Contest::Dig {
                        <DigRowsChoice rules={setup.rules} onchange={session.callback(ArenaAction::SetRules)} />
                    }
                </div>
                <div class="row">
                    <Button
                        label="Add seat"
                        help="Add a board, up to six, and start again."
                        disabled={is_full}
                        onclick={session.sender(ArenaAction::AddSeat)}
                    />
                    <FilePicker
                        label="Add network"
                        help="Seat the network in a safetensors file. You can also drop the file on the arena."
                        limit={Limit::NETWORK}
                        multiple=true
                        onopen={session.callback(ArenaAction::SeatModels)}
                        onrefuse={session.refusal()}
                    />
                    <Button label="Replay seed" help="Start again on the same pieces." onclick={session.sender(ArenaAction::ReplaySeed)} />
                    <Switch
                        label="Keep going"
                        help="Start the next round by itself when one ends."
                        checked={keeps_going}
                        onchange={session.callback(SettingsAction::SetKeepsGoing)}
                    />
                    <Switch
                        label="Thinking"
                        help="Draw what each agent sees on its board."
                        checked={shows_thinking}
                        onchange={session.callback(ArenaAction::SetThinking)}
                    />
                </div>
                <h2>{ "Rules" }</h2>
                <RulesEditor rules={setup.rules} onchange={session.callback(ArenaAction::SetRules)} />
                <h2>{ "This round" }</h2>
                <div class="controls">
                    <TextField
                        label="Pieces"
                        help="The round ends after this many."
                        value={setup.pieces.to_string()}
                        oncommit={session.attempt(ArenaAction::SetPieces)}
                    />
                    <TextField
                        label="Seed"
                        help="The same seed deals the same pieces."
                        value={setup.seed.to_string()}
                        oncommit={session.attempt(ArenaAction::SetSeed)}
                    />
                    <TextField
                        label="Game"
                        help="Which of the seed's games, from 0."
                        value={setup.game.to_string()}
                        oncommit={session.attempt(ArenaAction::SetGame)}
                    />
                </div>
            </div>
        </div>
    }
}
