//! An agent's controls, wherever it sits. All derive from its design, and each reports an [`AgentEdit`].

use yew::prelude::*;

use super::formula::{EditAsFormula, FormulaEditor, Reference};
use super::shell::{use_actions, use_selector};
use super::widgets::{Choice, Commit, Facts, Limits, MenuOption, Slider, TextField};
use crate::agents::{AgentSpec, Design, Domain, Insight, Param};
use crate::error::Result;
use crate::session::agent_edit::AgentEdit;
use crate::session::app::App;
use crate::session::authoring::{AuthorAction, agent_called};

#[derive(PartialEq, Properties)]
pub(super) struct AgentSettingsProps {
    pub spec: AgentSpec,
    pub onedit: Callback<AgentEdit, Result<()>>,
    #[prop_or_default]
    pub onfinish: Callback<()>,
    /// Tells its formula's editor from those of other agents.
    pub place: AttrValue,
    /// The parameters that its view does not show elsewhere.
    pub groups: Vec<Group>,
}

/// All of an agent's settings: its formula, its parameters, its text and its name.
#[component]
pub(super) fn AgentSettings(props: &AgentSettingsProps) -> Html {
    let AgentSettingsProps { spec, onedit, onfinish, place, groups } = props;
    html! {
        <>
            if spec.source().is_some() {
                <FormulaEditor {place} spec={spec.clone()} {onedit} {onfinish} />
                <Reference design={spec.design} />
            } else {
                <EditAsFormula spec={spec.clone()} {onedit} />
            }
            for &group in groups {
                <Params spec={spec.clone()} {group} {onedit} {onfinish} />
            }
            <SpecField spec={spec.clone()} {onedit} />
            <SaveAs place={place.clone()} spec={spec.clone()} {onedit} />
        </>
    }
}

/// Which of an agent's parameters to show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Group {
    Main,
    /// Those of them that do not decide a learned table, for an agent that was given one.
    MainOfPlay,
    /// The others that affect its play.
    Minor,
    /// The others that affect its learning.
    Learning,
    LearningSwitch,
    Keys(&'static [&'static str]),
    /// Those of learning, without the switch that turns it on.
    Training,
}

impl Group {
    fn holds(self, param: &Param) -> bool {
        match self {
            Self::Main => param.main,
            Self::Minor => !param.main && !param.learning,
            Self::MainOfPlay => param.main && !param.learning,
            Self::Learning => param.learning && !param.main,
            Self::LearningSwitch => param.switches_learning,
            Self::Keys(keys) => keys.contains(&&*param.key),
            Self::Training => param.learning && !param.switches_learning,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ParamsProps {
    pub spec: AgentSpec,
    pub group: Group,
    pub onedit: Callback<AgentEdit, Result<()>>,
    /// A slider was let go.
    #[prop_or_default]
    pub onfinish: Callback<()>,
    /// A drawing along the track of the parameter with this position.
    #[prop_or_default]
    pub curve: Option<(usize, Html)>,
}

#[component]
pub(super) fn Params(props: &ParamsProps) -> Html {
    let control = |(index, (param, value)): (usize, (&Param, f64))| {
        let key = format!("{} {}", props.spec.design.name, param.key);
        let label = param.label.to_string();
        let set = props.onedit.reform(move |value| AgentEdit::Set { param: index, value });
        if let Domain::Choice(names) = param.domain {
            let onfinish = props.onfinish.clone();
            let onchoose = move |chosen: usize| {
                set.emit(chosen as f64).ok();
                onfinish.emit(());
            };
            return html! {
                <Choice {key} {label} help={param.help} options={MenuOption::list(names)} chosen={value as usize} {onchoose} />
            };
        }
        let (min, max, step) = param.domain.range();
        let curve = props.curve.as_ref().filter(|(along, _)| *along == index).map(|(_, drawing)| drawing.clone());
        html! {
            <Slider
                {key}
                {label}
                help={param.help}
                has_help_on_hover_only={param.is_in_source}
                limits={Limits { min, max, step }}
                {value}
                onchange={set}
                onfinish={&props.onfinish}
            >
                { curve }
            </Slider>
        }
    };
    let all = props.spec.params().iter().zip(props.spec.values()).enumerate();
    html! {
        <div class="controls">{ for all.filter(|(_, (param, _))| props.group.holds(param)).map(control) }</div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct AgentProps {
    pub spec: AgentSpec,
    /// An agent that is only a result has none.
    #[prop_or(Callback::from(|_| Ok(())))]
    pub onedit: Callback<AgentEdit, Result<()>>,
    /// That of its formula's editor, if one is on show.
    #[prop_or_default]
    pub place: Option<AttrValue>,
}

#[component]
pub(super) fn SpecField(props: &AgentProps) -> Html {
    let (session, onedit) = (use_actions(), props.onedit.clone());
    let oncommit = move |text: String| {
        let agent: AgentSpec = text.parse()?;
        onedit.emit(AgentEdit::Replace(agent.clone()))?;
        if let Some(text) = agent.source().map(str::to_owned) {
            session.send(AuthorAction::Type { place: "as-text".to_owned(), agent, text });
        }
        Ok(())
    };
    html! { <TextField label="As text" help="The form that links and the command line use." value={props.spec.to_string()} {oncommit} /> }
}

/// The one way to save an agent. Under its own name it becomes that agent's next version.
#[component]
pub(super) fn SaveAs(props: &AgentProps) -> Html {
    let session = use_actions();
    let name = props.spec.name().unwrap_or_default().to_owned();
    let is_in_mine = *use_selector({
        let name = name.clone();
        move |app| agent_called(&name, app.storage()).is_some()
    });
    let is_embedded = *use_selector(App::is_embedded);
    // An embedded view stores nothing.
    if is_embedded {
        return Html::default();
    }
    let help = if is_in_mine {
        "Press Enter to keep any change as its next version, or type another name."
    } else {
        "Type a name and press Enter to keep this among your agents."
    };
    let (spec, onedit, place) = (props.spec.clone(), props.onedit.clone(), props.place.as_deref().map(str::to_owned));
    let oncommit = move |name| {
        session.try_send(AuthorAction::SaveAs { place: place.clone(), agent: spec.clone(), name })?;
        let named = spec.with_name(session.app().authoring().last_saved());
        onedit.emit(AgentEdit::Replace(named))
    };
    html! { <TextField label="Save as" {help} value={name} commit={Commit::OnEnter} {oncommit} /> }
}

#[derive(PartialEq, Properties)]
pub(super) struct InsightProps {
    pub insight: Insight,
    pub design: &'static Design,
}

/// The figures that go with what an agent draws on its board, and how to read the drawing.
#[component]
pub(super) fn InsightFacts(props: &InsightProps) -> Html {
    html! {
        <>
            <Facts class="insight" facts={props.insight.facts.clone()} />
            <p class="muted">{ props.design.legend }</p>
        </>
    }
}
