//! One tab of the browser: the app with its workers, its history, and a clock that the test moves.

use super::disk::{Connection, Disk};
use super::workers::Workers;
use crate::agents::AgentSpec;
use crate::engine::Move;
use crate::lab::testing::spec;
use crate::protocol::Reply;
use crate::session::agent_edit::AgentEdit;
use crate::session::app::{Action, App, Button, Event};
use crate::session::arena::{Arena, ArenaAction};
use crate::session::authoring::AuthorAction;
use crate::session::controls::Control;
use crate::session::lab::{LabAction, Run, RunStatus};
use crate::session::play::{PersonsGame, history_items, past_games};
use crate::session::position::PositionAction;
use crate::session::settings::SettingsAction;
use crate::session::stage::SeatId;
use crate::session::storage::{Exchange, Id, Item, Kind, PastGame, SavedGame, SavedModel};
use crate::session::transfer::backup_files;

/// Agents that think quickly.
pub(super) const LINEAR: &str = "linear:lookahead=0";
pub(super) const HEURISTIC: &str = "heuristic:depth=1";
pub(super) const LEARNER: &str = "substate:learner=td,range=2";

/// A table for [`LEARNER`] that has learned from 20,000 pieces.
pub(super) const BRAIN: &[u8] = include_bytes!("../../../tests/samples/td-v1.brain");

/// The ids that an arena gives to its first seats.
pub(super) const FIRST: SeatId = SeatId(1);
pub(super) const SECOND: SeatId = SeatId(2);
pub(super) const THIRD: SeatId = SeatId(3);

/// By the calendar alone, which orders what several tabs do.
const SECONDS_AN_ACTION: f64 = 0.05;
const CORES: usize = 2;
const REPLIES_A_FRAME: usize = 12;

pub(super) struct Tab {
    pub app: App,
    pub workers: Workers,
    connection: Connection,
    /// The addresses that Back returns to.
    pub history: Vec<String>,
    /// While the database is slow, an exchange waits here until [`Tab::exchange`].
    pub is_database_slow: bool,
    exchange: Option<Exchange>,
    now: f64,
}

pub(super) fn arena_link(options: &str, seats: &[&str]) -> String {
    format!("#/arena?{options}&seat={}", seats.join("&seat="))
}

pub(super) fn switch_to(agent: &str) -> AgentEdit {
    AgentEdit::Switch(spec(agent).design)
}

/// The browser's side.
impl Tab {
    pub fn open(address: &str) -> Self {
        Self::on(&Disk::default(), address)
    }

    /// A tab that has loaded all the visitor's items.
    pub fn on(disk: &Disk, address: &str) -> Self {
        let mut tab = Self::loading(disk, address);
        tab.is_database_slow = false;
        tab.exchange();
        tab.handle(Event::ItemsChanged(vec![String::new()]));
        tab
    }

    /// A tab whose database has not answered yet.
    pub fn loading(disk: &Disk, address: &str) -> Self {
        let connection = disk.connect();
        let app = App::new(Box::new(connection.clone()), CORES, address);
        let (workers, history) = Default::default();
        let mut tab = Self { app, workers, connection, history, is_database_slow: true, exchange: None, now: 0.0 };
        tab.handle(Event::Tick(0.0));
        tab
    }

    /// Lets the database answer, and returns whether it had been asked anything.
    pub fn exchange(&mut self) -> bool {
        let Some(exchange) = self.exchange.take() else { return false };
        self.handle(Event::Stored(self.connection.exchange(exchange)));
        true
    }

    /// The database does what it was asked, but the tab is gone before the answer.
    pub fn exchange_unanswered(&mut self) {
        if let Some(exchange) = self.exchange.take() {
            self.connection.exchange(exchange);
        }
    }

    pub fn disk(&self) -> Disk {
        self.connection.disk.clone()
    }

    pub fn reload(&mut self) {
        self.handle(Event::Closing);
        let history = std::mem::take(&mut self.history);
        *self = Self { history, ..Self::on(&self.disk(), &self.app.address()) };
    }

    pub fn go_to(&mut self, address: &str) {
        self.history.push(self.app.address());
        self.act(Action::Open(address.to_owned()));
    }

    pub fn go_back(&mut self) {
        let address = self.history.pop().expect("there should be a way back");
        self.act(Action::Open(address));
    }

    /// Delivers the news of all that other tabs have stored.
    pub fn hear_other_tabs(&mut self) {
        self.handle(Event::ItemsChanged(self.connection.take_unheard()));
        self.handle(Event::JournalChanged);
    }

    #[track_caller]
    pub fn act(&mut self, action: impl Into<Action>) {
        self.connection.disk.pass(SECONDS_AN_ACTION);
        self.app.try_update(action.into()).unwrap();
        self.carry_out_effects();
    }

    /// Does something that may be refused with a notice.
    pub fn attempt(&mut self, action: impl Into<Action>) {
        self.connection.disk.pass(SECONDS_AN_ACTION);
        self.app.update(action.into());
        self.carry_out_effects();
    }

    /// Why an action is refused.
    #[track_caller]
    pub fn refusal(&mut self, action: impl Into<Action>) -> String {
        let error = self.app.try_update(action.into()).expect_err("it should be refused");
        self.carry_out_effects();
        error.to_string()
    }

    pub fn handle(&mut self, event: Event) {
        self.app.handle(event);
        self.carry_out_effects();
    }

    fn carry_out_effects(&mut self) {
        let effects = self.app.take_effects();
        self.history.extend(effects.left_address);
        for order in effects.orders {
            self.workers.obey(order);
        }
        self.exchange = self.exchange.take().or(effects.exchange);
        if !self.is_database_slow {
            self.exchange();
        }
    }

    pub fn notices(&self) -> Vec<&str> {
        self.app.notices().iter().map(|notice| notice.text.as_str()).collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.notices().iter().any(|notice| notice.contains(words))
    }
}

/// Time.
impl Tab {
    /// Time passes, and no worker answers.
    pub fn tick(&mut self, seconds: f64) {
        self.now += seconds;
        self.connection.disk.pass(seconds);
        self.handle(Event::Tick(self.now));
    }

    /// Lets the worker that was asked first answer.
    pub fn deliver(&mut self) {
        if let Some(debt) = self.workers.debts.pop_front() {
            let worker = debt.worker;
            let reply = self.workers.answer(debt);
            self.handle(Event::Replied(worker, reply));
        }
    }

    /// The worker that was asked first dies.
    pub fn crash(&mut self) {
        if let Some(debt) = self.workers.debts.pop_front() {
            self.handle(Event::Replied(debt.worker, Reply::Crashed("a test".to_owned())));
        }
    }

    pub fn frame(&mut self, seconds: f64) {
        self.tick(seconds);
        for _ in 0..REPLIES_A_FRAME {
            self.deliver();
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 100.0).round() as u32 {
            self.frame(0.01);
        }
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if is_done(self) {
                return;
            }
            self.frame(0.02);
        }
        panic!("it never happened");
    }
}

/// The visitor's items.
impl Tab {
    /// The latest first.
    pub fn items(&self, kind: Kind) -> Vec<Item> {
        self.app.storage().of_kind(kind).into_iter().cloned().collect()
    }

    pub fn titles(&self, kind: Kind) -> Vec<String> {
        self.items(kind).into_iter().map(|item| item.title).collect()
    }

    /// The latest item of a kind.
    #[track_caller]
    pub fn id_of(&self, kind: Kind) -> Id {
        self.items(kind).first().expect("there should be such an item").id.clone()
    }

    /// The games that can be resumed, the latest first.
    pub fn resumable_games(&self) -> Vec<Item> {
        self.items(Kind::Game).into_iter().filter(|item| item.tag == SavedGame::RESUMABLE).collect()
    }

    /// The games that can be watched, the latest first.
    pub fn replays(&self) -> Vec<Item> {
        self.items(Kind::Game).into_iter().filter(|item| item.read::<SavedGame>().unwrap().replay.is_some()).collect()
    }

    /// Oldest first.
    pub fn results_in(&self, mode: &str) -> Vec<PastGame> {
        past_games(history_items(mode, self.app.storage()))
    }

    /// How many pieces each kept table has learned from, the least first.
    pub fn tables(&self) -> Vec<u64> {
        let mut pieces: Vec<u64> = self
            .items(Kind::Table)
            .iter()
            .map(|item| item.read::<SavedModel>().unwrap().model.table().unwrap().pieces())
            .collect();
        pieces.sort_unstable();
        pieces
    }

    pub fn backup(&self) -> Vec<u8> {
        backup_files(self.app.storage()).remove(0).1
    }

    /// Types into the formula of an arena's seat, as its editor does.
    pub fn type_formula(&mut self, id: SeatId, text: &str) {
        let agent = self.arena().entry(id).unwrap().agent.spec().clone();
        self.act(AuthorAction::Type { place: format!("arena-{}", id.0 - 1), agent, text: text.to_owned() });
        self.app.try_update(ArenaAction::Edit(id, AgentEdit::Write(text.to_owned())).into()).ok();
        self.carry_out_effects();
    }
}

pub(super) fn import(backup: impl Into<Vec<u8>>) -> SettingsAction {
    SettingsAction::Import(vec![("backup.json".to_owned(), backup.into())])
}

pub(super) fn import_table(id: SeatId, bytes: &[u8]) -> ArenaAction {
    ArenaAction::ImportModel(id, "my-table.brain".to_owned(), bytes.to_vec())
}

pub(super) fn save_as(name: &str, agent: &str) -> AuthorAction {
    AuthorAction::SaveAs { place: None, agent: spec(agent), name: name.to_owned() }
}

/// The arena.
impl Tab {
    /// A first visit, by a link.
    pub fn watching(options: &str, seats: &[&str]) -> Self {
        Self::open(&arena_link(options, seats))
    }

    /// A visitor whose front page this is.
    pub fn owning(options: &str, seats: &[&str]) -> Self {
        let settings = serde_json::json!({ "version": 1, "arena": arena_link(options, seats) });
        let disk = Disk::default();
        disk.put_key("stacklab.settings", &settings.to_string());
        Self::on(&disk, "")
    }

    pub fn arena(&self) -> &Arena {
        self.app.arena().shown()
    }

    pub fn specs(&self) -> Vec<AgentSpec> {
        self.arena().arena_setup().seats
    }

    /// The pieces that each board in view has locked.
    pub fn pieces(&self) -> Vec<u64> {
        self.app.stage().unwrap().seats().iter().map(|seat| seat.game().pieces()).collect()
    }

    pub fn moves(&self, id: SeatId) -> Vec<Move> {
        self.arena().stage().seat(id).unwrap().record().moves().collect()
    }

    /// The name of a seat's own table, and how many pieces that has learned from.
    pub fn table(&self, id: SeatId) -> Option<(String, u64)> {
        let own = self.arena().entry(id).unwrap().agent.player().own_model()?;
        Some((own.name.clone(), own.model.table()?.pieces()))
    }

    /// The action of moving a slider, which stays held.
    pub fn drag_action(&self, id: SeatId, key: &str, value: f64) -> ArenaAction {
        let param = self.arena().entry(id).unwrap().agent.spec().index_of(key).unwrap();
        ArenaAction::Edit(id, AgentEdit::Set { param, value })
    }

    pub fn drag(&mut self, id: SeatId, key: &str, value: f64) {
        self.act(self.drag_action(id, key, value));
    }

    /// Moves a slider and lets it go.
    pub fn set(&mut self, id: SeatId, key: &str, value: f64) {
        self.drag(id, key, value);
        self.act(ArenaAction::EndGesture);
    }

    #[track_caller]
    pub fn finish_round(&mut self) {
        self.until(|tab| tab.arena().round().result().is_some());
    }
}

/// A person's game.
impl Tab {
    /// A game that has begun on these rows, with these pieces to come.
    pub fn playing(rows: &str, queue: &str) -> Self {
        let mut tab = Self::open(&format!("#/position?board={rows}&queue={queue}&agent={LINEAR}"));
        tab.act(PositionAction::PlayFromHere);
        tab
    }

    pub fn game(&self) -> &PersonsGame {
        self.app.play().game()
    }

    pub fn key(&mut self, control: Control, is_down: bool) {
        self.handle(Event::Pressed(Button::Control(control), is_down));
    }

    pub fn wait_out_countdown(&mut self) {
        let is_counting = |tab: &Self| tab.app.is_playing() && tab.app.stage().unwrap().countdown().is_some();
        // It stands still in a hidden tab, and until an opponent is ready.
        for _ in 0..6 {
            if is_counting(self) {
                self.tick(0.25);
            }
        }
    }

    /// Presses a key and lets it go, once any countdown has ended.
    pub fn tap(&mut self, control: Control) {
        self.wait_out_countdown();
        self.key(control, true);
        self.key(control, false);
    }

    /// Makes an agent's moves with the keys, as far as turning, sliding and dropping can, unless the game ends first.
    pub fn steer_like(&mut self, agent: &str, pieces: usize) {
        let mut agent = spec(agent).build().unwrap();
        let falling = |tab: &Self| tab.game().seat().falling_piece().unwrap().placement();
        for _ in 0..pieces {
            if self.game().result().is_some() {
                return;
            }
            let target = agent.choose(&self.game().seat().game().view()).unwrap().chosen().placement;
            if falling(self).piece != target.piece {
                self.tap(Control::Hold);
            }
            for _ in 0..target.orientation as usize {
                self.tap(Control::Clockwise);
            }
            let columns = target.x - falling(self).x;
            for _ in 0..columns.abs() {
                self.tap(if columns < 0 { Control::Left } else { Control::Right });
            }
            self.tap(Control::HardDrop);
        }
    }

    pub fn drop_pieces(&mut self, count: usize) {
        for _ in 0..count {
            self.tap(Control::HardDrop);
        }
    }
}

/// The lab.
impl Tab {
    pub fn run(&self) -> &Run {
        self.app.lab().run().expect("the lab should show a run")
    }

    pub fn run_json(&self) -> serde_json::Value {
        serde_json::from_str(&self.run().json().unwrap()).unwrap()
    }

    #[track_caller]
    pub fn finish_run(&mut self) {
        self.until(|tab| tab.run().status() == RunStatus::Done);
    }

    /// A tab that has run the experiment of a link to its end.
    pub fn having_run(options: &str) -> Self {
        let mut tab = Self::open(&format!("#/lab?{options}"));
        tab.act(LabAction::Run);
        tab.finish_run();
        tab
    }
}
