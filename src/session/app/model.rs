//! The session's state. Views read it through these methods, and change it only by actions.

use std::collections::BTreeSet;

use super::page::Page;
use crate::agents::AgentSpec;
use crate::lab::Player;
use crate::session::arena::ArenaView;
use crate::session::authoring::Authoring;
use crate::session::lab::LabView;
use crate::session::learn::LearnView;
use crate::session::mine::MineView;
use crate::session::notices::{Notice, Notices};
use crate::session::play::PlayView;
use crate::session::position::PositionView;
use crate::session::replay::ReplayView;
use crate::session::settings::SettingsView;
use crate::session::stage::{Sound, Stage};
use crate::session::storage::{Exchange, Id, Settings, Storage};
use crate::session::transfer::Migration;
use crate::session::workers::{Building, Order, Pool};

/// How far the loading has come.
#[derive(Default)]
pub(super) struct Startup {
    /// Since the page opened.
    pub seconds: f64,
    /// It opens once its items are loaded.
    pub awaited_address: Option<String>,
    pub has_opened: bool,
    /// It has been run, and waits for its items to be stored.
    pub migration: Option<Migration>,
    /// The refused items that the visitor has been told of.
    pub told: BTreeSet<Id>,
}

pub struct App {
    pub(super) page: Page,
    pub(super) arena: ArenaView,
    pub(super) play: PlayView,
    pub(super) learn: LearnView,
    pub(super) lab: LabView,
    pub(super) position: PositionView,
    pub(super) replay: ReplayView,
    pub(super) mine: MineView,
    pub(super) settings: SettingsView,
    pub(super) authoring: Authoring,
    pub(super) storage: Storage,
    pub(super) startup: Startup,
    pub(super) pool: Pool,
    pub(super) notices: Notices,
    /// It shows one view inside another site's page, and stores nothing.
    pub(super) is_embedded: bool,
    pub(super) is_hidden: bool,
    pub(super) last_tick: Option<f64>,
    /// The address that the last change left, if Back should return to it.
    pub(super) left_address: Option<String>,
}

/// What the browser must do after a change.
pub struct BrowserEffects {
    pub exchange: Option<Exchange>,
    pub orders: Vec<Order>,
    pub sounds: Vec<Sound>,
    /// Keep this address in the history, and give the present one a new entry.
    pub left_address: Option<String>,
}

impl App {
    pub fn page(&self) -> Page {
        self.page
    }

    pub fn arena(&self) -> &ArenaView {
        &self.arena
    }

    pub fn play(&self) -> &PlayView {
        &self.play
    }

    pub fn learn(&self) -> &LearnView {
        &self.learn
    }

    pub fn lab(&self) -> &LabView {
        &self.lab
    }

    pub fn position(&self) -> &PositionView {
        &self.position
    }

    pub fn replay(&self) -> &ReplayView {
        &self.replay
    }

    pub fn mine(&self) -> &MineView {
        &self.mine
    }

    pub fn authoring(&self) -> &Authoring {
        &self.authoring
    }

    pub fn settings_view(&self) -> &SettingsView {
        &self.settings
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }

    pub fn settings(&self) -> &Settings {
        self.storage.settings()
    }

    pub fn notices(&self) -> &[Notice] {
        self.notices.all()
    }

    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Whether time alone changes nothing that the view shows.
    pub fn is_still(&self) -> bool {
        match self.page {
            Page::Arena => false,
            Page::Lab => self.lab.is_still(),
            Page::Play => self.play.game().stage().is_still(),
            Page::Learn => self.learn.is_still(),
            Page::Replay => self.replay.is_still(),
            Page::Position | Page::Mine | Page::Settings => true,
        }
    }

    /// The agents of the view that is shown.
    pub fn agents_in_view(&self) -> Vec<&AgentSpec> {
        match self.page {
            Page::Arena => self.arena.shown().entries().iter().map(|entry| entry.agent.spec()).collect(),
            Page::Play => vec![&self.play.game().setup().agent],
            Page::Lab => self.lab.form().agents().map(|(_, spec)| spec).collect(),
            Page::Position => self.position.agents().map(|(_, spec)| spec).collect(),
            Page::Learn | Page::Replay | Page::Mine | Page::Settings => Vec::new(),
        }
    }

    /// The table that a worker is computing.
    pub fn building(&self) -> Option<&Building> {
        self.pool.building().next()
    }

    /// The same, among the tables of one player.
    pub fn building_for(&self, player: &Player) -> Option<&Building> {
        let tables = player.needed_models();
        self.pool.building().find(|building| tables.contains(&building.table))
    }

    /// The live games in view.
    pub fn stage(&self) -> Option<&Stage> {
        match self.page {
            Page::Arena => Some(self.arena.shown().stage()),
            Page::Play => Some(self.play.game().stage()),
            _ => None,
        }
    }

    pub fn take_effects(&mut self) -> BrowserEffects {
        let mut sounds = [self.arena.stage_mut(), self.play.stage_mut()].map(Stage::take_sounds).concat();
        if self.settings().muted {
            sounds.clear();
        }
        BrowserEffects {
            exchange: self.storage.take_exchange(),
            orders: self.take_orders(),
            sounds,
            left_address: self.left_address.take(),
        }
    }

    /// Views know a network only by the spec that names it. Its player is given it here, on the way to a worker.
    fn take_orders(&mut self) -> Vec<Order> {
        let mut orders = self.pool.take_orders();
        for order in &mut orders {
            let Order::Post(_, request) = order else { continue };
            for player in request.work.players_mut() {
                player.load_network(|id| self.storage.network(id));
            }
        }
        orders
    }
}
