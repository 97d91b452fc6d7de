//! Addresses, and the ways from one view into another.

use strum::VariantArray;

use super::model::App;
use super::page::Page;
use crate::agents::{AgentSpec, roles};
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::link::Link;
use crate::session::arena::{LessonTask, Pass};
use crate::session::authoring::spec_of;
use crate::session::context::{Context, Route};
use crate::session::lab::Form;
use crate::session::learn::Chapter;
use crate::session::replay::ReplayView;
use crate::session::setups::{ArenaSetup, ChallengeSetup};
use crate::session::storage::{Formula, Kind, SavedGame};
use crate::session::wording::left_out_of_spec;
use crate::text::{self, Limit};

/// The place of the formula editor of the arena's first seat.
const FIRST_SEATS_EDITOR: &str = "arena-0";

/// An address that has been read.
pub(super) struct Destination {
    pub page: Page,
    /// Without `embed`.
    pub link: Link,
    pub is_embedded: bool,
}

impl Destination {
    pub fn read(address: &str) -> Result<Self> {
        let link = Link::parse(address)?;
        let mut link = ChallengeSetup::link_from_lab(&link).unwrap_or(link);
        let page = if link.view.is_empty() { Page::Arena } else { pick_variant("view", &link.view)? };
        let mut is_embedded = false;
        if page.can_be_embedded() {
            is_embedded = link.get("embed").map_or(Ok(false), |value| text::switch("`embed`", value))?;
            link.pairs.retain(|(key, _)| key != "embed");
        }
        Ok(Self { page, link, is_embedded })
    }
}

/// Reading addresses out.
impl App {
    /// The link that shows a view as it is, in any browser.
    pub fn link_of(&self, page: Page) -> String {
        match page {
            Page::Arena => self.arena.link().to_string(),
            Page::Play => self.play.link().to_string(),
            Page::Learn => self.learn.link().to_string(),
            Page::Lab => self.lab.form().link().to_string(),
            Page::Position => self.position.link().to_string(),
            Page::Replay => self.replay.link().to_string(),
            Page::Mine => self.mine.link().to_string(),
            Page::Settings => format!("#/{page}"),
        }
    }

    /// A view's link, or just its name while that shows the same.
    pub fn address_of(&self, page: Page) -> String {
        let is_default = match page {
            Page::Play => self.play.is_default(&self.storage),
            Page::Lab => self.lab.is_default(&self.storage),
            Page::Learn => self.learn.section().is_none(),
            Page::Position => self.position.is_default(),
            Page::Arena | Page::Replay | Page::Mine | Page::Settings => false,
        };
        if is_default {
            return format!("#/{page}");
        }
        // A reload would refuse a link that is too long, while the bare address still shows what is stored.
        let link = self.link_of(page);
        if Limit::LINK.check(link.len() as u64).is_ok() { link } else { format!("#/{page}") }
    }

    /// What the address bar should show.
    pub fn address(&self) -> String {
        if let Some(address) = &self.startup.awaited_address {
            return address.clone();
        }
        if self.is_embedded { self.embedding_link() } else { self.address_of(self.page) }
    }

    pub fn embedding_link(&self) -> String {
        format!("{}&embed=1", self.link_of(self.page))
    }

    /// What is on screen that the view's link cannot bring back, a sentence each.
    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        if Link::parse(&self.link_of(self.page)).is_err() {
            return vec!["It is too long to open. Shorten the formulas, or share fewer agents at a time."];
        }
        let mut left_out = match self.page {
            Page::Arena => self.arena.shown().left_out_of_link(),
            Page::Lab => self.lab.form().left_out_of_link(),
            Page::Learn => self.learn.left_out_of_link(),
            Page::Position => self.position.left_out_of_link(),
            Page::Play if self.play.game().has_started() => vec!["It holds your choices, not this game."],
            Page::Play | Page::Replay | Page::Mine | Page::Settings => Vec::new(),
        };
        left_out.extend(self.agents_in_view().into_iter().find_map(left_out_of_spec));
        left_out
    }
}

/// Going there.
impl App {
    /// A wrong address changes nothing.
    pub(super) fn open(&mut self, address: &str) -> Result<()> {
        let Destination { page, link, .. } = Destination::read(address)?;
        self.leave_for(page);
        let mut cx = Context::new(&self.storage);
        let outcome = match page {
            Page::Arena => match Chapter::VARIANTS.iter().find(|chapter| chapter.arena_link().pairs == link.pairs) {
                // The link at the end of a chapter brings the chapter's assignment along.
                Some(chapter) => ArenaSetup::from_link(&link).map(|setup| {
                    let way_back = chapter.last_section().link().to_string();
                    self.arena.open_new(
                        setup,
                        Vec::new(),
                        Some(LessonTask { text: chapter.assignment(), way_back }),
                        &mut cx,
                    );
                }),
                None => self.arena.open(&link, &mut cx),
            },
            Page::Play => self.play.open(&link, &mut cx),
            Page::Learn => self.learn.open(&link),
            Page::Lab => self.lab.open(&link, cx.storage),
            Page::Position => self.position.open(&link, cx.storage),
            Page::Replay => self.replay.open(&link, &mut cx),
            Page::Mine => self.mine.open(&link),
            Page::Settings => Ok(()),
        };
        self.commit(cx.effects);
        outcome.map(|()| self.page = page)
    }

    pub(super) fn open_item(&mut self, id: &str) -> Result<()> {
        self.pause_and_save();
        let item = self.storage.get(id).ok_or_else(|| bad_input!("that item has been deleted"))?;
        let mut cx = Context::new(&self.storage);
        let alone = |agent: AgentSpec| ArenaSetup::of(vec![agent]);
        let page = match item.kind {
            Kind::Arena => self.arena.open_item(item, &mut cx).map(|()| Page::Arena)?,
            Kind::Agent | Kind::Network => {
                self.arena.open_new(alone(spec_of(item)?), Vec::new(), None, &mut cx);
                Page::Arena
            }
            Kind::Formula => {
                let formula: Formula = item.read()?;
                self.arena.open_new(alone(formula.agent.clone()), Vec::new(), None, &mut cx);
                self.authoring.show(FIRST_SEATS_EDITOR, item, formula);
                Page::Arena
            }
            Kind::Table => {
                let table = cx.storage.model(id).ok_or_else(|| bad_input!("that table is damaged"))?;
                let setup = alone(roles::learner().playing(&table.model)?);
                self.arena.open_new(setup, vec![Some(table.name)], None, &mut cx);
                Page::Arena
            }
            Kind::Game if item.tag == SavedGame::RESUMABLE => {
                self.play.open_item(item, &mut cx).map(|()| Page::Play)?
            }
            Kind::Game => return self.open(&ReplayView::link_to(id).to_string()),
            Kind::Experiment | Kind::Roster => {
                self.lab.open(&item.read::<Form>()?.link(), cx.storage).map(|()| Page::Lab)?
            }
            Kind::Result => self.lab.open_result(item, cx.storage).map(|()| Page::Lab)?,
            Kind::Pass => return self.open(&item.read::<Pass>()?.link),
            Kind::Position => self.position.open_item(item).map(|()| Page::Position)?,
            Kind::Setting => Page::Settings,
        };
        self.page = page;
        self.commit(cx.effects);
        Ok(())
    }

    pub(super) fn navigate(&mut self, route: Route) -> Result<()> {
        // Leave first, so that a game that the next view starts is not paused by the leaving.
        self.pause_and_save();
        let mut context = Context::new(&self.storage);
        let cx = &mut context;
        let page = match route {
            Route::Open(link) => return self.open(&link.to_string()),
            Route::Explain { game, first } => {
                let others = self.arena.shown().entries().iter().map(|entry| entry.agent.player().clone()).collect();
                self.position.explain(&game, first, others);
                Ok(Page::Position)
            }
            Route::Replay { title, played, kept, is_review: true } => {
                self.replay.review(title, played, kept, cx).map(|()| Page::Replay)
            }
            Route::Replay { title, played, kept, is_review: false } => {
                self.replay.show(title, played, kept, cx);
                Ok(Page::Replay)
            }
            Route::PlayOn { position, agent } => {
                self.play.play_on(&position, agent, cx);
                Ok(Page::Play)
            }
            Route::Practise { record, events, retried } => {
                self.play.practise(&record, events, retried, cx);
                Ok(Page::Play)
            }
            Route::Seat(player) => self.arena.seat(player, cx).map(|()| Page::Arena),
            Route::WatchGame { round, players, game } => {
                self.arena.watch(round, players, game, cx);
                Ok(Page::Arena)
            }
            Route::Tournament { round, players } => self.lab.hold_tournament(round, players, cx).map(|()| Page::Lab),
        };
        self.commit(context.effects);
        self.page = page?;
        Ok(())
    }

    fn leave_for(&mut self, page: Page) {
        if page != self.page {
            self.pause_and_save();
        }
    }

    /// A person's game pauses with no key held, and all that is in the making is stored.
    pub(super) fn pause_and_save(&mut self) {
        let mut cx = Context::new(&self.storage);
        self.arena.pause_and_save(&mut cx);
        self.play.pause_and_save(&mut cx);
        self.lab.save_runs(&mut cx);
        self.commit(cx.effects);
        self.storage.retry();
    }
}
