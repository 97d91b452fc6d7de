//! Writing and naming agents, in any view. A formula is an item from its first keystroke, so nothing can displace it.

use std::collections::BTreeMap;

use super::context::Context;
use super::storage::{Formula, Item, Kind, NamedAgent, OpenItem, Storage, fingerprint};
use crate::agents::{AgentSpec, NetworkId, roles};
use crate::error::{Result, bad_input};

/// A `place` tells one editor from another, and an `agent` is the one that plays there.
#[derive(Clone, Debug)]
pub enum AuthorAction {
    /// The editor's text after a keystroke, valid or not. `agent` is from before that.
    Type { place: String, agent: AgentSpec, text: String },
    /// Show the text that plays again.
    Revert { place: String, agent: AgentSpec },
    /// Keep an agent under a name. One that already has that name becomes its next version.
    SaveAs { place: Option<String>, agent: AgentSpec, name: String },
}

#[derive(Default)]
pub struct Authoring {
    /// The formula that was last typed in each place.
    typed: BTreeMap<String, OpenItem>,
    /// The texts on show that are not valid, by the tag of their items.
    unfinished: BTreeMap<String, String>,
    /// Where the last keystroke was, while nothing but sliders can have changed the text there since.
    typing_place: Option<String>,
    last_saved: Option<String>,
}

/// An unfinished text is shown for as long as the agent in its place plays the text that it was typed over.
fn tag(place: &str, agent: &AgentSpec) -> String {
    format!("{place}.{}", fingerprint(agent.source().unwrap_or_default()))
}

/// The latest of the visitor's agents that has this name.
pub fn agent_called<'a>(name: &str, storage: &'a Storage) -> Option<&'a Item> {
    storage.list(|item| item.kind == Kind::Agent && item.title == name).first().copied()
}

/// The latest version of a saved agent, under its name.
pub fn spec_of(item: &Item) -> Result<AgentSpec> {
    if item.kind == Kind::Network {
        let spec = roles::network().with_network(NetworkId::parse(&item.tag)?)?;
        return Ok(spec.with_name(AgentSpec::checked_name(&item.title).ok()));
    }
    Ok(item.read::<NamedAgent>()?.agent.with_name(Some(&item.title)))
}

/// Whether one edit left at least half of a text. One that did not has put another text in its place.
pub fn keeps_most_of(old: &str, new: &str) -> bool {
    let same_start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let same_end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    2 * (same_start + same_end) >= old.len()
}

/// Sliders rewrite the numbers of a text, which leaves it the same formula.
fn differs_only_in_numbers(one: &str, other: &str) -> bool {
    let is_kept = |character: &char| !character.is_ascii_digit() && !".-".contains(*character);
    one.chars().filter(is_kept).eq(other.chars().filter(is_kept))
}

impl Authoring {
    /// What an editor shows in place of its agent's text.
    pub fn unfinished(&self, place: &str, agent: &AgentSpec) -> Option<&str> {
        self.unfinished.get(&tag(place, agent)).map(String::as_str)
    }

    /// The name under which an agent was last saved, which has a number if the one asked for was taken.
    pub fn last_saved(&self) -> Option<&str> {
        self.last_saved.as_deref()
    }

    /// Brings back the texts that were on show when the page was left.
    pub fn follow_storage(&mut self, storage: &Storage) {
        for item in storage.list(|item| item.kind == Kind::Formula && !item.tag.is_empty()) {
            if let Ok(formula) = item.read::<Formula>() {
                self.unfinished.entry(item.tag.clone()).or_insert(formula.text);
            }
        }
    }

    /// Puts a stored formula in an editor whose agent is that formula's.
    pub fn show(&mut self, place: &str, item: &Item, formula: Formula) {
        self.typed.insert(place.to_owned(), OpenItem::of(Some(item)));
        let tag = tag(place, &formula.agent);
        if formula.is_valid() {
            self.unfinished.remove(&tag);
        } else {
            self.unfinished.insert(tag, formula.text);
        }
    }

    /// The visitor has done something that may have put another formula in the editor.
    pub fn end_typing(&mut self) {
        self.typing_place = None;
    }

    pub fn update(&mut self, action: AuthorAction, cx: &mut Context<'_>) -> Result<()> {
        match action {
            AuthorAction::Type { place, agent, text } => self.keep_typed(&place, agent, text, cx),
            AuthorAction::Revert { place, agent } => _ = self.take_unfinished(&tag(&place, &agent), cx),
            AuthorAction::SaveAs { place, agent, name } => {
                if place.is_some_and(|place| self.unfinished(&place, &agent).is_some()) {
                    return Err(bad_input!(
                        "the formula has an error, so it cannot be saved as an agent yet; its text is in Mine"
                    ));
                }
                let name = save_agent(AgentSpec::checked_name(&name)?, &agent, cx);
                cx.tell(format!("“{name}” is in Mine, and in every agent menu."));
                self.last_saved = Some(name);
            }
        }
        Ok(())
    }

    fn keep_typed(&mut self, place: &str, agent: AgentSpec, text: String, cx: &mut Context<'_>) {
        let is_still_typing = self.typing_place.replace(place.to_owned()).is_some_and(|last| last == place);
        let old_tag = tag(place, &agent);
        let before =
            self.take_unfinished(&old_tag, cx).unwrap_or_else(|| agent.source().unwrap_or_default().to_owned());
        let open = self.typed.entry(place.to_owned()).or_default();
        let last_typed = open.item().and_then(|item| item.read::<Formula>().ok());
        let goes_on = last_typed
            .is_some_and(|last| last.text == before || is_still_typing && differs_only_in_numbers(&last.text, &before));
        if !goes_on || !keeps_most_of(&before, &text) {
            *open = OpenItem::default();
        }

        let formula = Formula { agent: agent.with_source(&text).unwrap_or(agent).with_name(None), text };
        if !formula.text.trim().is_empty() {
            cx.save(open, &formula);
        }
        if !formula.is_valid() {
            if let Some(item) = cx.own(open).cloned() {
                cx.put(Item { tag: old_tag.clone(), ..item });
            }
            self.unfinished.insert(old_tag, formula.text);
        }
    }

    /// Takes an unfinished text off the screen, and returns it. Its item stays.
    fn take_unfinished(&mut self, tag: &str, cx: &mut Context<'_>) -> Option<String> {
        for item in cx.storage.tagged(Kind::Formula, tag) {
            cx.put(Item { tag: String::new(), ..item.clone() });
        }
        self.unfinished.remove(tag)
    }
}

/// Returns the name used, which is numbered if another agent has the one that is wanted.
fn save_agent(wanted: &str, spec: &AgentSpec, cx: &mut Context<'_>) -> String {
    let agent = spec.with_name(None);
    let stem: String = wanted.chars().take(AgentSpec::MAX_NAME_LENGTH - " (1000)".len()).collect();
    let mut name = wanted.to_owned();
    for number in 2.. {
        let Some(item) = agent_called(&name, cx.storage) else { break };
        match item.read::<NamedAgent>() {
            Ok(saved) if saved.agent == agent => return name,
            Ok(saved) if spec.name() == Some(&name) => {
                let earlier = saved.versions().cloned().collect();
                cx.save(&mut OpenItem::of(Some(item)), &NamedAgent { agent, earlier, likeness: None });
                return name;
            }
            _ => name = format!("{stem} ({number})"),
        }
    }
    cx.put(cx.new_item(&NamedAgent { agent, earlier: Vec::new(), likeness: None }).named(&name));
    name
}
