//! An agent's controls, wherever it sits. All derive from its design, and each reports an [`AgentEdit`].

use yew::prelude::*;

use super::agent_props::AgentProps;
pub(super) use super::agent_props::always;
use super::naming::Naming;
use super::shell::use_session;
use super::widgets::{Button, Choice, Facts, Limits, Look, Menu, MenuOption, Slider, TextField};
use crate::agents::{AgentSpec, DESIGNS, Design, Domain, Insight, Param};
use crate::error::Result;
use crate::formats::spec::preset;
use crate::session::agent_edit::AgentEdit;
use crate::session::authoring::{AuthorAction, spec_of};
use crate::session::storage::{Item, Kind};

/// Mine has the rest.
const MAX_AGENTS_IN_MENU: usize = 64;

/// The visitor's agents for a menu: those with a star, and then the latest.
fn for_menu(mut agents: Vec<&Item>) -> Vec<Item> {
    agents.sort_by_key(|item| !item.is_starred);
    let mut shown: Vec<Item> = agents.into_iter().take(MAX_AGENTS_IN_MENU).cloned().collect();
    shown.sort_by(|one, other| one.title.cmp(&other.title));
    shown
}

/// Every design, and then the visitor's named agents.
#[component]
pub(super) fn AgentMenu(props: &AgentProps) -> Html {
    let session = use_session();
    let saved = for_menu(session.app().storage().of_kind(Kind::Agent));
    let mut names: Vec<&str> = saved.iter().map(|item| item.title.as_str()).collect();
    // An agent that came with a link has a name too.
    names.extend(props.spec.name().filter(|name| saved.iter().all(|item| item.title != *name)));
    let chosen = match names.iter().position(|&name| Some(name) == props.spec.name()) {
        Some(index) => DESIGNS.len() + index,
        None => DESIGNS.iter().position(|design| props.spec.is(design)).unwrap_or(0),
    };
    let mut options: Vec<_> = DESIGNS.iter().map(|design| MenuOption::new(design.name, design.title)).collect();
    options.extend(names.iter().map(|name| MenuOption::new(format!("named:{name}"), format!("“{name}”"))));
    let present = props.spec.clone();
    let edit = move |index: usize| match DESIGNS.get(index) {
        Some(design) => AgentEdit::Switch(design),
        None => AgentEdit::Replace(
            saved.get(index - DESIGNS.len()).and_then(|item| spec_of(item).ok()).unwrap_or(present.clone()),
        ),
    };
    html! {
        <Menu label="Agent" help="Which program plays. Your own are in quotes." {options} {chosen} onchoose={always(&props.onedit).reform(edit)} />
    }
}

/// The agent's own presets and the visitor's.
#[component]
pub(super) fn PresetMenu(props: &AgentProps) -> Html {
    let session = use_session();
    let design = props.spec.design;
    let saved = for_menu(session.app().storage().tagged(Kind::Agent, design.name));
    let known = use_memo((design, saved), |(design, saved)| {
        let own = saved.iter().flat_map(spec_of).map(|spec| (spec.title().to_owned(), spec));
        built_in_presets(design).into_iter().chain(own).collect::<Vec<_>>()
    });
    let mut presets = (*known).clone();
    let chosen = presets.iter().rposition(|(_, spec)| *spec == props.spec).unwrap_or(presets.len());
    if chosen == presets.len() {
        presets.push(("Custom".to_owned(), props.spec.clone()));
    }
    html! {
        <Menu
            label="Preset"
            help="Ready-made settings, and those that you have saved."
            options={MenuOption::list(presets.iter().map(|(name, _)| name))}
            onchoose={always(&props.onedit).reform(move |index: usize| AgentEdit::Replace(presets[index].1.clone()))}
            {chosen}
        />
    }
}

fn built_in_presets(design: &Design) -> Vec<(String, AgentSpec)> {
    design.presets.iter().map(|&(name, settings)| (name.to_owned(), preset(design, settings))).collect()
}

#[component]
pub(super) fn StrongestButton(props: &AgentProps) -> Html {
    let strongest = use_memo(props.spec.design, |design| design.strongest.map(|settings| preset(design, settings)));
    let Some(strongest) = (*strongest).clone().filter(|strongest| *strongest != props.spec) else {
        return Html::default();
    };
    html! {
        <Button
            label="Full strength"
            help="Take the best settings of this design that we know for a race."
            look={Look::Quiet}
            onclick={always(&props.onedit).reform(move |()| AgentEdit::Replace(strongest.clone()))}
        />
    }
}

#[component]
pub(super) fn ResetButton(props: &AgentProps) -> Html {
    let base = props.spec.base();
    html! {
        <Button
            label="Reset"
            help="Put every setting back to its default."
            disabled={base == props.spec}
            onclick={always(&props.onedit).reform(move |()| AgentEdit::Replace(base.clone()))}
        />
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

/// The settings as text, and a way to keep them.
#[component]
pub(super) fn SpecFields(props: &AgentProps) -> Html {
    let (session, onedit) = (use_session(), props.onedit.clone());
    let oncommit = move |text: String| {
        let agent: AgentSpec = text.parse()?;
        onedit.emit(AgentEdit::Replace(agent.clone()))?;
        if let Some(text) = agent.source().map(str::to_owned) {
            session.send(AuthorAction::Type { place: "as-text".to_owned(), agent, text });
        }
        Ok(())
    };
    html! {
        <div class="controls">
            <TextField
                label="As text"
                help="The form that links and the command line use."
                value={props.spec.to_string()}
                {oncommit}
            />
            <Naming ..props.clone() />
        </div>
    }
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
