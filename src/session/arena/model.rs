//! The arena view. The visitor owns one arena, which is stored. A link or an experiment's game is a visit: it is
//! shown in that arena's place, and touches it only if the visitor adopts it.

use std::sync::Arc;

use super::action::ArenaAction;
use super::state::{Arena, Assignment};
use super::tables::kept_table;
use crate::engine::Piece;
use crate::error::Result;
use crate::formats::link::Link;
use crate::lab::Player;
use crate::session::context::Context;
use crate::session::controls::Control;
use crate::session::setups::{ArenaSetup, RoundSetup};
use crate::session::stage::Sound;
use crate::session::storage::Storage;
use crate::session::workers::{Client, Scope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Link,
    Experiment,
}

struct Visit {
    origin: Origin,
    arena: Arena,
}

/// The visitor's own arena, as the settings hold it.
#[derive(Clone, PartialEq)]
struct Stored {
    setup: ArenaSetup,
    tables: Vec<String>,
}

impl Stored {
    fn in_settings(storage: &Storage) -> Self {
        let setup = storage.settings().arena.clone().unwrap_or_default();
        let mut tables = storage.settings().tables.clone();
        tables.resize(setup.seats.len(), String::new());
        Self { setup, tables }
    }

    fn of(arena: &Arena) -> Self {
        Self { setup: arena.arena_setup(), tables: arena.table_names() }
    }

    /// A table that is gone, or that does not suit its seat, gives way to the built-in one.
    fn players(&self, storage: &Storage) -> Vec<Player> {
        let mut players = Vec::new();
        for (spec, name) in self.setup.seats.iter().zip(&self.tables) {
            players.push(Player::Agent(spec.clone(), kept_table(name, spec, storage)));
        }
        players
    }
}

pub(crate) struct ArenaView {
    own: Arena,
    visit: Option<Visit>,
    /// What the settings held when this tab last read or wrote them.
    stored: Stored,
}

/// What views may see.
impl ArenaView {
    pub fn new(storage: &Storage) -> Self {
        let stored = Stored::in_settings(storage);
        Self { own: Arena::new(stored.setup.round, stored.players(storage), None), visit: None, stored }
    }

    /// The arena in view.
    pub fn shown(&self) -> &Arena {
        self.visit.as_ref().map_or(&self.own, |visit| &visit.arena)
    }

    pub fn visit(&self) -> Option<Origin> {
        self.visit.as_ref().map(|visit| visit.origin)
    }

    pub fn link(&self) -> Link {
        self.shown().arena_setup().link()
    }

    /// Whether the bare address of the view would show the same.
    pub fn is_usual(&self) -> bool {
        self.visit.is_none()
            && self.own.arena_setup() == ArenaSetup::default()
            && self.stored.setup == ArenaSetup::default()
    }

    fn shown_mut(&mut self) -> &mut Arena {
        self.visit.as_mut().map_or(&mut self.own, |visit| &mut visit.arena)
    }

    fn arenas_mut(&mut self) -> impl Iterator<Item = &mut Arena> {
        std::iter::once(&mut self.own).chain(self.visit.as_mut().map(|visit| &mut visit.arena))
    }
}

/// Changes.
impl ArenaView {
    pub fn update(&mut self, action: ArenaAction, cx: &mut Context<'_>) -> Result<()> {
        cx.storage.refresh_settings();
        self.follow_storage(cx.storage);
        match action {
            ArenaAction::Adopt => self.adopt(cx.storage),
            ArenaAction::GoHome => {
                cx.mark_history();
                self.end_visit(cx.storage);
            }
            action => {
                let before = Stored::of(self.shown());
                self.shown_mut().update(action, cx)?;
                if Stored::of(self.shown()) == before {
                    return Ok(());
                }
                // A visitor who has no arena of their own yet loses nothing by keeping the one that they are changing.
                if self.visit() == Some(Origin::Link) && cx.storage.settings().arena.is_none() {
                    self.take_over_visit(cx.storage);
                }
            }
        }
        self.save(cx.storage);
        Ok(())
    }

    pub fn open(&mut self, link: &Link, storage: &mut Storage) -> Result<()> {
        if link.pairs.is_empty() {
            self.end_visit(storage);
            return Ok(());
        }
        let setup = ArenaSetup::from_link(link)?;
        if setup == self.shown().arena_setup() {
            return Ok(());
        }
        self.end_visit(storage);
        // The address of the visitor's own arena moves on with its seed, and is still their own on a reload or Back.
        let own = self.own.arena_setup();
        if setup.seats == own.seats && setup.round.is_same_test_as(&own.round) && setup.round.speed == own.round.speed {
            self.own.become_like(setup.round, self.own.lineup.clone(), storage);
        } else {
            let players = setup.seats.into_iter().map(Player::from).collect();
            self.begin_visit(Origin::Link, Arena::new(setup.round, players, None), storage);
        }
        Ok(())
    }

    /// It stays with the arena in view, even if that becomes the visitor's own by their first change.
    pub fn assign(&mut self, assignment: Assignment) {
        self.shown_mut().assignment = Some(assignment);
    }

    /// Shows one of an experiment's games, at the speed that the visitor watches at.
    pub fn watch(
        &mut self,
        round: RoundSetup,
        players: Vec<Player>,
        script: Option<Vec<Piece>>,
        storage: &mut Storage,
    ) {
        let round = RoundSetup { speed: self.own.setup.speed, ..round };
        self.begin_visit(Origin::Experiment, Arena::new(round, players, script.map(Arc::new)), storage);
    }

    /// Gives a seat of the visitor's own arena to a player.
    pub fn seat(&mut self, player: Player, storage: &mut Storage) -> Result<()> {
        storage.refresh_settings();
        self.follow_storage(storage);
        self.own.save_tables(storage);
        self.own.seat_player(player, storage)?;
        self.end_visit(storage);
        self.save(storage);
        Ok(())
    }

    fn begin_visit(&mut self, origin: Origin, arena: Arena, storage: &mut Storage) {
        self.end_visit(storage);
        self.leave(storage);
        self.visit = Some(Visit { origin, arena });
    }

    fn end_visit(&mut self, storage: &mut Storage) {
        if let Some(mut visit) = self.visit.take() {
            visit.arena.save_tables(storage);
            visit.arena.keep_unfinished_game(storage);
        }
    }

    /// Makes the visited setup the visitor's own, in a way that Undo takes back.
    fn adopt(&mut self, storage: &mut Storage) {
        let Some(visit) = &self.visit else { return };
        let setup = visit.arena.setup;
        let lineup = self.own.lineup.with_players(visit.arena.lineup.players());
        self.end_visit(storage);
        self.own.change("the adoption of another arena", setup, lineup, storage);
    }

    /// Makes the visited arena the visitor's own as it stands, with its round going on.
    fn take_over_visit(&mut self, storage: &mut Storage) {
        if let Some(visit) = self.visit.take() {
            self.own.keep_unfinished_game(storage);
            self.own = visit.arena;
        }
    }

    /// Stores the visitor's own arena, if it is what they are changing.
    fn save(&mut self, storage: &mut Storage) {
        if self.visit.is_none() {
            self.write(Stored::of(&self.own), storage);
        }
    }

    fn write(&mut self, stored: Stored, storage: &mut Storage) {
        if stored != self.stored {
            storage.change_settings(|settings| {
                settings.arena = Some(stored.setup.clone());
                settings.tables.clone_from(&stored.tables);
            });
            self.stored = stored;
        }
    }

    /// Takes in what another tab or a backup has made of the visitor's own arena, and of the seats' tables.
    /// Each tab keeps its own seed.
    pub fn follow_storage(&mut self, storage: &mut Storage) {
        let stored = Stored::in_settings(storage);
        if stored != self.stored {
            self.own.save_tables(storage);
            let round = RoundSetup { seed: self.own.setup.seed, game: self.own.setup.game, ..stored.setup.round };
            let mut players = stored.players(storage);
            self.own.keep_working_copies(&mut players, storage);
            let lineup = self.own.lineup.with_players(players);
            self.own.become_like(round, lineup, storage);
            self.stored = stored;
        }
        self.own.follow_tables(&self.stored.tables, storage);
        if let Some(visit) = &mut self.visit {
            visit.arena.follow_tables(&[], storage);
        }
    }

    /// The visitor looks away: a person's game pauses, and what has been learned is saved.
    pub fn leave(&mut self, storage: &mut Storage) {
        let names_before = self.own.table_names();
        storage.refresh_settings();
        self.follow_storage(storage);
        for arena in self.arenas_mut() {
            if arena.stage().human().is_some() {
                arena.round.stage.set_paused(true);
            }
            arena.save_tables(storage);
        }
        self.save_table_names(&names_before, storage);
    }

    /// The page is closing, and a round in which the visitor plays cannot be resumed, but it can be watched.
    pub fn close(&mut self, storage: &mut Storage) {
        for arena in self.arenas_mut() {
            arena.keep_unfinished_game(storage);
        }
    }

    pub fn key(&mut self, control: Control, is_down: bool, storage: &Storage) {
        self.shown_mut().round.stage.key(control, is_down, &storage.settings().controls);
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.shown_mut().round.stage.take_sounds()
    }

    /// `is_building` says whether a worker is computing a table.
    pub fn tick(&mut self, seconds: f64, storage: &mut Storage, is_building: bool) {
        let keeps_going = storage.settings().keeps_going && self.visit() != Some(Origin::Experiment);
        self.shown_mut().tick(seconds, storage, is_building, keeps_going);
    }

    /// Draws the consequences of whatever just happened.
    pub fn settle(&mut self, storage: &mut Storage, in_view: bool) {
        if self.arenas_mut().any(|arena| arena.has_table_news()) {
            let names_before = self.own.table_names();
            storage.refresh_settings();
            self.follow_storage(storage);
            for arena in self.arenas_mut() {
                arena.take_in_tables(storage);
            }
            self.save_table_names(&names_before, storage);
        }
        let is_visiting = self.visit.is_some();
        if !in_view || is_visiting {
            self.own.learning.stop_waiting();
        }
        if !in_view && let Some(visit) = &mut self.visit {
            visit.arena.learning.stop_waiting();
        }
        for arena in self.arenas_mut() {
            arena.settle(storage);
        }
    }

    /// Stores the names of the seats' tables, if learning has just changed one.
    fn save_table_names(&mut self, before: &[String], storage: &mut Storage) {
        let tables = self.own.table_names();
        if tables != before {
            self.write(Stored { tables, ..self.stored.clone() }, storage);
        }
    }

    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        let is_own_covered = scope == Scope::InView && self.visit.is_some();
        let mut clients = self.own.clients(if is_own_covered { Scope::Background } else { scope });
        if let Some(visit) = &mut self.visit {
            clients.extend(visit.arena.clients(scope));
        }
        clients
    }
}
