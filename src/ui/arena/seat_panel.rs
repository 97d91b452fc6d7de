//! A seat's panel: its main sliders with their forecast, and one click further everything else about it.

use yew::prelude::*;

use super::forecast::{ForecastCard, slider_curve};
use super::formula_panel::FormulaPanel;
use super::learning::LearningControls;
use crate::agents::AgentSpec;
use crate::agents::spec_text::preset;
use crate::session::agent_edit::AgentEdit;
use crate::session::arena::{Arena, ArenaAction};
use crate::session::stage::SeatId;
use crate::ui::agent_editor::{Group, InsightFacts, Params, SaveAs, SpecField};
use crate::ui::agent_picker::AgentPicker;
use crate::ui::formula::EditAsFormula;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, Look, Marker, Menu, MenuOption, colour_class};

#[derive(PartialEq, Properties)]
pub(super) struct SeatPanelProps {
    pub id: SeatId,
    pub is_expanded: bool,
    pub ontoggle: Callback<()>,
    pub onclose: Callback<()>,
}

#[component]
pub(super) fn SeatPanel(props: &SeatPanelProps) -> Html {
    let session = use_session();
    let is_writing = use_state_eq(|| false);
    // They stay the same from render to render, so that the sliders render only when their values change.
    let onedit =
        use_callback((session.clone(), props.id), |edit, (session, id)| session.try_send(ArenaAction::Edit(*id, edit)));
    let onfinish = use_callback(session.clone(), |(), session| session.send(ArenaAction::EndGesture));
    let app = session.app();
    let (arena, id) = (app.arena().shown(), props.id);
    let Some(entry) = arena.entry(id) else { return Html::default() };
    let (spec, badge) = (entry.agent.spec(), arena.badge(entry));
    let set_writing = |is_on: bool| {
        let is_writing = is_writing.clone();
        Callback::from(move |()| is_writing.set(is_on))
    };
    if *is_writing && spec.source().is_some() {
        return html! { <FormulaPanel {id} {onedit} {onfinish} ondone={set_writing(false)} /> };
    }
    let forecast = arena.forecast().filter(|forecast| forecast.seat() == id);
    let has_own_table = entry.agent.player().own_table().is_some();
    // A challenge offers its entrant's sliders, and no others.
    let offered = arena.challenge().filter(|_| arena.entries()[0].id == id).and_then(|setup| setup.challenge.sliders());
    let main = offered.map_or(if has_own_table { Group::MainOfPlay } else { Group::Main }, Group::Keys);
    let params = |group| {
        html! { <Params spec={spec.clone()} {group} onedit={&onedit} onfinish={&onfinish} curve={forecast.and_then(slider_curve)} /> }
    };
    let edit_formula = html! { <EditAsFormula spec={spec.clone()} onedit={&onedit} onopen={set_writing(true)} /> };
    let insight = arena.stage().seat(id).and_then(|seat| seat.insight()).cloned().unwrap_or_default();
    let class = classes!(
        "arena-panel",
        colour_class(badge.colour),
        props.is_expanded.then_some("panel-expanded"),
        forecast.map(|_| "has-forecast"),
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
                    expanded={props.is_expanded}
                    onclick={&props.ontoggle}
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
                        <div class="row">{ edit_formula }{ strongest_button(&session, id, spec) }</div>
                    }
                }
                if props.is_expanded {
                    <div class="stack">
                        { seat_menu(&session, arena, id) }
                        if arena.shows_thinking() {
                            <InsightFacts {insight} design={spec.design} />
                        }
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
            if forecast.is_some() {
                <ForecastCard />
            } else if !props.is_expanded {
                <p class="panel-invitation">{ "Move a slider, and a forecast says if it helps." }</p>
            }
        </div>
    }
}

fn strongest_button(session: &Session, id: SeatId, spec: &AgentSpec) -> Option<Html> {
    let strongest = preset(spec.design, spec.design.strongest?);
    (strongest != *spec).then(|| {
        let onclick = session.sender(ArenaAction::Edit(id, AgentEdit::Replace(strongest)));
        html! { <Button label="Full strength" help="Take the best settings of this design that we know for a race." look={Look::Quiet} {onclick} /> }
    })
}

/// All that can be done with a seat.
fn seat_menu(session: &Session, arena: &Arena, id: SeatId) -> Html {
    let is_human = arena.stage().seat(id).is_some_and(|seat| seat.is_human());
    let is_over = arena.stage().is_over() || arena.stage().seat(id).is_none_or(|seat| seat.is_over());
    html! {
        <div class="row">
            <Button
                label={if is_human { "Hand back" } else { "Take over" }}
                help={if is_human { "Let the agent play on from here." } else { "Play this board yourself, under the guideline rules." }}
                disabled={is_over || arena.has_guest() || !arena.setup().allows_people()}
                onclick={session.sender(ArenaAction::SetHuman(id, !is_human))}
            />
            if !session.app().is_embedded() {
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
                { compare_menu(session, arena, id) }
            }
            <Button
                label="Remove this seat"
                help="Undo brings it back."
                removes=true
                disabled={arena.entries().len() == 1}
                onclick={session.sender(ArenaAction::RemoveSeat(id))}
            />
        </div>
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
