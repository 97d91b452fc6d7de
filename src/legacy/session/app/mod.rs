//! The whole session: the views' states, the workers that serve them, and the visitor's storage.

mod agents;
mod input;
mod navigation;
mod saving;

pub(crate) use agents::Owner;
pub(crate) use input::Button;
pub(crate) use navigation::Page;

use super::arena::{Arena, ArenaSetup};
use super::clients::Query;
use super::controls::Action;
use super::editor::Editor;
use super::lab::Lab;
use super::library::Library;
use super::play::{Play, PlaySetup};
use super::pool::{Client, Pool};
use super::scene::Scene;
use super::settings::{Bests, Settings};
use super::stage::Stage;
use super::vault::{Platform, Vault};
use super::viewer::Viewer;
use crate::engine::Start;
use crate::error::{Error, Result};
use crate::legacy::protocol::{Reply, Work};

/// A longer gap between ticks was a stall or a hidden tab, and does not count as playing time.
const LONGEST_TICK: f64 = 0.25;
const NOTICE_SECONDS: f64 = 6.0;
const MOST_NOTICES: usize = 4;

pub(crate) struct Notice {
    pub text: String,
    /// A problem stays until it is dismissed.
    pub is_problem: bool,
    age: f64,
}

/// Which scene a canvas shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feed {
    Seat(usize),
    Reel(usize),
    Canvas,
    Opinion(usize),
}

/// A seat's gallery of surfaces or map of contours.
pub(crate) struct Exhibit {
    pub seat: usize,
    /// What was asked for, to notice when the seat needs something else.
    subject: String,
    pub query: Query,
}

pub(crate) struct App {
    pub page: Page,
    pub arena: Arena,
    pub play: Play,
    pub lab: Lab,
    pub editor: Editor,
    pub viewer: Viewer,
    pub exhibit: Option<Exhibit>,
    pub settings: Settings,
    pub bests: Bests,
    pub library: Library,
    pub vault: Vault,
    pub pool: Pool,
    pub notices: Vec<Notice>,
    /// The action whose new key is awaited.
    pub rebinding: Option<Action>,
    /// Set when the next address deserves an entry in the history: the address to leave behind.
    pub left_address: Option<String>,
    hidden: bool,
    last_tick: Option<f64>,
    saved: saving::Marks,
}

impl App {
    pub fn new(platform: Box<dyn Platform>, cores: usize, address: &str) -> Self {
        let mut app = Self {
            page: Page::Arena,
            arena: Arena::new(ArenaSetup::default()),
            play: Play::new(PlaySetup::default(), &Start::default()),
            lab: Lab::default(),
            editor: Editor::default(),
            viewer: Viewer::default(),
            exhibit: None,
            settings: Settings::default(),
            bests: Bests::default(),
            library: Library::default(),
            vault: Vault::new(platform),
            pool: Pool::new(cores),
            notices: Vec::new(),
            rebinding: None,
            left_address: None,
            hidden: false,
            last_tick: None,
            saved: saving::Marks::default(),
        };
        app.restore();
        app.open(address);
        app
    }

    /// The seats in view.
    pub fn stage(&self) -> Option<&Stage> {
        match self.page {
            Page::Arena => Some(&self.arena.stage),
            Page::Play => Some(&self.play.stage),
            _ => None,
        }
    }

    pub fn stage_mut(&mut self) -> Option<&mut Stage> {
        match self.page {
            Page::Arena => Some(&mut self.arena.stage),
            Page::Play => Some(&mut self.play.stage),
            _ => None,
        }
    }

    pub fn scene(&self, feed: Feed, effects: bool) -> Option<Scene> {
        match feed {
            Feed::Seat(index) => {
                let (stage, seat) = self.stage().and_then(|stage| Some((stage, stage.seats.get(index)?)))?;
                Some(if self.page == Page::Play {
                    self.play.scene(index, effects)
                } else {
                    seat.scene(effects && stage.pace <= 30.0)
                })
            }
            Feed::Reel(index) => self.viewer.reels.get(index).map(|reel| reel.scene()),
            Feed::Canvas => Some(self.editor.scene(None)),
            Feed::Opinion(index) => Some(self.editor.scene(Some(index))),
        }
    }

    /// Lets time pass until `now`, in seconds.
    pub fn tick(&mut self, now: f64) {
        let elapsed = self.last_tick.map_or(0.0, |last| (now - last).max(0.0));
        self.last_tick = Some(self.last_tick.map_or(now, |last| last.max(now)));
        let seconds = if self.hidden { 0.0 } else { elapsed.min(LONGEST_TICK) };
        match self.page {
            Page::Arena if self.arena.tick(seconds, &self.settings.controls) => {
                let seed = self.vault.platform.fresh_seed().to_string();
                self.arena.set("seed", &seed).ok();
            }
            Page::Play => self.play.tick(seconds, &self.settings.controls),
            Page::Replay => self.viewer.tick(seconds),
            _ => {}
        }
        self.arena.teach((!self.hidden).then_some(seconds));
        self.arena.age_forecast(elapsed);
        self.notices.iter_mut().for_each(|notice| notice.age += seconds);
        self.notices.retain(|notice| notice.is_problem || notice.age < NOTICE_SECONDS);
        self.saved.seconds += seconds;
        self.with_pool(|pool, clients| pool.watch(elapsed.min(1.0), clients));
    }

    pub fn receive(&mut self, worker: usize, reply: Reply) {
        self.with_pool(|pool, clients| pool.receive(worker, reply, clients));
        self.arena.teach((!self.hidden).then_some(0.0));
    }

    /// Draws the consequences of whatever just happened, and finds work for idle workers.
    pub fn settle(&mut self) {
        self.play.judge();
        self.save_progress(false);
        self.update_exhibit();
        let building = self.pool.building.map(|(key, _)| key);
        (self.arena.stage.building, self.play.stage.building) = (building, building);
        self.with_pool(Pool::dispatch);
        for text in [std::mem::take(&mut self.pool.notices), std::mem::take(&mut self.vault.notices)].concat() {
            self.notify(text, true);
        }
    }

    fn with_pool(&mut self, action: impl FnOnce(&mut Pool, &mut [&mut dyn Client])) {
        let in_view = |page| self.page == page && !self.hidden;
        self.play.stage.hidden = !in_view(Page::Play) || !self.play.started;
        let mut clients: Vec<&mut dyn Client> = self.arena.clients(in_view(Page::Arena)).collect();
        clients.extend([&mut self.play.stage as &mut dyn Client, &mut self.play.hint]);
        clients.extend(self.lab.runs.iter_mut().flatten().map(|run| &mut run.runner as &mut dyn Client));
        clients.extend(self.exhibit.as_mut().map(|exhibit| &mut exhibit.query as &mut dyn Client));
        clients.extend(self.editor.evidence.as_mut().map(|evidence| evidence as &mut dyn Client));
        if self.page == Page::Position {
            clients.extend(self.editor.opinions.iter_mut().map(|opinion| &mut opinion.query as &mut dyn Client));
        }
        action(&mut self.pool, &mut clients);
    }

    /// Opens a seat's exhibit, or closes it.
    pub fn toggle_exhibit(&mut self, seat: usize) {
        let was_open = self.exhibit.take().is_some_and(|exhibit| exhibit.seat == seat);
        self.exhibit = (!was_open).then(|| Exhibit { seat, subject: String::new(), query: Query::default() });
    }

    fn update_exhibit(&mut self) {
        let Some(exhibit) = &mut self.exhibit else { return };
        let spec = self.arena.setup.seats.get(exhibit.seat);
        let gallery =
            spec.and_then(|spec| spec.computed_tables().pop()).map(|key| (key.cache_name(), Work::Gallery(key)));
        match gallery.or(spec.and_then(|spec| spec.learned_kind()).map(|kind| (kind.stem(), Work::BuiltIn(kind)))) {
            Some((subject, _)) if subject == exhibit.subject => {}
            Some((subject, work)) => {
                (exhibit.subject, exhibit.query.answer) = (subject, None);
                exhibit.query.ask(work);
            }
            None => self.exhibit = None,
        }
    }

    pub fn notify(&mut self, text: String, is_problem: bool) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice { text, is_problem, age: 0.0 });
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }

    /// Tells the visitor if something went wrong. `what` says what was being tried.
    pub fn report(&mut self, what: &str, outcome: Result<()>) {
        outcome.err().into_iter().for_each(|error: Error| self.notify(format!("{what}: {error}"), true));
    }
}
