//! Finding items, and renaming, starring and deleting them.

use super::action::MineAction;
use crate::agents::AgentSpec;
use crate::error::{Result, pick};
use crate::formats::link::Link;
use crate::session::context::Context;
use crate::session::history::{Direction, History, NextSteps};
use crate::session::storage::{Id, Item, Storage};

/// The kinds of item as the visitor knows them.
pub const GROUPS: [&str; 9] =
    ["arena", "agent", "game", "result", "experiment", "roster", "position", "table", "network"];
const PAGE_LENGTH: usize = 50;

/// It touches only what it is about, so taking it back undoes nothing that another tab did.
#[derive(Clone)]
enum Edit {
    Title { id: Id, title: String, is_named: bool },
    Star { id: Id, is_starred: bool },
    Delete(Id),
    Restore(Item),
}

#[derive(Default)]
pub struct MineView {
    query: String,
    group: Option<&'static str>,
    shows_starred: bool,
    more_pages: usize,
    history: History<Option<Edit>>,
}

/// What views may see.
impl MineView {
    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn group(&self) -> Option<&'static str> {
        self.group
    }

    pub fn shows_starred(&self) -> bool {
        self.shows_starred
    }

    pub fn next_steps(&self) -> NextSteps {
        self.history.next_steps()
    }

    /// The items that have every word of the query, the latest first.
    pub fn found<'a>(&self, storage: &'a Storage) -> Vec<&'a Item> {
        let query = self.query.to_lowercase();
        let words: Vec<&str> = query.split_whitespace().collect();
        let has_words = |item: &Item| {
            let text = [&item.title, &item.detail, item.kind.group()].join("\n").to_lowercase();
            words.iter().all(|word| text.contains(word))
        };
        storage.list(|item| {
            let is_in_group = self.group.is_none_or(|group| group == item.kind.group());
            is_in_group && (item.is_starred || !self.shows_starred) && (words.is_empty() || has_words(item))
        })
    }

    /// How many of those are on show.
    pub fn length(&self) -> usize {
        PAGE_LENGTH * (1 + self.more_pages)
    }

    pub fn link(&self) -> Link {
        Self::link_to(self.group)
    }

    pub fn link_to(group: Option<&str>) -> Link {
        let mut link = Link::new("mine");
        if let Some(group) = group {
            link.add("kind", group);
        }
        link
    }
}

impl MineView {
    pub fn open(&mut self, link: &Link) -> Result<()> {
        link.allow(&["kind"])?;
        let group = link.get("kind").map(|name| pick("kind", name, &GROUPS)).transpose()?.map(|index| GROUPS[index]);
        *self = Self { group, history: std::mem::take(&mut self.history), ..Self::default() };
        Ok(())
    }

    pub fn update(&mut self, action: MineAction, cx: &mut Context<'_>) -> Result<()> {
        match action {
            MineAction::Search(query) => {
                self.query = query;
                self.more_pages = 0;
            }
            MineAction::ShowGroup(group) => {
                self.group = group;
                self.more_pages = 0;
            }
            MineAction::ShowStarred(is_on) => self.shows_starred = is_on,
            MineAction::ShowMore => self.more_pages += 1,
            MineAction::Rename(id, name) => {
                let title = AgentSpec::checked_name(&name)?.to_owned();
                self.edit("the renaming of", &id.clone(), Edit::Title { id, title, is_named: true }, cx);
            }
            MineAction::SetStarred(id, is_starred) => {
                self.edit("the star of", &id.clone(), Edit::Star { id, is_starred }, cx)
            }
            MineAction::Delete(id) => self.edit("the deletion of", &id.clone(), Edit::Delete(id), cx),
            MineAction::History(direction) => self.undo_or_redo(direction, cx),
        }
        Ok(())
    }

    fn edit(&mut self, change: &str, id: &str, edit: Edit, cx: &mut Context<'_>) {
        if let Some(name) = cx.item(id).map(|item| format!("{change} “{}”", item.title)) {
            self.history.record(name, apply(edit, cx), None);
        }
    }

    fn undo_or_redo(&mut self, direction: Direction, cx: &mut Context<'_>) {
        if let Some(edit) = self.history.peek(direction).cloned() {
            self.history.step(direction, edit.and_then(|edit| apply(edit, cx)));
        }
    }
}

/// Returns the edit that takes it back, unless another tab has deleted its item.
fn apply(edit: Edit, cx: &mut Context<'_>) -> Option<Edit> {
    match edit {
        Edit::Title { id, title, is_named } => {
            let item = cx.item(&id)?.clone();
            cx.put(Item { title, is_named, ..item.clone() });
            Some(Edit::Title { id, title: item.title, is_named: item.is_named })
        }
        Edit::Star { id, is_starred } => {
            cx.put(Item { is_starred, ..cx.item(&id)?.clone() });
            Some(Edit::Star { id, is_starred: !is_starred })
        }
        Edit::Delete(id) => {
            let item = cx.item(&id)?.clone();
            cx.delete(&id);
            Some(Edit::Restore(item))
        }
        Edit::Restore(item) => {
            let id = cx.free_id_like(&item.id);
            cx.put(Item { id: id.clone(), ..item });
            Some(Edit::Delete(id))
        }
    }
}
