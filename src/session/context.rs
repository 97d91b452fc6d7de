//! What a view may read while it changes, and the effects that it asks of the app.

use std::collections::BTreeMap;

use super::notices::NoticeKind;
use super::setups::RoundSetup;
use super::stage::Seat;
use super::storage::{Id, Item, Json, Kind, OpenItem, SavedGame, SavedModel, Settings, Storage, Value, fingerprint};
use crate::agents::{AgentSpec, Grade, LoadedModel};
use crate::engine::{ColouredGame, Record};
use crate::formats::link::Link;
use crate::formats::position::Position;
use crate::formats::replay::Match;
use crate::lab::{Player, Setup};

/// Beyond so many automatic records of games, each new one takes the place of the oldest.
pub const MAX_GAME_RECORDS: usize = 500;

/// A way from one view into another. No view knows any other; the app carries these out.
pub enum Route {
    /// Show a moment of a game in the position view, with this player's opinion first.
    Explain { game: Box<ColouredGame>, first: Option<Player> },
    /// Show a match, or the review of its first board. `kept` is the item that holds it already, if one does.
    Replay { title: String, played: Match, kept: Option<Id>, is_review: bool },
    /// Play on from a position: in person, or by an agent until the person takes over.
    PlayOn { position: Box<Position>, agent: Option<AgentSpec> },
    /// Practise on a game as it stood after so many of its events, perhaps for another try at a reviewed move.
    Practise { record: Box<Record>, events: usize, retried: Option<ReviewedTurn> },
    /// Follow an address.
    Open(Link),
    /// Give a seat of the arena to this player.
    Seat(Player),
    /// Show one of an experiment's games in the arena.
    WatchGame { round: RoundSetup, players: Vec<Player>, game: LabGame },
    /// Play the arena's seats against each other on many seeds.
    Tournament { round: RoundSetup, players: Vec<Player> },
}

/// One of the games that a row of an experiment counts.
#[derive(Clone)]
pub struct LabGame {
    pub setup: Setup,
    /// From 0.
    pub nth: u64,
    pub of: u64,
}

/// A move of a review, and the way back to that.
pub struct ReviewedTurn {
    pub number: usize,
    /// `None` if the review had not come to it.
    pub grade: Option<Grade>,
    pub review: Link,
}

impl Route {
    /// Shows a live board in the position view, with its own player's opinion first.
    pub fn explain(seat: &Seat) -> Self {
        Self::Explain { game: Box::new(seat.record().coloured.clone()), first: Some(seat.player().clone()) }
    }
}

/// What a view asks of the app.
#[derive(Default)]
pub struct Effects {
    /// `None` deletes an item.
    pub items: BTreeMap<Id, Option<Item>>,
    pub settings: Option<Settings>,
    pub notices: Vec<(NoticeKind, String)>,
    pub route: Option<Route>,
    pub is_step_in_history: bool,
}

pub struct Context<'a> {
    /// As it was before these effects.
    pub storage: &'a Storage,
    pub effects: Effects,
}

impl<'a> Context<'a> {
    pub fn new(storage: &'a Storage) -> Self {
        Self { storage, effects: Effects::default() }
    }

    pub fn fresh_seed(&self) -> u64 {
        self.storage.platform().fresh_seed()
    }

    pub fn tell(&mut self, news: impl Into<String>) {
        self.effects.notices.push((NoticeKind::News, news.into()));
    }

    pub fn warn(&mut self, problem: impl Into<String>) {
        self.effects.notices.push((NoticeKind::Problem, problem.into()));
    }

    pub fn navigate(&mut self, route: Route) {
        self.effects.route = Some(route);
    }

    /// Makes this change a step that the browser's Back button undoes.
    pub fn mark_history(&mut self) {
        self.effects.is_step_in_history = true;
    }

    pub fn settings(&self) -> &Settings {
        self.effects.settings.as_ref().unwrap_or(self.storage.settings())
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        self.effects.settings.get_or_insert_with(|| self.storage.settings().clone())
    }
}

/// Items.
impl Context<'_> {
    pub fn item(&self, id: &str) -> Option<&Item> {
        self.effects.items.get(id).map_or(self.storage.get(id), Option::as_ref)
    }

    pub fn put(&mut self, item: Item) {
        self.effects.items.insert(item.id.clone(), Some(item));
    }

    pub fn delete(&mut self, id: &str) {
        self.effects.items.insert(id.to_owned(), None);
    }

    /// An item that is not stored yet.
    pub fn new_item(&self, value: &impl Value) -> Item {
        Item::new(self.storage.new_id(value), self.storage.date(), value)
    }

    /// The id that is wanted, or one like it if that is taken.
    pub fn free_id_like(&self, wanted: &str) -> Id {
        let mut id = wanted.to_owned();
        while !self.storage.is_free(&id) || self.item(&id).is_some() {
            id = format!("{}-{wanted}", fingerprint(&self.storage.unique_text()));
        }
        id
    }

    /// The item that a view has open, unless another tab has changed or deleted it since.
    pub fn own(&self, open: &OpenItem) -> Option<&Item> {
        let seen = open.item()?;
        self.item(&seen.id).filter(|item| item.value == seen.value)
    }

    /// Keeps what a view now shows: in its own item, or else in a new one.
    pub fn save(&mut self, open: &mut OpenItem, value: &impl Value) {
        if open.item().is_some_and(|seen| seen.value == Json::of(value)) {
            return;
        }
        let item = match self.own(open) {
            Some(own) => Item::new(own.id.clone(), self.storage.date(), value).succeeding(own),
            None => self.new_item(value),
        };
        *open = OpenItem::of(Some(&item));
        self.put(item);
    }

    /// Like [`Context::save`] after Undo or Redo, which may lead back to an item that the view had left.
    pub fn return_to(&mut self, open: &mut OpenItem, value: &impl Value) {
        match self.storage.holding(value) {
            Some(item) => {
                // It is the latest again. Writing it also keeps it, if another tab has changed it unheard.
                *open = OpenItem::of(Some(item));
                self.put(Item { date: self.storage.date(), ..item.clone() });
            }
            None => self.save(open, value),
        }
    }

    /// Keeps something that will not change, unless it is kept already.
    pub fn add(&mut self, value: &impl Value) -> Id {
        if let Some(item) = self.storage.holding(value) {
            return item.id.clone();
        }
        let item = self.new_item(value);
        let id = item.id.clone();
        self.put(item);
        id
    }

    /// Keeps the model of a file under that file's name, unless it is kept so already. Returns its item.
    pub fn add_model(&mut self, file_name: &str, model: LoadedModel) -> Item {
        let mut item = SavedModel::item_of_file(file_name, model, self.storage.date());
        let is_same = |kept: &Item| kept.value == item.value && (kept.title == item.title || kept.id == item.id);
        if let Some(kept) = self.item(&item.id).filter(|kept| is_same(kept)).or(self.storage.list(is_same).pop()) {
            return kept.clone();
        }
        item.id = self.free_id_like(&item.id);
        // Each training of a network is likely to write the same file, and the menus must tell them apart.
        if self.storage.of_kind(Kind::Network).iter().any(|other| other.title == item.title) {
            let start: String = item.title.chars().take(AgentSpec::MAX_NAME_LENGTH - 1 - item.tag.len()).collect();
            item.title = format!("{start} {}", item.tag).trim_end().to_owned();
        }
        self.put(item.clone());
        item
    }

    /// Makes room for one more automatic record of a game.
    pub fn drop_oldest_game(&mut self) {
        let is_automatic = |item: &Item| item.tag != SavedGame::RESUMABLE && !item.is_named && !item.is_starred;
        let records = self.storage.list(|item| item.kind == Kind::Game && is_automatic(item));
        let bests = self.settings().bests;
        let may_go = |game: SavedGame| game.result.is_none_or(|result| !bests.includes(&result));
        if let Some(oldest) = records.iter().skip(MAX_GAME_RECORDS - 1).rfind(|item| item.read().is_ok_and(may_go)) {
            self.delete(&oldest.id);
        }
    }

    /// Keeps a game that can only be watched.
    pub fn add_game(&mut self, game: &SavedGame) -> Id {
        if self.storage.holding(game).is_none() {
            self.drop_oldest_game();
        }
        self.add(game)
    }
}
