//! The agent of a person's game: their opponent, who also stands in for them.

use strum::VariantArray;
use yew::prelude::*;

use crate::session::play::PlayAction;
use crate::session::setups::Pace;
use crate::ui::agent_editor::{AgentMenu, Group, Params, PresetMenu};
use crate::ui::formula::FormulaSection;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Choice, Fold, Labelled, MenuOption, UndoButtons};

#[component]
pub(super) fn AgentControls() -> Html {
    let session = use_session();
    let app = session.app();
    let setup = app.play().game().setup();
    let spec = &setup.agent;
    let onedit = session.attempt(PlayAction::EditAgent);
    let pace = |pace: &Pace| MenuOption::new(pace, format!("{pace}, {} a second", pace.pieces_a_second()));
    let main_params = html! { <Params spec={spec.clone()} group={Group::Main} onedit={&onedit} /> };
    // A lone slider, such as the planner's Strength, is part of choosing an opponent.
    let has_one_slider = spec.source().is_none() && spec.params().iter().filter(|param| param.main).count() == 1;
    html! {
        <>
            <div class="controls">
                <Labelled label="Agent" help="It plays against you in Versus, and for you when you hand over.">
                    <div class="row">
                        <AgentMenu spec={spec.clone()} onedit={&onedit} />
                        <PresetMenu spec={spec.clone()} onedit={&onedit} />
                        <UndoButtons steps={app.play().next_agent_steps()} ontravel={session.callback(PlayAction::TravelAgent)} hides_idle=true />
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
                { main_params.clone() }
            }
            <Fold label="Its settings" help="The agent's weights.">
                <FormulaSection place="play" spec={spec.clone()} onedit={&onedit} />
                if !has_one_slider {
                    { main_params }
                }
                <Params spec={spec.clone()} group={Group::Minor} onedit={&onedit} />
            </Fold>
        </>
    }
}
