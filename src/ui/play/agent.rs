//! The agent of a person's game: their opponent, who also stands in for them.

use strum::VariantArray;
use yew::prelude::*;

use crate::session::history::NextSteps;
use crate::session::play::PlayAction;
use crate::session::setups::{Pace, PlaySetup};
use crate::ui::agent_editor::{AgentSettings, Group, Params};
use crate::ui::agent_picker::AgentPicker;
use crate::ui::shell::Session;
use crate::ui::widgets::{Choice, Fold, Labelled, MenuOption, UndoButtons};

pub(super) fn agent_controls(session: &Session, setup: &PlaySetup, steps: &NextSteps) -> Html {
    let spec = &setup.agent;
    let onedit = session.attempt(PlayAction::EditAgent);
    let pace = |pace: &Pace| MenuOption::new(pace, format!("{pace}, {} a second", pace.pieces_a_second()));
    // A lone slider, such as the planner's Strength, is part of choosing an opponent.
    let has_one_slider = spec.source().is_none() && spec.params().iter().filter(|param| param.main).count() == 1;
    let groups = if has_one_slider { vec![Group::Minor] } else { vec![Group::Main, Group::Minor] };
    html! {
        <>
            <div class="controls">
                <Labelled label="Agent" help="It plays against you in Versus, and for you when you hand over.">
                    <div class="row">
                        <AgentPicker spec={spec.clone()} onedit={&onedit} />
                        <UndoButtons steps={steps.clone()} onstep={session.callback(PlayAction::AgentHistory)} hides_idle=true />
                    </div>
                </Labelled>
                <Choice
                    label="Pace"
                    help="How many pieces it places."
                    options={Pace::VARIANTS.iter().map(pace).collect::<Vec<_>>()}
                    chosen={setup.pace as usize}
                    onchoose={session.callback(|index: usize| PlayAction::SetPace(Pace::VARIANTS[index]))}
                />
            </div>
            if has_one_slider {
                <Params spec={spec.clone()} group={Group::Main} onedit={&onedit} />
            }
            <Fold label="More settings" help="The agent's weights.">
                <AgentSettings place="play" spec={spec.clone()} {onedit} {groups} />
            </Fold>
        </>
    }
}
