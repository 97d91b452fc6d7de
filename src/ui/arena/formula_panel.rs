//! A seat's panel while its formula is being written: the text, its sliders, its terms and the forecast.

use yew::prelude::*;

use super::forecast::{ForecastCard, slider_curve};
use crate::agents::AgentSpec;
use crate::error::Result;
use crate::session::agent_edit::AgentEdit;
use crate::session::arena::ArenaAction;
use crate::session::lab::{Form, Kind};
use crate::session::stage::SeatId;
use crate::ui::agent_editor::{Group, Params, SaveAs};
use crate::ui::formula::{FormulaEditor, Reference};
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Facts, Fold, Marker, Menu, MenuOption, UndoButtons, colour_class};

#[derive(PartialEq, Properties)]
pub(super) struct FormulaPanelProps {
    pub id: SeatId,
    pub onedit: Callback<AgentEdit, Result<()>>,
    pub onfinish: Callback<()>,
    pub ondone: Callback<()>,
}

#[component]
pub(super) fn FormulaPanel(props: &FormulaPanelProps) -> Html {
    let session = use_session();
    let app = session.app();
    let (arena, id) = (app.arena().shown(), props.id);
    let Some(entry) = arena.entry(id) else { return Html::default() };
    let (spec, badge) = (entry.agent.spec(), arena.badge(entry));
    let place = AttrValue::from(format!("arena-{}", badge.colour));
    let (onedit, onfinish) = (&props.onedit, &props.onfinish);
    let forecast = arena.forecast().filter(|forecast| forecast.seat() == id);
    let params = |group| {
        html! { <Params spec={spec.clone()} {group} {onedit} {onfinish} curve={forecast.and_then(slider_curve)} /> }
    };
    let done = {
        let (onfinish, ondone) = (onfinish.clone(), props.ondone.clone());
        move |()| {
            onfinish.emit(());
            ondone.emit(());
        }
    };
    let seat = arena.stage().seat(id);
    let is_thinking = arena.shows_thinking();
    let terms = seat.and_then(|seat| seat.insight()).filter(|_| is_thinking).map(|insight| insight.facts.clone());
    let has_lost_its_score = seat.is_some_and(|seat| seat.counts().fallback_moves > 0);
    html! {
        <div
            class={classes!("card", "arena-panel", "panel-expanded", "panel-writing", colour_class(badge.colour))}
            role="group"
            aria-label={format!("The formula of {}", badge.name)}
            data-testid="panel"
        >
            <div class="card-head">
                <Marker colour={badge.colour} />
                <h2>{ &badge.name }</h2>
                <UndoButtons steps={arena.next_steps()} onstep={session.callback(ArenaAction::History)} hides_idle=true />
                <Button label="Done" help="Close the editor. The formula plays on." onclick={done} />
            </div>
            <div class="panel-body stack" tabindex="-1">
                <FormulaEditor place={&place} spec={spec.clone()} {onedit} {onfinish}>
                    if !app.is_embedded() {
                        <a class="button quiet" title="Let the lab search for better values of its sliders." href={Form::link_for(Kind::Tune, spec).to_string()}>
                            { "Tune in the lab" }
                        </a>
                    }
                    if is_thinking {
                        <DrawnTerm spec={spec.clone()} {onedit} />
                    }
                </FormulaEditor>
                <Reference design={spec.design} />
                if let Some(facts) = terms {
                    <Facts class="insight" {facts} />
                } else if has_lost_its_score && !is_thinking {
                    <p class="warn">{ "A move in this round had a score that is not a finite number. Switch on Thinking, under Contest, to see the term." }</p>
                }
                { params(Group::Main) }
                <SaveAs {place} spec={spec.clone()} {onedit} />
                <Fold label="More settings" help="Its other sliders, and how far it looks ahead.">{ params(Group::Minor) }</Fold>
            </div>
            if forecast.is_some() {
                <ForecastCard offers_pin=true />
            } else {
                <p class="panel-invitation">{ "Change the text: the agent plays it from the next move, and a forecast says whether that helps." }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DrawnTermProps {
    spec: AgentSpec,
    onedit: Callback<AgentEdit, Result<()>>,
}

#[component]
fn DrawnTerm(props: &DrawnTermProps) -> Html {
    let outline = use_memo(props.spec.clone(), AgentSpec::outline);
    let Some(chosen) = outline.drawable.iter().position(|term| Some(term) == outline.drawn.as_ref()) else {
        return Html::default();
    };
    let options: Vec<_> = outline.drawable.iter().map(|term| MenuOption::new(term, format!("Draw {term}"))).collect();
    let (spec, onedit) = (props.spec.clone(), props.onedit.clone());
    let onchoose = move |index: usize| {
        if let Ok(redrawn) = spec.with_drawn(&outline.drawable[index]) {
            onedit.emit(AgentEdit::Replace(redrawn)).ok();
        }
    };
    html! { <Menu label="Drawn term" help="The term whose values are drawn on the board." {options} {chosen} {onchoose} /> }
}
