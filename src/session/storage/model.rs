//! The visitor's things as this tab knows them, and every way to change them.

use super::collection::{Claim, Collection, Quota};
use super::documents::{Bests, Draft, KeptForm, KeptTable, Pass, PastGame, PausedGame, Preset, RecentGame, SavedRun};
use super::part::Part;
use super::settings::Settings;
use super::single::Single;
use super::store::{Platform, Store, own_key};
use crate::agents::{LearnedTable, NamedTable};
use crate::error::Result;
use crate::formats::document::{self, Document};

/// Browsers give a site about five million characters. These leave half of that for presets and tables.
pub(super) const PAUSED_GAMES: Quota = Quota { items: 8, bytes: 400_000 };
const PLAYED_GAMES: Quota = Quota { items: 20, bytes: 600_000 };
const WATCHED_GAMES: Quota = Quota { items: 10, bytes: 600_000 };
pub(super) const RUNS: Quota = Quota { items: 12, bytes: 900_000 };

/// Recent games are kept in two lists, so that watching never pushes out what the visitor played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameShelf {
    Played,
    Watched,
}

impl GameShelf {
    pub(super) fn quota(self) -> Quota {
        match self {
            Self::Played => PLAYED_GAMES,
            Self::Watched => WATCHED_GAMES,
        }
    }
}

pub(crate) struct Storage {
    pub(super) store: Store,
    pub(super) settings: Single<Settings>,
    usual_settings: Settings,
    bests: Single<Bests>,
    pub(super) presets: Collection<Preset>,
    pub(super) drafts: Collection<Draft>,
    pub(super) forms: Collection<KeptForm>,
    tables: Collection<KeptTable>,
    pub(super) history: Collection<PastGame>,
    paused: Collection<PausedGame>,
    played: Collection<RecentGame>,
    watched: Collection<RecentGame>,
    runs: Collection<SavedRun>,
    passes: Collection<Pass>,
}

/// Reading.
impl Storage {
    /// Unless it `is_enabled`, it starts empty and keeps everything in memory alone.
    pub fn open(platform: Box<dyn Platform>, is_enabled: bool) -> Self {
        let mut store = Store::new(platform, is_enabled);
        let mut storage = Self {
            settings: Single::load(&mut store),
            usual_settings: Settings::default(),
            bests: Single::load(&mut store),
            presets: Collection::load(&mut store, "preset."),
            drafts: Collection::load(&mut store, "draft."),
            forms: Collection::load(&mut store, "form."),
            tables: Collection::load(&mut store, "table."),
            history: Collection::load(&mut store, "history."),
            paused: Collection::load(&mut store, "game."),
            played: Collection::load(&mut store, "played."),
            watched: Collection::load(&mut store, "watched."),
            runs: Collection::load(&mut store, "result."),
            passes: Collection::load(&mut store, "pass."),
            store,
        };
        storage.move_single_game();
        storage
    }

    /// Every part, those that would be missed most first. No field is passed over, so a new one cannot be forgotten.
    fn parts(&mut self) -> (&mut Store, Vec<&mut dyn Part>) {
        let Self {
            store,
            usual_settings: _,
            presets,
            tables,
            passes,
            drafts,
            forms,
            settings,
            bests,
            history,
            paused,
            played,
            runs,
            watched,
        } = self;
        (store, vec![presets, tables, passes, drafts, forms, settings, bests, history, paused, played, runs, watched])
    }

    /// Format 1 may hold one game under the bare key `game`. It joins the others.
    fn move_single_game(&mut self) {
        let Some(mut game) = self.store.load::<PausedGame>("game") else { return };
        if let Some(Ok(record)) = game.boards.first().map(|board| board.play()) {
            game.pieces = record.game().pieces();
            game.score = record.game().score();
        }
        game.date = self.date();
        self.save_paused_game(None, game);
        if self.paused.unsaved() == 0 {
            self.store.remove("game");
        }
    }

    /// Takes in what another tab has done to one key of the browser's storage, or to any.
    pub fn follow(&mut self, key: Option<&str>) {
        let own = key.and_then(own_key);
        if key.is_some() && own.is_none() {
            return;
        }
        let (store, parts) = self.parts();
        for part in parts {
            part.refresh(store, own);
        }
        self.refresh_settings();
    }

    /// Looks at the stored settings now, in case word of another tab's change is still on its way.
    pub fn refresh_settings(&mut self) {
        self.settings.refresh(&mut self.store, None);
        for name in self.settings().tables.clone() {
            if !name.is_empty() && self.tables.get(&name).is_none() {
                self.tables.refresh_item(&mut self.store, &name);
            }
        }
    }

    pub fn take_problems(&mut self) -> Vec<String> {
        self.store.take_problems()
    }

    pub fn fresh_seed(&self) -> u64 {
        self.store.platform().fresh_seed()
    }

    pub fn date(&self) -> u64 {
        self.store.platform().date()
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get().unwrap_or(&self.usual_settings)
    }

    pub fn bests(&self) -> Bests {
        self.bests.get().copied().unwrap_or_default()
    }

    pub fn presets(&self) -> &Collection<Preset> {
        &self.presets
    }

    pub fn tables(&self) -> &Collection<KeptTable> {
        &self.tables
    }

    pub fn table(&self, name: &str) -> Option<NamedTable> {
        self.tables.get(name).map(|kept| NamedTable { name: name.to_owned(), table: kept.table.clone() })
    }

    pub fn is_working_copy(&self, table: &str) -> bool {
        self.tables.get(table).is_some_and(|kept| kept.is_working_copy)
    }

    pub fn paused_games(&self) -> &Collection<PausedGame> {
        &self.paused
    }

    pub fn recent_games(&self, shelf: GameShelf) -> &Collection<RecentGame> {
        match shelf {
            GameShelf::Played => &self.played,
            GameShelf::Watched => &self.watched,
        }
    }

    pub fn recent_game(&self, name: &str) -> Option<&RecentGame> {
        self.played.get(name).or(self.watched.get(name))
    }

    pub fn runs(&self) -> &Collection<SavedRun> {
        &self.runs
    }

    pub fn passes(&self) -> &Collection<Pass> {
        &self.passes
    }

    /// Whether the visitor has made something that would be missed.
    pub fn holds_work(&self) -> bool {
        self.presets.len() + self.tables.len() + self.passes.len() > 0 || self.bests.get().is_some()
    }

    /// How many things storage has refused.
    pub(super) fn unsaved(&mut self) -> usize {
        let (_, parts) = self.parts();
        parts.iter().map(|part| part.unsaved()).sum()
    }
}

/// Changing.
impl Storage {
    /// Stores what was refused while storage was full, if there is room now.
    pub fn save_refused(&mut self) {
        let (store, parts) = self.parts();
        for part in parts {
            part.save_refused(store);
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let always = |settings: &mut Settings| {
            change(settings);
            Ok(())
        };
        self.try_change_settings(always).ok();
    }

    pub fn try_change_settings(&mut self, change: impl FnOnce(&mut Settings) -> Result<()>) -> Result<()> {
        self.settings.change(&mut self.store, change)
    }

    /// Returns whether a result beats what any tab has stored.
    pub fn add_bests(&mut self, result: Bests) -> bool {
        self.bests.refresh(&mut self.store, None);
        let merged = self.bests().merged(result);
        let is_new = merged != self.bests();
        if is_new {
            self.bests.set(&mut self.store, merged);
        }
        is_new
    }

    /// Keeps a finished table, unless the very same one is kept already. It gets the name `wanted` if that is free.
    pub fn add_table(&mut self, wanted: Option<&str>, table: LearnedTable) -> NamedTable {
        self.tables.refresh(&mut self.store, None);
        let same = self.tables.iter().find(|(_, kept)| kept.table == table && !kept.is_working_copy);
        let kept = KeptTable { table: table.clone(), is_working_copy: false };
        let name = match (same, wanted) {
            (Some((name, _)), _) => name.to_owned(),
            (None, Some(name)) if self.tables.is_free(&self.store, name) => {
                self.tables.put(&mut self.store, name.to_owned(), kept).name
            }
            (None, _) => self.save_table(None, kept).name,
        };
        NamedTable { name, table }
    }

    /// Saves a table that is still changing.
    pub fn save_table(&mut self, claim: Option<&Claim>, kept: KeptTable) -> Claim {
        let stem = kept.table.kind().stem();
        self.tables.save_named(&mut self.store, claim, kept, |number| format!("{stem}-{:05}.brain", number % 100_000))
    }

    pub fn remove_table(&mut self, name: &str) {
        self.tables.remove(&self.store, name);
    }

    pub fn save_paused_game(&mut self, claim: Option<&Claim>, game: PausedGame) -> Claim {
        let claim = self.paused.save(&mut self.store, claim, game);
        // A player who restarts often must not push out the long game that they mean to come back to.
        self.paused.trim(&self.store, PAUSED_GAMES, &claim.name, |game| game.pieces);
        claim
    }

    /// Forgets a game that has ended, unless another tab has played on with it.
    pub fn remove_paused_game(&mut self, claim: &Claim) {
        if self.paused.honours(&self.store, claim) {
            self.paused.remove(&self.store, &claim.name);
        }
    }

    /// Returns the name that it is kept under, unless it is too long to keep.
    pub fn add_recent_game(&mut self, shelf: GameShelf, game: RecentGame) -> Option<String> {
        let quota = shelf.quota();
        let games = match shelf {
            GameShelf::Played => &mut self.played,
            GameShelf::Watched => &mut self.watched,
        };
        if let Some((name, _)) = games.iter().find(|(_, kept)| kept.replay == game.replay) {
            return Some(name.to_owned());
        }
        if !fits(&game, quota) {
            return None;
        }
        let name = games.save(&mut self.store, None, game).name;
        games.trim(&self.store, quota, &name, |game| game.date);
        Some(name)
    }

    pub fn add_pass(&mut self, pass: Pass) {
        if self.passes.iter().all(|(_, kept)| kept.link != pass.link) {
            self.passes.save(&mut self.store, None, pass);
        }
    }

    /// Returns `None` if it is too long to keep.
    pub fn save_run(&mut self, claim: Option<&Claim>, mut run: SavedRun) -> Option<Claim> {
        if !fits(&run, RUNS) {
            run.json = None;
        }
        if !fits(&run, RUNS) {
            return None;
        }
        let claim = self.runs.save(&mut self.store, claim, run);
        self.runs.trim(&self.store, RUNS, &claim.name, |run| run.date);
        Some(claim)
    }
}

/// One item may take a third of a quota, so that it never pushes out all the others.
fn fits(item: &impl Document, quota: Quota) -> bool {
    document::write(item).len() <= quota.bytes / 3
}
