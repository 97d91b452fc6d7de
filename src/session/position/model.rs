//! The position view: the visitor's own board.

use super::action::PositionAction;
use super::editor::Editor;
use super::saved::SavedStudy;
use super::study::Study;
use crate::engine::{ColouredGame, Rules};
use crate::error::Result;
use crate::formats::link::Link;
use crate::formats::position::Position;
use crate::lab::Player;
use crate::session::context::Context;
use crate::session::storage::{Item, OpenItem, Storage};
use crate::session::workers::{Client, Scope};

/// How many agents give their opinion of a moment from a game.
const AGENTS_TO_EXPLAIN: usize = 3;

pub(crate) struct PositionView {
    editor: Editor,
    /// Until then, the first board is nothing that Undo should bring back.
    has_been_shown: bool,
}

impl Default for PositionView {
    fn default() -> Self {
        Self { editor: Editor::new(Study::default(), OpenItem::default()), has_been_shown: false }
    }
}

/// What views may see.
impl PositionView {
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn link(&self) -> Link {
        self.editor.study.link()
    }

    pub fn is_default(&self) -> bool {
        self.link() == Study::default().link()
    }

    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        self.editor.study.left_out_of_link()
    }
}

impl PositionView {
    pub fn update(&mut self, action: PositionAction, cx: &mut Context<'_>) -> Result<()> {
        self.editor.update(action, cx)
    }

    pub fn open(&mut self, link: &Link, storage: &Storage) -> Result<()> {
        if link.pairs.is_empty() || *link == self.link() {
            self.has_been_shown = true;
        } else {
            let saved = SavedStudy(Study::from_link(link)?);
            let item = OpenItem::of(storage.holding(&saved));
            self.show(saved.0, item);
        }
        Ok(())
    }

    pub fn open_item(&mut self, item: &Item) -> Result<()> {
        self.show(item.read::<SavedStudy>()?.0, OpenItem::of(Some(item)));
        Ok(())
    }

    /// Shows a moment of a game, with the opinions of `first` and of some `others`.
    pub fn explain(&mut self, game: &ColouredGame, first: Option<Player>, mut others: Vec<Player>) {
        others.retain(|player| Some(player) != first.as_ref());
        let players = first.into_iter().chain(others).take(AGENTS_TO_EXPLAIN).collect();
        let view = game.game.view();
        let rules = Rules { dig: view.dig.left() as u16, ..*view.rules };
        let mut study = Study::new(Position::of(game), rules, players);
        study.set_aim(view.aim);
        self.show(study, OpenItem::default());
    }

    fn show(&mut self, study: Study, item: OpenItem) {
        if self.has_been_shown {
            self.editor.replace(study, item);
        } else {
            self.editor = Editor::new(study, item);
        }
        self.has_been_shown = true;
    }

    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        if scope == Scope::Background { Vec::new() } else { self.editor.clients().collect() }
    }
}
