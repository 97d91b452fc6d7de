//! The one way to choose an agent: a menu of the designs, the visitor's agents, and ready-made settings.

use yew::prelude::*;

use super::shell::use_selector;
use super::widgets::{Menu, MenuOption};
use crate::agents::spec_text::preset;
use crate::agents::{AgentSpec, DESIGNS};
use crate::error::Result;
use crate::session::agent_edit::AgentEdit;
use crate::session::authoring::spec_of;
use crate::session::storage::{Item, Kind, NamedAgent, Storage};

/// Mine has the rest.
const MAX_SAVED_AGENTS: usize = 64;

#[derive(PartialEq, Properties)]
pub(super) struct AgentPickerProps {
    pub spec: AgentSpec,
    pub onedit: Callback<AgentEdit, Result<()>>,
}

#[component]
pub(super) fn AgentPicker(props: &AgentPickerProps) -> Html {
    let saved = use_selector(|app| saved_agents(app.storage()));
    let menu = use_memo((props.spec.clone(), saved), |(spec, saved)| AgentMenu::of(spec, saved));
    let (options, chosen, onedit) = (menu.options.clone(), menu.chosen, props.onedit.clone());
    let onchoose = move |index: usize| drop(onedit.emit(menu.edits[index].clone()));
    html! { <Menu label="Agent" help="Which program plays: a design, one of yours, or a preset." {options} {chosen} {onchoose} /> }
}

/// Those with a star and then the latest, in the order of their names.
fn saved_agents(storage: &Storage) -> Vec<Item> {
    let mut agents = storage.list(|item| matches!(item.kind, Kind::Agent | Kind::Network));
    agents.sort_by_key(|item| !item.is_starred);
    agents.truncate(MAX_SAVED_AGENTS);
    agents.sort_by(|one, other| one.title.cmp(&other.title));
    agents.into_iter().cloned().collect()
}

#[derive(Default)]
struct AgentMenu {
    options: Vec<MenuOption>,
    /// What each option does.
    edits: Vec<AgentEdit>,
    chosen: usize,
}

impl AgentMenu {
    /// It shows the agent's name, or else its preset, or else its design.
    fn of(spec: &AgentSpec, saved: &[Item]) -> Self {
        let mut menu = Self::default();
        for &design in DESIGNS {
            let option = MenuOption::new(design.name, design.title).under("Designs");
            menu.add(option, AgentEdit::Switch(design), spec.is(design));
        }

        let mut own: Vec<AgentSpec> = saved.iter().flat_map(spec_of).collect();
        let is_same = |agent: &AgentSpec| agent.name() == spec.name() && agent.network() == spec.network();
        // An agent that came with a link has a name too.
        if spec.name().is_some() && !own.iter().any(is_same) {
            own.push(spec.clone());
        }
        for agent in own {
            let option = MenuOption::new(format!("named:{}", agent.title()), format!("“{}”", agent.title()));
            let is_chosen = is_same(&agent);
            menu.add(option.under("Yours"), AgentEdit::Replace(agent), is_chosen);
        }

        let item = saved.iter().find(|item| item.kind == Kind::Agent && Some(item.title.as_str()) == spec.name());
        if let Some(named) = item.and_then(|item| item.read::<NamedAgent>().ok()) {
            for (number, version) in (1..).zip(named.versions()) {
                let option = MenuOption::new(format!("version:{number}"), format!("Version {number}"));
                menu.add(option.under("Its versions"), AgentEdit::Replace(version.with_name(spec.name())), false);
            }
        }

        for &(name, settings) in spec.design.presets {
            let agent = preset(spec.design, settings);
            let option = MenuOption::new(format!("preset:{name}"), format!("{}: {name}", spec.design.title));
            let is_chosen = agent == *spec;
            menu.add(option.under("Its presets"), AgentEdit::Replace(agent), is_chosen);
        }
        let strongest = spec
            .design
            .strongest
            .map(|settings| ("strongest", "Take its full strength", preset(spec.design, settings)));
        for (value, text, agent) in strongest.into_iter().chain([("reset", "Reset its settings", spec.base())]) {
            menu.add(MenuOption::new(value, text).under("Its presets"), AgentEdit::Replace(agent), false);
        }
        menu
    }

    fn add(&mut self, option: MenuOption, edit: AgentEdit, is_chosen: bool) {
        if is_chosen {
            self.chosen = self.options.len();
        }
        self.options.push(option);
        self.edits.push(edit);
    }
}
