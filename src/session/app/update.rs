//! How actions and events change the session.

use super::action::{Action, Event};
use super::model::App;
use super::navigation::Destination;
use super::page::Page;
use crate::error::Result;
use crate::session::arena::ArenaView;
use crate::session::context::Context;
use crate::session::lab::LabView;
use crate::session::learn::LearnView;
use crate::session::notices::{NoticeKind, Notices};
use crate::session::play::PlayView;
use crate::session::position::PositionView;
use crate::session::replay::ReplayView;
use crate::session::settings::SettingsView;
use crate::session::storage::{Platform, Storage};
use crate::session::workers::{Client, Pool, Scope};

/// A longer gap between ticks was a stall or a hidden tab, and does not count as playing time.
const LONGEST_TICK: f64 = 0.25;
/// Nor does a stall count in full against a silent worker, which was probably stalled too.
const LONGEST_WATCH: f64 = 1.0;

impl App {
    pub fn new(platform: Box<dyn Platform>, cores: usize, address: &str) -> Self {
        let is_embedded = Self::is_embedding(address);
        let mut storage = Storage::open(platform, !is_embedded);
        let mut app = Self {
            page: Page::Arena,
            arena: ArenaView::new(&storage),
            play: PlayView::new(&mut storage),
            learn: LearnView::default(),
            lab: LabView::new(&storage),
            position: PositionView::default(),
            replay: ReplayView::default(),
            settings: SettingsView::default(),
            storage,
            pool: Pool::new(cores, !is_embedded),
            notices: Notices::default(),
            is_embedded,
            is_hidden: false,
            last_tick: None,
            left_address: None,
        };
        app.update(Action::Open(address.to_owned()));
        app
    }

    /// Whether an address asks for a view alone. A session is embedded or not for all its life.
    pub fn is_embedding(address: &str) -> bool {
        Destination::read(address).is_ok_and(|destination| destination.is_embedded)
    }

    /// Does what the visitor asked, and tells them if that is refused.
    pub fn update(&mut self, action: Action) {
        let attempt =
            if matches!(action, Action::Open(_)) { "This link cannot be opened" } else { "Nothing was changed" };
        if let Err(error) = self.try_update(action) {
            self.notices.add(NoticeKind::Refusal, format!("{attempt}: {error}"));
        }
    }

    /// Like [`App::update`], for a control that shows a refusal itself.
    pub fn try_update(&mut self, action: Action) -> Result<()> {
        let outcome = self.apply(action);
        if outcome.is_ok() {
            self.notices.clear_refusals();
        }
        self.settle();
        outcome
    }

    fn apply(&mut self, action: Action) -> Result<()> {
        // Only the view knows whether an action is a step in the history, and by then its link has changed.
        let link_before = self.link_of(self.page);
        let mut cx = Context::new(&mut self.storage, &mut self.notices);
        match action {
            Action::Arena(action) => self.arena.update(action, &mut cx)?,
            Action::Play(action) => self.play.update(action, &mut cx)?,
            Action::Learn(action) => self.learn.update(action)?,
            Action::Lab(action) => self.lab.update(action, &mut cx)?,
            Action::Position(action) => self.position.update(action, &mut cx)?,
            Action::Replay(action) => self.replay.update(action, &mut cx)?,
            Action::Settings(action) => self.settings.update(action, &mut cx)?,
            Action::Open(address) => return self.open(&address),
            Action::Dismiss(id) => {
                self.notices.dismiss(id);
                return Ok(());
            }
        }
        let wishes = cx.into_wishes();
        // A backup or a deleted table may have changed the visitor's arena.
        self.arena.follow_storage(&mut self.storage);
        let is_step_in_history = wishes.is_step_in_history || wishes.handover.is_some();
        if let Some(handover) = wishes.handover {
            self.carry_out(handover)?;
        }
        if is_step_in_history && !self.is_embedded {
            self.left_address = Some(link_before);
        }
        Ok(())
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Tick(now) => self.tick(now),
            Event::Pressed(button, is_down) => {
                if let Some(action) = self.press(button, is_down) {
                    self.update(action);
                }
            }
            Event::Replied(worker, reply) => {
                self.with_pool(|_| Scope::All, |pool, clients| pool.receive(worker, reply, clients));
            }
            Event::StorageChanged(key) => {
                self.storage.follow(key.as_deref());
                self.arena.follow_storage(&mut self.storage);
            }
            Event::Blurred => self.look_away(),
            Event::Hidden(is_hidden) => {
                self.is_hidden = is_hidden;
                if is_hidden {
                    self.look_away();
                }
            }
            Event::Closing => {
                self.look_away();
                self.arena.close(&mut self.storage);
            }
            Event::Notice(kind, text) => self.notices.add(kind, text),
        }
        self.settle();
    }

    fn tick(&mut self, now: f64) {
        let last = self.last_tick.unwrap_or(now);
        let elapsed = (now - last).max(0.0);
        self.last_tick = Some(now.max(last));
        self.pool.watch(elapsed.min(LONGEST_WATCH));
        self.lab.tick(elapsed, &mut self.storage);
        if self.is_hidden {
            return;
        }
        let seconds = elapsed.min(LONGEST_TICK);
        self.notices.age(seconds);
        match self.page {
            Page::Arena => self.arena.tick(seconds, &mut self.storage, self.pool.building().is_some()),
            Page::Play => self.play.tick(seconds, &self.storage),
            Page::Replay => {
                if let Err(error) = self.replay.tick(seconds, &mut self.storage) {
                    self.notices.add(NoticeKind::Refusal, format!("Nothing was changed: {error}"));
                }
            }
            Page::Learn => self.learn.tick(seconds),
            Page::Lab | Page::Position | Page::Settings => {}
        }
    }

    /// Draws the consequences of whatever just happened, and finds work for idle workers.
    fn settle(&mut self) {
        let in_view = if self.is_hidden { None } else { Some(self.page) };
        let is_arena_in_view = in_view == Some(Page::Arena);
        self.arena.settle(&mut self.storage, is_arena_in_view);
        self.play.settle(&mut self.storage);
        self.lab.settle(&mut self.storage);
        if is_arena_in_view && !self.is_embedded && self.arena.shown().stage().has_begun() {
            self.pool.warm_up();
        }
        let scope = |page| if Some(page) == in_view { Scope::InView } else { Scope::Background };
        self.with_pool(scope, Pool::dispatch);
        for problem in [self.pool.take_problems(), self.storage.take_problems()].concat() {
            self.notices.add(NoticeKind::Problem, problem);
        }
    }

    /// Gives the pool the lab's clients, and those of the other views that are in scope.
    fn with_pool(&mut self, scope: impl Fn(Page) -> Scope, action: impl FnOnce(&mut Pool, &mut [&mut dyn Client])) {
        let mut clients = self.arena.clients(scope(Page::Arena));
        clients.extend(self.play.clients(scope(Page::Play)));
        clients.extend(self.learn.clients(scope(Page::Learn)));
        clients.extend(self.position.clients(scope(Page::Position)));
        clients.extend(self.replay.clients(scope(Page::Replay)));
        clients.extend(self.lab.clients());
        action(&mut self.pool, &mut clients);
    }
}
