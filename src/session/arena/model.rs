//! The arena view: the arena on show, and the item that its changes go to.

use std::collections::BTreeSet;

use super::action::ArenaAction;
use super::ladder::passing_agent;
use super::saved::{SavedArena, tag};
use super::state::{Arena, LessonTask};
use crate::agents::AgentSpec;
use crate::error::Result;
use crate::formats::link::Link;
use crate::lab::Player;
use crate::session::context::{Context, LabGame};
use crate::session::setups::{ArenaSetup, RoundSetup};
use crate::session::stage::Stage;
use crate::session::storage::{Id, Item, Kind, OpenItem, Storage, network_item_id};
use crate::session::workers::{Client, Scope};

pub struct ArenaView {
    arena: Arena,
    item: OpenItem,
    /// It was reached by the bare address, so its changes decide what that opens.
    is_front: bool,
    /// The tags of all that the front page has been in this tab. Back to one of them is back to the front page.
    front_tags: BTreeSet<String>,
}

/// What the bare address opens.
fn front(storage: &Storage) -> (SavedArena, OpenItem) {
    let item = storage.settings().front.first().and_then(|id| storage.get(id));
    item.and_then(|item| Some((item.read().ok()?, OpenItem::of(Some(item))))).unwrap_or_default()
}

/// The tag of a link that the address bar may have held, as after a reload or Back. A link that was written in any
/// other way is someone's, even if it shows the same.
fn tag_in_address_bar(link: &Link) -> Option<String> {
    let setup = ArenaSetup::from_link(link).ok()?;
    (setup.link().pairs == link.pairs).then(|| tag(&setup))
}

/// What views may see.
impl ArenaView {
    pub fn shown(&self) -> &Arena {
        &self.arena
    }

    pub fn link(&self) -> Link {
        self.arena.arena_setup().link()
    }

    /// Whether it is the front page of a first visit.
    pub fn is_fresh(&self) -> bool {
        self.is_front && self.item.id().is_none() && tag(&self.arena.arena_setup()) == tag(&ArenaSetup::default())
    }

    pub fn leads_to_front(link: &Link, storage: &Storage) -> bool {
        link.pairs.is_empty() || tag_in_address_bar(link) == Some(tag(&front(storage).0.setup))
    }
}

/// Showing another arena.
impl ArenaView {
    pub fn new(storage: &Storage) -> Self {
        let (saved, item) = front(storage);
        let arena = Arena::from_saved(&saved, storage);
        Self { arena, item, is_front: true, front_tags: BTreeSet::from([tag(&saved.setup)]) }
    }

    /// The front page may have come from storage or a backup since this view was made.
    pub fn follow_storage(&mut self, cx: &mut Context<'_>) {
        if self.is_fresh() {
            self.open_front(cx);
        }
    }

    pub fn open(&mut self, link: &Link, cx: &mut Context<'_>) -> Result<()> {
        if link.pairs.is_empty() {
            self.open_front(cx);
            return Ok(());
        }
        let mut setup = ArenaSetup::from_link(link)?;
        if let Some(dare) =
            setup.challenge.as_ref().filter(|setup| setup.to_beat.is_some() && link.get("seat").is_none())
            && let Some(own) = passing_agent(dare.challenge, cx.storage)
        {
            setup.seats[0] = own;
        }
        let own_tag = tag_in_address_bar(link);
        if own_tag == Some(tag(&self.arena.arena_setup())) {
            self.arena.apply_setup(setup.round, self.arena.lineup.clone(), cx);
            return Ok(());
        }

        let is_front_now = Self::leads_to_front(link, cx.storage);
        let is_front = is_front_now || own_tag.as_ref().is_some_and(|tag| self.front_tags.contains(tag));
        let item = if is_front_now {
            front(cx.storage).1
        } else {
            OpenItem::of(own_tag.and_then(|tag| cx.storage.tagged(Kind::Arena, &tag).first().copied()))
        };
        let tables = match item.item() {
            Some(item) => item.read::<SavedArena>()?.tables,
            None if is_front => self.arena.saved().tables,
            None => Vec::new(),
        };
        self.show(&SavedArena { setup, tables }, item, is_front, cx);
        Ok(())
    }

    fn open_front(&mut self, cx: &mut Context<'_>) {
        let (saved, item) = front(cx.storage);
        let is_shown =
            self.is_front && item.item() == self.item.item() && tag(&saved.setup) == tag(&self.arena.arena_setup());
        if !is_shown {
            self.show(&saved, item, true, cx);
        }
    }

    pub fn open_item(&mut self, item: &Item, cx: &mut Context<'_>) -> Result<()> {
        let is_front = cx.settings().front.first() == Some(&item.id);
        self.show(&item.read()?, OpenItem::of(Some(item)), is_front, cx);
        Ok(())
    }

    /// Shows an arena that is no item yet.
    pub fn open_new(
        &mut self,
        setup: ArenaSetup,
        tables: Vec<Option<Id>>,
        assignment: Option<LessonTask>,
        cx: &mut Context<'_>,
    ) {
        self.show(&SavedArena { setup, tables }, OpenItem::default(), false, cx);
        self.arena.assignment = assignment;
    }

    /// Shows one of an experiment's games, at the speed that the visitor watches at.
    pub fn watch(&mut self, round: RoundSetup, players: Vec<Player>, game: LabGame, cx: &mut Context<'_>) {
        let round = RoundSetup { speed: self.arena.setup.speed, ..round };
        self.replace(Arena::new(round, players, Some(game)), OpenItem::default(), false, cx);
    }

    /// Makes a new arena from the one on show, with a seat for a player. A game of the lab's gives way to the front page.
    pub fn seat(&mut self, player: Player, cx: &mut Context<'_>) -> Result<()> {
        if self.arena.lab_game().is_some() {
            self.open_front(cx);
        }
        self.pause_and_save(cx);
        self.arena.seat_player(player, cx)?;
        self.item = OpenItem::default();
        self.is_front = false;
        self.save(cx);
        Ok(())
    }

    fn show(&mut self, saved: &SavedArena, item: OpenItem, is_front: bool, cx: &mut Context<'_>) {
        self.replace(Arena::from_saved(saved, cx.storage), item, is_front, cx);
    }

    fn replace(&mut self, arena: Arena, item: OpenItem, is_front: bool, cx: &mut Context<'_>) {
        self.pause_and_save(cx);
        self.close(cx);
        if is_front {
            self.front_tags.insert(tag(&arena.arena_setup()));
        }
        self.arena = arena;
        self.item = item;
        self.is_front = is_front;
    }
}

/// Changing it.
impl ArenaView {
    pub fn update(&mut self, action: ArenaAction, cx: &mut Context<'_>) -> Result<()> {
        if matches!(action, ArenaAction::StartAfresh) {
            cx.mark_history();
            self.show(&SavedArena::default(), OpenItem::default(), true, cx);
            cx.settings_mut().front.clear();
            return Ok(());
        }
        let before = self.arena.saved();
        let is_undo_or_redo = matches!(action, ArenaAction::History(_));
        let outcome = self.arena.update(action, cx);
        let after = self.arena.saved();
        let has_only_other_pieces = tag(&after.setup) == tag(&before.setup) && after.tables == before.tables;
        if after == before || has_only_other_pieces && self.item.id().is_none() {
            return outcome;
        }
        if is_undo_or_redo {
            cx.return_to(&mut self.item, &after);
        }
        self.save(cx);
        outcome
    }

    fn save(&mut self, cx: &mut Context<'_>) {
        let saved = self.arena.saved();
        cx.save(&mut self.item, &saved);
        if self.is_front {
            self.front_tags.insert(tag(&saved.setup));
            let networks = saved.setup.seats.iter().filter_map(AgentSpec::own_network).map(network_item_id);
            let models = saved.tables.into_iter().flatten().chain(networks);
            cx.settings_mut().front = self.item.id().map(str::to_owned).into_iter().chain(models).collect();
        }
    }

    /// A seat that learns may come by a new table at any moment.
    fn change_tables(&mut self, change: fn(&mut Arena, &mut Context<'_>), cx: &mut Context<'_>) {
        let before = self.arena.table_ids();
        change(&mut self.arena, cx);
        if self.arena.table_ids() != before {
            self.save(cx);
        }
    }

    /// The visitor looks away: a person's game pauses, and what has been learned is saved.
    pub fn pause_and_save(&mut self, cx: &mut Context<'_>) {
        if self.arena.stage().human().is_some() {
            self.arena.round.stage.set_paused(true);
        }
        self.change_tables(Arena::save_tables, cx);
    }

    /// A round in which the visitor plays cannot be resumed, but it can be watched.
    pub fn close(&mut self, cx: &mut Context<'_>) {
        self.arena.keep_unfinished_game(cx);
    }

    pub fn stage_mut(&mut self) -> &mut Stage {
        &mut self.arena.round.stage
    }

    pub fn tick(&mut self, seconds: f64, cx: &mut Context<'_>) {
        self.arena.tick(seconds, cx);
    }

    /// Draws the consequences of whatever just happened.
    pub fn settle(&mut self, cx: &mut Context<'_>) {
        if self.arena.has_table_news() {
            self.change_tables(Arena::take_in_tables, cx);
        }
        self.arena.settle(cx);
    }

    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        if scope == Scope::Background { Vec::new() } else { self.arena.clients() }
    }
}
