//! Pictures of the tables that seats play from. Any number may be open.

use std::collections::BTreeMap;

use super::lineup::Lineup;
use crate::agents::{AgentSpec, ModelId};
use crate::lab::Player;
use crate::protocol::Work;
use crate::session::stage::SeatId;
use crate::session::workers::{Client, Query};

/// The name of an agent's picture and a line of help, if it has one.
pub fn table_picture_label(spec: &AgentSpec) -> Option<(&'static str, &'static str)> {
    spec.needed_models().pop().and_then(ModelId::table_picture_label)
}

/// What a picture is of. When it changes, the picture is made again.
#[derive(PartialEq)]
struct Subject {
    needed: Vec<ModelId>,
    /// The name of the seat's own table, and how many pieces it has learned from.
    own: Option<(String, u64)>,
    chosen: Vec<usize>,
}

#[derive(Default)]
struct OpenTablePicture {
    chosen: Vec<usize>,
    asked: Option<Subject>,
    query: Query,
}

impl OpenTablePicture {
    fn keep_current(&mut self, player: &Player, spec: &AgentSpec) {
        let subject = Subject {
            needed: spec.needed_models(),
            own: player.own_model().and_then(|own| Some((own.name.clone(), own.model.table()?.pieces()))),
            chosen: self.chosen.clone(),
        };
        if self.asked.as_ref() != Some(&subject) && !self.query.is_open() {
            self.query.ask(Work::TablePicture { player: player.clone(), chosen: self.chosen.clone() });
            self.asked = Some(subject);
        }
    }
}

#[derive(Default)]
pub(super) struct TablePictures {
    open: BTreeMap<SeatId, OpenTablePicture>,
}

impl TablePictures {
    pub fn get(&self, id: SeatId) -> Option<&Query> {
        self.open.get(&id).map(|open| &open.query)
    }

    pub fn toggle(&mut self, id: SeatId) {
        if self.open.remove(&id).is_none() {
            self.open.insert(id, OpenTablePicture::default());
        }
    }

    pub fn choose(&mut self, id: SeatId, selector: usize, option: usize) {
        let Some(open) = self.open.get_mut(&id) else { return };
        let Some(table_picture) = open.query.table_picture() else { return };
        open.chosen = table_picture.selectors.iter().map(|selector| selector.chosen).collect();
        if let Some(chosen) = open.chosen.get_mut(selector) {
            *chosen = option;
        }
    }

    /// Closes the pictures of seats that no longer have a table, and keeps the others true.
    pub fn follow(&mut self, lineup: &Lineup) {
        self.open.retain(|&id, open| {
            let Some(entry) = lineup.entry(id).filter(|entry| table_picture_label(entry.agent.spec()).is_some()) else {
                return false;
            };
            open.keep_current(entry.agent.player(), entry.agent.spec());
            true
        });
    }

    pub fn clients(&mut self) -> impl Iterator<Item = &mut dyn Client> {
        self.open.values_mut().map(|open| &mut open.query as &mut dyn Client)
    }
}
