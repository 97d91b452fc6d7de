//! The file that carries everything that the visitor owns to another browser.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::collection::{Collection, Quota};
use super::documents::{Bests, Draft, KeptForm, KeptTable, Pass, PastGame, PausedGame, Preset, RecentGame, SavedRun};
use super::drafts::DRAFTS;
use super::history::MOST_OF_A_MODE;
use super::model::{GameShelf, PAUSED_GAMES, RUNS, Storage};
use super::settings::Settings;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::document::{self, Document};
use crate::formats::text;

/// Each item is compared with those already kept, which must stay quick.
const MOST_ITEMS: usize = 2000;

/// Format 1 has only the settings and the presets.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Backup {
    settings: Option<Settings>,
    presets: Vec<Preset>,
    bests: Bests,
    tables: Vec<BackedUpTable>,
    paused_games: Vec<PausedGame>,
    played_games: Vec<RecentGame>,
    watched_games: Vec<RecentGame>,
    history: Vec<PastGame>,
    results: Vec<SavedRun>,
    passes: Vec<Pass>,
    drafts: Vec<Draft>,
    forms: Vec<KeptForm>,
}

impl Document for Backup {
    const KIND: &'static str = "backup";
    const VERSION: u64 = 2;
}

#[derive(Serialize, Deserialize)]
struct BackedUpTable {
    name: String,
    table: KeptTable,
}

impl Backup {
    fn check(&self) -> Result<()> {
        let games = self.paused_games.len() + self.played_games.len() + self.watched_games.len() + self.history.len();
        let of_the_lab = self.results.len() + self.passes.len() + self.forms.len();
        if self.presets.len() + self.drafts.len() + self.tables.len() + games + of_the_lab > MOST_ITEMS {
            return Err(bad_input!("a backup may hold at most {MOST_ITEMS} items"));
        }
        let preset_names = self.presets.iter().map(|preset| &preset.name);
        for name in preset_names.chain(self.tables.iter().map(|table| &table.name)) {
            AgentSpec::checked_name(name)?;
        }
        Ok(())
    }

    /// Makes whatever refers to a table follow it to its new name.
    fn rename_tables(&mut self, new_names: &BTreeMap<String, String>) {
        let mut names: Vec<&mut String> = self.settings.iter_mut().flat_map(|settings| &mut settings.tables).collect();
        for run in &mut self.results {
            names.extend(&mut run.table);
            for lineup in run.report.counted.iter_mut().flat_map(|counted| &mut counted.rows).flatten() {
                names.extend(lineup.seats.iter_mut().flat_map(|seat| &mut seat.table));
            }
        }
        for name in names {
            if let Some(new_name) = new_names.get(name) {
                name.clone_from(new_name);
            }
        }
    }
}

fn values<T: Document + Clone>(collection: &Collection<T>) -> Vec<T> {
    collection.iter().map(|(_, value)| value.clone()).collect()
}

/// How an import went.
#[derive(Default)]
pub(crate) struct Imported {
    /// Games, results and drafts for which a quota had no room.
    pub left_out: u64,
    /// Whether the browser stored all the rest.
    pub is_saved: bool,
}

impl Imported {
    /// Whether an item can be added without pushing out one that the visitor has.
    fn admits<T: Document>(&mut self, item: &T, collection: &Collection<T>, quota: Quota) -> bool {
        let has_room = collection.has_room_for(item, quota);
        self.left_out += u64::from(!has_room);
        has_room
    }
}

impl Storage {
    pub fn export_backup(&self) -> String {
        let table = |(name, table): (&str, &KeptTable)| BackedUpTable { name: name.to_owned(), table: table.clone() };
        document::write(&Backup {
            settings: Some(self.settings().clone()),
            presets: values(self.presets()),
            bests: self.bests(),
            tables: self.tables().iter().map(table).collect(),
            paused_games: values(self.paused_games()),
            played_games: values(self.recent_games(GameShelf::Played)),
            watched_games: values(self.recent_games(GameShelf::Watched)),
            history: values(&self.history),
            results: values(self.runs()),
            passes: values(self.passes()),
            drafts: values(&self.drafts),
            forms: values(&self.forms),
        })
    }

    /// Adds a backup's things to the visitor's, and takes its settings. If any part is wrong, nothing changes.
    pub fn import_backup(&mut self, bytes: &[u8]) -> Result<Imported> {
        let mut backup: Backup = document::read(&text::decode(bytes)?)?;
        backup.check()?;
        self.follow(None);
        let new_names = self.import_tables(std::mem::take(&mut backup.tables));
        backup.rename_tables(&new_names);
        for preset in backup.presets {
            self.add_preset(preset)?;
        }
        self.add_bests(backup.bests);
        let mut imported = Imported::default();
        self.import_paused_games(backup.paused_games, &mut imported);
        self.import_recent_games(GameShelf::Played, backup.played_games, &mut imported);
        self.import_recent_games(GameShelf::Watched, backup.watched_games, &mut imported);
        self.import_history(backup.history, &mut imported);
        self.import_runs(backup.results, &mut imported);
        for pass in backup.passes {
            self.add_pass(pass);
        }
        self.import_drafts(backup.drafts, &mut imported);
        self.import_forms(backup.forms);
        if let Some(settings) = backup.settings {
            self.settings.set(&mut self.store, settings);
        }
        self.save_refused();
        // The caller says once how the whole import went.
        self.take_problems();
        imported.is_saved = self.unsaved() == 0;
        Ok(imported)
    }

    /// Returns the name that each has here, by its name in the backup.
    fn import_tables(&mut self, tables: Vec<BackedUpTable>) -> BTreeMap<String, String> {
        let mut new_names = BTreeMap::new();
        for BackedUpTable { name, table } in tables {
            let kept = self.add_table(Some(&name), table.table);
            new_names.insert(name, kept.name);
        }
        new_names
    }

    fn import_forms(&mut self, forms: Vec<KeptForm>) {
        for form in forms {
            if self.form(&form.name).is_none() {
                self.keep_form(form.name, form.link);
            }
        }
    }

    /// They are not compared whole, because a fraction may be read back with another last digit.
    fn import_paused_games(&mut self, games: Vec<PausedGame>, imported: &mut Imported) {
        for game in games {
            let own = self.paused_games();
            let is_kept = own.iter().any(|(_, kept)| kept.date == game.date && kept.boards == game.boards);
            if !is_kept && imported.admits(&game, own, PAUSED_GAMES) {
                self.save_paused_game(None, game);
            }
        }
    }

    fn import_recent_games(&mut self, shelf: GameShelf, games: Vec<RecentGame>, imported: &mut Imported) {
        for game in games {
            let own = self.recent_games(shelf);
            let is_kept = own.iter().any(|(_, kept)| kept.replay == game.replay);
            if !is_kept && imported.admits(&game, own, shelf.quota()) {
                self.add_recent_game(shelf, game);
            }
        }
    }

    fn import_history(&mut self, games: Vec<PastGame>, imported: &mut Imported) {
        for game in games {
            let own = self.history(&game.mode);
            if own.contains(&&game) {
                continue;
            }
            if own.len() < MOST_OF_A_MODE {
                self.history.save(&mut self.store, None, game);
            } else {
                imported.left_out += 1;
            }
        }
    }

    /// Like paused games, they hold fractions and so are not compared whole.
    fn import_runs(&mut self, runs: Vec<SavedRun>, imported: &mut Imported) {
        for run in runs {
            let is_kept = self.runs().iter().any(|(_, kept)| kept.date == run.date && kept.form == run.form);
            if !is_kept && imported.admits(&run, self.runs(), RUNS) {
                self.save_run(None, run);
            }
        }
    }

    fn import_drafts(&mut self, drafts: Vec<Draft>, imported: &mut Imported) {
        for draft in drafts {
            if !self.has_draft(&draft.text) && imported.admits(&draft, &self.drafts, DRAFTS) {
                self.set_aside(draft.text);
            }
        }
    }
}
