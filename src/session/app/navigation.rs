//! Addresses, and the ways from one view into another.

use strum::VariantArray;

use super::model::App;
use super::page::Page;
use crate::error::{Result, pick_variant};
use crate::formats::link::Link;
use crate::formats::text::{self, Limit};
use crate::session::arena::Assignment;
use crate::session::context::Handover;
use crate::session::learn::{Chapter, Section};

/// An address that has been read.
pub(super) struct Destination {
    pub page: Page,
    /// Without `embed`.
    pub link: Link,
    pub is_embedded: bool,
}

impl Destination {
    pub fn read(address: &str) -> Result<Self> {
        let mut link = Link::parse(address)?;
        let page = if link.view.is_empty() { Page::Arena } else { pick_variant("view", &link.view)? };
        let mut is_embedded = false;
        if page.can_be_embedded() {
            is_embedded = link.get("embed").map_or(Ok(false), |value| text::switch("`embed`", value))?;
            link.pairs.retain(|(key, _)| key != "embed");
        }
        if let Some(step) = link.get("tour").filter(|_| page == Page::Position) {
            return Ok(Self { page: Page::Learn, link: Section::of_tour_step(step)?.link(), is_embedded });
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
            Page::Settings => format!("#/{page}"),
        }
    }

    /// A view's link, or just its name while that shows the same.
    pub fn address_of(&self, page: Page) -> String {
        let is_usual = match page {
            Page::Arena => self.arena.is_usual(),
            Page::Play => self.play.is_usual(&self.storage),
            Page::Lab => self.lab.is_usual(&self.storage),
            Page::Learn => self.learn.section().is_none(),
            Page::Position => self.position.is_usual(),
            Page::Replay | Page::Settings => false,
        };
        if is_usual {
            return format!("#/{page}");
        }
        // A reload would refuse a link that is too long, while the bare address still shows what is stored.
        let link = self.link_of(page);
        if Limit::LINK.check(link.len() as u64).is_ok() { link } else { format!("#/{page}") }
    }

    /// What the address bar should show.
    pub fn address(&self) -> String {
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
        match self.page {
            Page::Arena => self.arena.shown().left_out_of_link(),
            Page::Lab => self.lab.form().left_out_of_link(),
            Page::Learn => self.learn.left_out_of_link(),
            Page::Position => self.position.left_out_of_link(),
            Page::Play if self.play.game().has_started() => vec!["It holds your choices, not this game."],
            Page::Play | Page::Replay | Page::Settings => Vec::new(),
        }
    }
}

/// Going there.
impl App {
    /// A wrong address changes nothing.
    pub(super) fn open(&mut self, address: &str) -> Result<()> {
        let Destination { page, link, .. } = Destination::read(address)?;
        match page {
            Page::Arena => self.open_arena(&link)?,
            Page::Play => self.play.open(&link, &mut self.storage)?,
            Page::Learn => self.learn.open(&link)?,
            Page::Lab => self.lab.open(&link, &self.storage)?,
            Page::Position => self.position.open(&link)?,
            Page::Replay => self.replay.open(&link, &mut self.storage)?,
            Page::Settings => {}
        }
        self.turn_to(page);
        Ok(())
    }

    /// The link at the end of a chapter brings the chapter's assignment along.
    fn open_arena(&mut self, link: &Link) -> Result<()> {
        self.arena.open(link, &mut self.storage)?;
        if let Some(chapter) = Chapter::VARIANTS.iter().find(|chapter| chapter.arena_link().pairs == link.pairs) {
            let way_back = chapter.last_section().link().to_string();
            self.arena.assign(Assignment { text: chapter.assignment(), way_back });
        }
        Ok(())
    }

    pub(super) fn carry_out(&mut self, handover: Handover) -> Result<()> {
        // Leave first, so that a game that the next view starts is not paused by the leaving.
        self.look_away();
        self.page = match handover {
            Handover::Explain { game, first } => {
                let others = self.arena.shown().entries().iter().map(|entry| entry.agent.player().clone()).collect();
                self.position.explain(&game, first, others);
                Page::Position
            }
            Handover::Replay { title, played, shelf } => {
                self.replay.show(title, played, shelf, &mut self.storage);
                Page::Replay
            }
            Handover::Review { title, played, shelf } => {
                self.replay.review(title, played, shelf, &mut self.storage)?;
                Page::Replay
            }
            Handover::PlayOn { position, agent } => {
                self.play.play_on(&position, agent, &mut self.storage);
                Page::Play
            }
            Handover::Practise { record, events } => {
                self.play.practise(&record, events, &mut self.storage);
                Page::Play
            }
            Handover::Retry { record, events, original } => {
                self.play.try_again(&record, events, original, &mut self.storage);
                Page::Play
            }
            Handover::BackToReview(link) => {
                self.replay.open(&link, &mut self.storage)?;
                Page::Replay
            }
            Handover::Seat(player) => {
                self.arena.seat(player, &mut self.storage)?;
                Page::Arena
            }
            Handover::WatchGame { round, players, script } => {
                self.arena.watch(round, players, script, &mut self.storage);
                Page::Arena
            }
            Handover::Tournament { round, players } => {
                self.lab.hold_tournament(round, players, &mut self.storage)?;
                Page::Lab
            }
        };
        Ok(())
    }

    fn turn_to(&mut self, page: Page) {
        if page != self.page {
            self.look_away();
            self.page = page;
        }
    }

    /// A person's game pauses with no key held, and all that is in the making is stored.
    pub(super) fn look_away(&mut self) {
        self.arena.leave(&mut self.storage);
        self.play.leave(&mut self.storage);
        self.lab.leave(&mut self.storage);
        self.storage.save_refused();
    }
}
