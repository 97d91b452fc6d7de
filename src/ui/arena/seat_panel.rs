//! A seat's panel: its main sliders with their forecast, and one click further everything else about it.

use yew::prelude::*;

use super::forecast::{ForecastCard, slider_curve};
use super::formula_panel::FormulaPanel;
use super::learning::{LearningControls, ModelPicker};
use crate::agents::AgentSpec;
use crate::session::arena::{Arena, ArenaAction, Badge};
use crate::session::stage::SeatId;
use crate::ui::agent_editor::{Group, InsightFacts, Params, SaveAs, SpecField};
use crate::ui::agent_picker::AgentPicker;
use crate::ui::formula::EditAsFormula;
use crate::ui::shell::{Session, use_actions, use_selector, use_session};
use crate::ui::widgets::{Button, Look, Marker, Menu, MenuOption, colour_class};

#[derive(PartialEq, Properties)]
pub(super) struct SeatPanelProps {
    pub id: SeatId,
    pub is_expanded: bool,
    pub onexpand: Callback<bool>,
    pub onclose: Callback<()>,
}

#[derive(PartialEq)]
struct SeatSettings {
    spec: AgentSpec,
    badge: Badge,
    has_own_table: bool,
    /// A challenge offers its entrant's sliders, and no others.
    offered: Option<&'static [&'static str]>,
    has_forecast: bool,
    curve: Option<(usize, Html)>,
}

impl SeatSettings {
    fn of(arena: &Arena, id: SeatId) -> Option<Self> {
        let entry = arena.entry(id)?;
        let forecast = arena.forecast().filter(|forecast| forecast.seat() == id);
        let challenge = arena.challenge().filter(|_| arena.entries()[0].id == id);
        Some(Self {
            spec: entry.agent.spec().clone(),
            badge: arena.badge(entry),
            has_own_table: entry.agent.player().own_model().is_some(),
            offered: challenge.and_then(|setup| setup.challenge.sliders()),
            has_forecast: forecast.is_some(),
            curve: forecast.and_then(slider_curve),
        })
    }
}

#[component]
pub(super) fn SeatPanel(props: &SeatPanelProps) -> Html {
    let session = use_actions();
    let is_writing = use_state_eq(|| false);
    let SeatPanelProps { id, is_expanded, .. } = *props;
    let settings = use_selector(move |app| SeatSettings::of(app.arena().shown(), id));
    let Some(SeatSettings { ref spec, ref badge, has_own_table, offered, has_forecast, ref curve }) = *settings else {
        return Html::default();
    };
    let onedit = session.attempt(move |edit| ArenaAction::Edit(id, edit));
    let onfinish = session.sender(ArenaAction::EndGesture);
    let set_writing = |is_on: bool| {
        let is_writing = is_writing.clone();
        Callback::from(move |()| is_writing.set(is_on))
    };
    if *is_writing && spec.source().is_some() {
        return html! { <FormulaPanel {id} {onedit} {onfinish} ondone={set_writing(false)} /> };
    }

    let main = offered.map_or(if has_own_table { Group::MainOfPlay } else { Group::Main }, Group::Keys);
    let params = |group| {
        html! { <Params spec={spec.clone()} {group} onedit={&onedit} onfinish={&onfinish} curve={curve.clone()} /> }
    };
    let edit_formula = html! { <EditAsFormula spec={spec.clone()} onedit={&onedit} onopen={set_writing(true)} /> };
    let class = classes!(
        "card",
        "arena-panel",
        colour_class(badge.colour),
        is_expanded.then_some("panel-expanded"),
        has_forecast.then_some("has-forecast"),
    );
    html! {
        <div {class} role="group" aria-label={format!("The settings of {}", badge.name)} data-testid="panel">
            <div class="card-head">
                <Marker colour={badge.colour} />
                <AgentPicker spec={spec.clone()} onedit={&onedit} />
                <Button
                    label="More"
                    help="More settings, and things to do with this game."
                    look={Look::Quiet}
                    expanded={is_expanded}
                    onclick={props.onexpand.reform(move |()| !is_expanded)}
                />
                <Button label="×" help="Close" look={Look::Sign} class="panel-close" onclick={&props.onclose} />
            </div>
            <div class="panel-body" tabindex="-1">
                // A formula may have many sliders, which must not hide the way to its text.
                if spec.source().is_some() {
                    { edit_formula }{ params(main) }
                } else {
                    { params(main) }
                    if offered.is_none() {
                        { edit_formula }
                    }
                }
                if spec.network().is_some() {
                    <div class="row">
                        <ModelPicker {id} label="Change network" help="Play the network in a safetensors file in this seat." />
                    </div>
                }
                if is_expanded {
                    <div class="stack">
                        <SeatMenu {id} />
                        if spec.can_learn() {
                            <h2>{ "Learning" }</h2>
                            <LearningControls {id} />
                            { params(if has_own_table { Group::LearningSwitch } else { Group::Learning }) }
                        }
                        <h2>{ "More settings" }</h2>
                        { params(Group::Minor) }
                        <SpecField spec={spec.clone()} onedit={&onedit} />
                        <SaveAs spec={spec.clone()} onedit={&onedit} />
                    </div>
                }
            </div>
            if has_forecast {
                <ForecastCard offers_pin={is_expanded} />
            } else if !is_expanded {
                <p class="panel-invitation">{ "Move a slider, and a forecast says if it helps." }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SeatMenuProps {
    id: SeatId,
}

/// All that can be done with a seat, and what its agent sees.
#[component]
fn SeatMenu(&SeatMenuProps { id }: &SeatMenuProps) -> Html {
    let session = use_session();
    let app = session.app();
    let arena = app.arena().shown();
    let (Some(entry), Some(seat)) = (arena.entry(id), arena.stage().seat(id)) else { return Html::default() };
    let (is_human, is_over) = (seat.is_human(), seat.is_over() || arena.stage().is_over());
    html! {
        <>
            <div class="row">
                <Button
                    label={if is_human { "Hand back" } else { "Take over" }}
                    help={if is_human { "Let the agent play on from here." } else { "Play this board yourself, under the guideline rules." }}
                    disabled={is_over || arena.has_guest() || !arena.setup().allows_people()}
                    onclick={session.sender(ArenaAction::SetHuman(id, !is_human))}
                />
                if !app.is_embedded() {
                    <Button
                        label="Explain move"
                        help="Freeze this board in the position view, with every agent's reasons."
                        onclick={session.sender(ArenaAction::Explain(id))}
                    />
                    <Button
                        label="Watch replay"
                        help="Scrub through this game, review it, or save it as a file."
                        onclick={session.sender(ArenaAction::Replay(vec![id]))}
                    />
                    { compare_menu(&session, arena, id) }
                }
                <Button
                    label="Remove this seat"
                    help="Undo brings it back."
                    removes=true
                    disabled={arena.entries().len() == 1}
                    onclick={session.sender(ArenaAction::RemoveSeat(id))}
                />
            </div>
            if arena.shows_thinking() {
                <InsightFacts insight={seat.insight().cloned().unwrap_or_default()} design={entry.agent.spec().design} />
            }
        </>
    }
}

fn compare_menu(session: &Session, arena: &Arena, id: SeatId) -> Html {
    let mut seats = vec![id];
    let mut options = vec![MenuOption::new("", "Compare with…")];
    for other in arena.entries().iter().filter(|other| other.id != id) {
        seats.push(other.id);
        options.push(MenuOption::new(other.id.0, arena.badge(other).name));
    }
    html! {
        if seats.len() > 1 {
            <Menu
                label="Compare with"
                help="Replay two games side by side, from the first move where they disagree."
                {options}
                chosen=0
                onchoose={session.callback(move |index: usize| ArenaAction::Replay(vec![id, seats[index]]))}
            />
        }
    }
}
