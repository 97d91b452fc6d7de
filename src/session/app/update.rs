//! How actions and events change the session.

use strum::VariantArray;

use super::action::{Action, Button, Event};
use super::model::{App, Startup};
use super::navigation::Destination;
use super::page::Page;
use crate::error::Result;
use crate::session::arena::ArenaView;
use crate::session::authoring::Authoring;
use crate::session::context::Context;
use crate::session::controls::Control;
use crate::session::lab::{LabAction, LabView};
use crate::session::learn::LearnView;
use crate::session::mine::MineView;
use crate::session::notices::{NoticeKind, Notices};
use crate::session::play::PlayView;
use crate::session::position::PositionView;
use crate::session::replay::ReplayView;
use crate::session::settings::{SettingsAction, SettingsView};
use crate::session::storage::{Platform, Storage};
use crate::session::workers::{Client, Pool, Scope};

/// A longer gap between ticks was a stall or a hidden tab, and does not count as playing time.
const MAX_TICK: f64 = 0.25;
/// Nor does a stall count in full against a silent worker, which was probably stalled too.
const MAX_WATCH: f64 = 1.0;

impl App {
    pub fn new(platform: Box<dyn Platform>, cores: usize, address: &str) -> Self {
        let is_embedded = Self::is_embedding(address);
        let storage = Storage::open(platform, !is_embedded);
        let mut app = Self {
            page: Page::Arena,
            arena: ArenaView::new(&storage),
            play: PlayView::new(&Context::new(&storage)),
            learn: LearnView::default(),
            lab: LabView::new(&storage),
            position: PositionView::default(),
            replay: ReplayView::default(),
            mine: MineView::default(),
            settings: SettingsView::default(),
            authoring: Authoring::default(),
            storage,
            startup: Startup::default(),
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
        let attempt = match action {
            Action::Open(_) => "This link cannot be opened",
            Action::Lab(LabAction::Run) => "This cannot be run",
            _ => "Nothing was changed",
        };
        if let Err(error) = self.try_update(action) {
            self.notices.add(NoticeKind::Refusal, format!("{attempt}: {error}"));
        }
    }

    /// Like [`App::update`], for a control that shows a refusal itself.
    pub fn try_update(&mut self, action: Action) -> Result<()> {
        let outcome = self.apply(action);
        if outcome.is_ok() {
            self.notices.clear(NoticeKind::Refusal);
        }
        self.settle();
        outcome
    }

    fn apply(&mut self, action: Action) -> Result<()> {
        // Only the view knows whether an action is a step in the history, and by then its link has changed.
        let link_before = self.link_of(self.page);
        if !action.is_typing_or_sliding() {
            self.authoring.end_typing();
        }
        let is_import = matches!(action, Action::Settings(SettingsAction::Import(_)));
        let mut cx = Context::new(&self.storage);
        let outcome = match action {
            Action::Arena(action) => self.arena.update(action, &mut cx),
            Action::Play(action) => self.play.update(action, &mut cx),
            Action::Learn(action) => self.learn.update(action),
            Action::Lab(action) => self.lab.update(action, &mut cx),
            Action::Position(action) => self.position.update(action, &mut cx),
            Action::Replay(action) => self.replay.update(action, &mut cx),
            Action::Mine(action) => self.mine.update(action, &mut cx),
            Action::Settings(action) => self.settings.update(action, &mut cx),
            Action::Author(action) => self.authoring.update(action, &mut cx),
            Action::Open(address) => return self.open_once_loaded(address),
            Action::OpenItem(id) => return self.open_item(&id).map(|()| self.left_address = Some(link_before)),
            Action::Dismiss(id) => {
                self.notices.dismiss(id);
                Ok(())
            }
        };
        let mut effects = cx.effects;
        let route = effects.route.take();
        let is_step_in_history = effects.is_step_in_history || route.is_some();
        self.commit(effects);
        outcome?;
        if is_import {
            self.follow_storage();
        }
        if let Some(route) = route {
            self.navigate(route)?;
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
            Event::Touched(touch) => {
                if let Some(stage) = self.stage_mut() {
                    stage.touch(touch);
                }
            }
            Event::Replied(worker, reply) => {
                self.with_pool(|_| Scope::All, |pool, clients| pool.receive(worker, reply, clients));
            }
            Event::Stored(receipt) => self.receive(receipt),
            Event::ItemsChanged(ids) => self.storage.refresh(ids),
            Event::JournalChanged => self.storage.recover(),
            Event::KeysLost => {
                for &control in Control::VARIANTS {
                    self.press(Button::Control(control), false);
                }
            }
            Event::Blurred => self.pause_and_save(),
            Event::Hidden(is_hidden) => {
                self.is_hidden = is_hidden;
                if is_hidden {
                    self.pause_and_save();
                }
            }
            Event::Closing => {
                self.pause_and_save();
                let mut cx = Context::new(&self.storage);
                self.arena.close(&mut cx);
                self.commit(cx.effects);
            }
            Event::Notice(kind, text) => self.notices.add(kind, text),
        }
        self.settle();
    }

    fn tick(&mut self, now: f64) {
        let last = self.last_tick.unwrap_or(now);
        let elapsed = (now - last).max(0.0);
        self.last_tick = Some(now.max(last));
        self.pool.watch(elapsed.min(MAX_WATCH));
        self.startup.seconds += elapsed.min(MAX_WATCH);
        let seconds = elapsed.min(MAX_TICK);
        let mut cx = Context::new(&self.storage);
        self.lab.tick(elapsed, &mut cx);
        match self.page_in_view() {
            Some(Page::Arena) => self.arena.tick(seconds, &mut cx),
            Some(Page::Play) => self.play.tick(seconds, cx.storage),
            Some(Page::Replay) => {
                if let Err(error) = self.replay.tick(seconds, &mut cx) {
                    self.notices.add(NoticeKind::Refusal, format!("Nothing was changed: {error}"));
                }
            }
            Some(Page::Learn) => self.learn.tick(seconds),
            Some(Page::Lab | Page::Position | Page::Mine | Page::Settings) | None => {}
        }
        self.commit(cx.effects);
        if !self.is_hidden {
            self.notices.age(seconds);
        }
    }

    fn page_in_view(&self) -> Option<Page> {
        (self.has_opened() && !self.is_hidden).then_some(self.page)
    }

    /// Draws the consequences of whatever just happened, and finds work for idle workers.
    fn settle(&mut self) {
        self.go_on_loading();
        let mut cx = Context::new(&self.storage);
        self.arena.settle(&mut cx);
        self.play.settle(&mut cx);
        self.lab.settle(&mut cx);
        self.learn.settle();
        self.commit(cx.effects);

        let in_view = self.page_in_view();
        if in_view == Some(Page::Arena) && !self.is_embedded && self.arena.shown().stage().has_begun() {
            self.pool.warm_up();
        }
        let scope = |page| if Some(page) == in_view { Scope::InView } else { Scope::Background };
        self.with_pool(scope, Pool::dispatch);
        for problem in self.pool.take_problems() {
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
