//! Giving an agent a name, saving its next version, going back to an earlier one, and sharing it.

use yew::prelude::*;

use super::agent_props::{AgentProps, always};
use super::browser;
use super::shell::{Session, use_session};
use super::widgets::{Button, Commit, Menu, MenuOption, TextField};
use crate::agents::AgentSpec;
use crate::error::Result;
use crate::formats::link::Link;
use crate::session::agent_edit::AgentEdit;
use crate::session::authoring::{AuthorAction, agent_called};
use crate::session::setups::ArenaSetup;
use crate::session::storage::NamedAgent;

#[derive(PartialEq, Properties)]
pub(super) struct SaveAsProps {
    pub spec: AgentSpec,
    /// Given the agent under the name that it was saved with.
    #[prop_or_default]
    pub onsaved: Callback<AgentSpec>,
    /// That of its formula's editor, if one is on show.
    #[prop_or_default]
    pub place: Option<AttrValue>,
}

#[component]
pub(super) fn SaveAs(props: &SaveAsProps) -> Html {
    let session = use_session();
    html! {
        <TextField
            label="Save as"
            help="Type a name and press Enter to keep this among your agents."
            value=""
            commit={Commit::OnEnter}
            oncommit={saver(&session, &props.spec, &props.place, &props.onsaved)}
        />
    }
}

/// A callback that saves an agent under the name that it is given.
fn saver(
    session: &Session,
    spec: &AgentSpec,
    place: &Option<AttrValue>,
    onsaved: &Callback<AgentSpec>,
) -> Callback<String, Result<()>> {
    let (agent, place) = (spec.clone(), place.as_deref().map(str::to_owned));
    let save = session.attempt(move |name| AuthorAction::SaveAs { place: place.clone(), agent: agent.clone(), name });
    let (session, spec, onsaved) = (session.clone(), spec.clone(), onsaved.clone());
    Callback::from(move |name| {
        save.emit(name)?;
        let named = spec.with_name(session.app().authoring().last_saved());
        onsaved.emit(named);
        Ok(())
    })
}

#[component]
pub(super) fn Naming(props: &AgentProps) -> Html {
    let session = use_session();
    let app = session.app();
    let item = props.spec.name().and_then(|name| agent_called(name, app.storage())).cloned();
    let kept = use_memo(item, |item| item.as_ref()?.read::<NamedAgent>().ok());
    // An embedded view stores nothing.
    if app.is_embedded() {
        return Html::default();
    }
    let replace = always(&props.onedit).reform(AgentEdit::Replace);
    let save_as = html! { <SaveAs spec={props.spec.clone()} place={props.place.clone()} onsaved={&replace} /> };
    let Some(name) = props.spec.name().map(str::to_owned) else {
        return html! { <div class="naming">{ save_as }<div class="row">{ share_button(&session, &props.spec) }</div></div> };
    };
    let kept = (*kept).as_ref();
    let is_saved = kept.is_some_and(|kept| kept.agent == props.spec.with_name(None));
    let label = match kept {
        None => "Keep this agent".to_owned(),
        Some(_) if is_saved => "Saved".to_owned(),
        Some(kept) => format!("Save as version {}", kept.versions().count() + 1),
    };
    let (save, refuse) = (saver(&session, &props.spec, &props.place, &replace), session.refusal());
    html! {
        <div class="naming">
            { save_as }
            <div class="row">
                <Button
                    {label}
                    help={format!("Keep this as “{name}”. Its earlier versions stay.")}
                    disabled={is_saved}
                    onclick={move |()| save.emit(name.clone()).unwrap_or_else(|error| refuse.emit(error))}
                />
                { kept.map(|kept| versions_menu(kept, &props.spec, &replace)) }
                { share_button(&session, &props.spec) }
            </div>
        </div>
    }
}

fn versions_menu(kept: &NamedAgent, spec: &AgentSpec, replace: &Callback<AgentSpec>) -> Html {
    let mut versions: Vec<AgentSpec> = kept.versions().map(|version| version.with_name(spec.name())).collect();
    let mut options = MenuOption::list((1..=versions.len()).map(|number| format!("Version {number}")));
    let chosen = versions.iter().rposition(|version| version == spec).unwrap_or(versions.len());
    if chosen == versions.len() {
        versions.push(spec.clone());
        options.push(MenuOption::new("changed", "Not saved"));
    }
    html! {
        <Menu
            label="Version"
            help="Go back to how it was when you saved it."
            {options}
            {chosen}
            onchoose={replace.reform(move |index: usize| versions[index].clone())}
        />
    }
}

fn share_button(session: &Session, spec: &AgentSpec) -> Html {
    let spec = spec.clone();
    html! {
        <Button
            label="Copy link"
            help="A link to this agent alone, with any name that it has. It also serves in a class's roster."
            onclick={link_copier(session, move || ArenaSetup::link_to_agent(&spec).to_string())}
        />
    }
}

/// A callback that copies the whole URL of an address, unless that would not open.
pub(super) fn link_copier(session: &Session, address: impl Fn() -> String + 'static) -> Callback<()> {
    let session = session.clone();
    Callback::from(move |()| {
        let address = address();
        match Link::parse(&address) {
            Ok(_) => session.copier("The link", Callback::from(move |()| browser::url(&address))).emit(()),
            Err(error) => session.refusal().emit(error),
        }
    })
}
