//! The position view: the visitor's own board, and the step of the tour that they may be visiting.

use super::action::PositionAction;
use super::editor::Editor;
use super::lessons::LESSONS;
use super::study::Study;
use super::tour::TourStep;
use crate::engine::ColouredGame;
use crate::error::Result;
use crate::formats::link::Link;
use crate::formats::position::Position;
use crate::formats::text;
use crate::lab::Player;
use crate::session::context::Context;
use crate::session::workers::{Client, Scope};

/// How many agents give their opinion of a moment from a game.
const AGENTS_TO_EXPLAIN: usize = 3;

pub(crate) struct PositionView {
    own: Editor,
    tour: Option<TourStep>,
    /// Until then, the first board is nothing that Undo should bring back.
    has_been_shown: bool,
}

impl Default for PositionView {
    fn default() -> Self {
        Self { own: Editor::new(Study::default()), tour: None, has_been_shown: false }
    }
}

/// What views may see.
impl PositionView {
    pub fn editor(&self) -> &Editor {
        self.tour.as_ref().map_or(&self.own, |step| &step.editor)
    }

    pub fn tour(&self) -> Option<&TourStep> {
        self.tour.as_ref()
    }

    pub fn tour_link(index: usize) -> String {
        format!("#/position?tour={}", index + 1)
    }

    /// The link of the visitor's own board.
    pub fn own_link(&self) -> Link {
        self.own.study.link()
    }

    pub fn is_usual(&self) -> bool {
        self.own_link() == Study::default().link()
    }

    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        match &self.tour {
            Some(step) if step.editor.can_undo() => vec!["It opens this lesson without your changes."],
            Some(_) => Vec::new(),
            None => self.own.study.left_out_of_link(),
        }
    }
}

impl PositionView {
    pub fn update(&mut self, action: PositionAction, cx: &mut Context<'_>) -> Result<()> {
        self.tour.as_mut().map_or(&mut self.own, |step| &mut step.editor).update(action, cx)
    }

    pub fn open(&mut self, link: &Link) -> Result<()> {
        if let Some(number) = link.get("tour") {
            let index = text::whole("the step of the tour", number, 1..=LESSONS.len() as u64)? as usize - 1;
            if self.tour.as_ref().is_none_or(|step| step.index() != index) {
                self.tour = Some(TourStep::open(index)?);
            }
        } else if link.pairs.is_empty() || *link == self.own_link() {
            self.tour = None;
            self.has_been_shown = true;
        } else {
            self.show(Study::from_link(link)?);
        }
        Ok(())
    }

    /// Shows a moment of a game, with the opinions of `first` and of some `others`.
    pub fn explain(&mut self, game: &ColouredGame, first: Option<Player>, mut others: Vec<Player>) {
        others.retain(|player| Some(player) != first.as_ref());
        let players = first.into_iter().chain(others).take(AGENTS_TO_EXPLAIN).collect();
        self.show(Study::new(Position::of(game), game.game.rules, players));
    }

    fn show(&mut self, study: Study) {
        self.tour = None;
        if std::mem::replace(&mut self.has_been_shown, true) {
            self.own.replace(study);
        } else {
            self.own = Editor::new(study);
        }
    }

    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        let mut clients = Vec::new();
        if scope == Scope::Background {
            return clients;
        }
        if scope == Scope::All || self.tour.is_none() {
            clients.extend(self.own.clients());
        }
        if let Some(step) = &mut self.tour {
            clients.extend(step.editor.clients());
            clients.extend(step.evidence.as_mut().map(|runner| runner as &mut dyn Client));
        }
        clients
    }
}
