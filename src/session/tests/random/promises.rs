//! What must hold across any step. The stored texts are compared as they lie on the disk, apart from the app's own
//! idea of them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::super::disk::leaves;
use super::super::tab::Tab;
use super::Step;
use crate::agents::AgentSpec;
use crate::engine::Record;
use crate::formats::document;
use crate::formats::replay::Reader;
use crate::session::app::{Action, Event, Page};
use crate::session::arena::{LineupEntry, Origin, Standings};
use crate::session::play::{GameResult, PlayAction};
use crate::session::settings::SettingsAction;
use crate::session::setups::RoundSetup;
use crate::session::storage::{GameShelf, KeptTable, RunStatus};

type Items = BTreeMap<String, String>;

/// The quotas that docs/formats.md states.
const MOST_PAUSED: usize = 8;
const MOST_PLAYED: usize = 20;
const MOST_WATCHED: usize = 10;
const MOST_RESULTS: usize = 12;

/// What a tab and its disk held before a step.
pub(super) struct Witness {
    items: Items,
    /// Storage has refused a change to the settings, which the next write will bring along.
    has_unsaved_settings: bool,
    /// The keys whose last change storage has refused. Any later step may store it.
    refused: BTreeSet<String>,
    visit: Option<Origin>,
    round: Option<(RoundSetup, Standings)>,
    unfinished_game: Option<Record>,
    can_redo: bool,
    game_result: Option<GameResult>,
    /// By its name in storage.
    lab_result: Option<(String, Vec<String>)>,
}

impl Witness {
    pub fn before(tab: &Tab) -> Self {
        let (arena, game) = (tab.arena(), tab.game());
        let finished_run = tab.app.lab().run().filter(|run| run.status() == RunStatus::Done);
        // The other tab may take a practice back, so only its stored form is watched.
        let is_unfinished = game.is_in_progress() && game.own_pieces() > 0 && !game.is_practice();
        Self {
            items: tab.disk().items(),
            has_unsaved_settings: tab.was_refused("stacklab.settings"),
            refused: tab.disk().items().into_keys().filter(|key| tab.was_refused(key)).collect(),
            visit: tab.app.arena().visit(),
            round: arena.round().result().map(|result| (arena.setup(), result.clone())),
            unfinished_game: is_unfinished.then(|| game.seat().record().clone()),
            can_redo: game.can_redo(),
            game_result: game.result().cloned(),
            lab_result: finished_run.and_then(|run| Some((run.name()?.to_owned(), leaves(run.report())))),
        }
    }

    pub fn check(&self, tab: &Tab, step: &Step) {
        let after = Self::before(tab);
        for (key, text) in &self.items {
            if after.items.get(key) != Some(text) {
                assert!(self.may_change(key, &after, step), "{key} changed from {text:.600}");
            }
        }
        self.check_results(&after, step);
        if let Some(record) = &self.unfinished_game {
            let was_refused = matches!(step, Step::Reload) && tab.disk().is_full();
            assert!(was_refused || is_game_kept(record, tab), "a game of {} pieces is gone", record.game().pieces());
        }
    }

    /// Whether the step that led here took back moves of a practice, which Redo can make again.
    fn has_taken_back(&self, step: &Step) -> bool {
        self.can_redo && matches!(step, Step::Act(Action::Play(PlayAction::Undo | PlayAction::Restart)))
    }

    /// Whether a stored item may be changed or removed as it was.
    fn may_change(&self, key: &str, after: &Self, step: &Step) -> bool {
        let (old_text, new_text) = (&self.items[key], after.items.get(key));
        let old: Value = serde_json::from_str(old_text).unwrap();
        let new: Option<Value> = new_text.map(|text| serde_json::from_str(text).unwrap());
        let kind = key.split('.').nth(1).unwrap();
        let count = after.items.keys().filter(|other| other.split('.').nth(1) == Some(kind)).count();
        match (kind, new) {
            ("settings", Some(new)) => self.may_change_settings(&old, &new, after, step),
            ("bests", Some(new)) => new["marathon_score"].as_u64() >= old["marathon_score"].as_u64(),
            ("preset", None) => matches!(settings_action(step), Some(SettingsAction::DeletePreset(_))),
            ("form", Some(_)) => matches!(step, Step::Act(Action::Lab(_))) || self.refused.contains(key),
            ("table", None) => matches!(settings_action(step), Some(SettingsAction::DeleteTable(_))),
            ("table", Some(_)) => has_grown(old_text, &after.items[key]),
            ("game", Some(new)) => new["pieces"].as_u64() >= old["pieces"].as_u64() || after.has_taken_back(step),
            ("game", None) => old["pieces"] == 0 || count + 1 >= MOST_PAUSED || after.game_result.is_some(),
            ("played", None) => count + 1 >= MOST_PLAYED,
            ("watched", None) => count + 1 >= MOST_WATCHED,
            ("result", Some(_)) => old["status"] == "running",
            ("result", None) => count + 1 >= MOST_RESULTS,
            _ => false,
        }
    }

    /// A step changes only the settings that it is about, so it undoes nothing that the other tab did.
    fn may_change_settings(&self, old: &Value, new: &Value, after: &Self, step: &Step) -> bool {
        let is_visit = self.visit.is_some() && after.visit.is_some();
        let fields: &[&str] = match (step, settings_action(step)) {
            (_, Some(SettingsAction::SetTheme(_))) => &["theme"],
            (_, Some(SettingsAction::SetMuted(_))) => &["muted"],
            (_, Some(SettingsAction::Bind { .. })) => &["controls"],
            (_, Some(SettingsAction::ImportBackup(_) | SettingsAction::Undo)) => return true,
            (Step::Act(Action::Play(_)), _) => &["play"],
            (Step::Act(Action::Arena(_) | Action::Lab(_)), _) if !is_visit => &["arena"],
            _ => &[],
        };
        // Learning renames tables at any time.
        let is_allowed = |field: &str| field == "tables" || fields.contains(&field);
        self.has_unsaved_settings
            || old.as_object().unwrap().iter().all(|(field, value)| new[field] == *value || is_allowed(field))
    }

    /// A result may give way to another round, game or run, but it never becomes a different result of the same one.
    fn check_results(&self, after: &Self, step: &Step) {
        if let (Some((old_setup, old)), Some((new_setup, new))) = (&self.round, &after.round) {
            // Within one frame, a training may start a short round again and finish it.
            let may_be_replayed = matches!(step, Step::Frame { .. }) && !old.contest.info().has_winner;
            if self.visit == after.visit && old_setup.seed == new_setup.seed && !may_be_replayed {
                assert_eq!(old, new);
            }
        }
        if let (Some(old), Some(new)) = (&self.game_result, &after.game_result) {
            // A game that begins on a full board is over at once.
            assert!(old == new || matches!(step, Step::Act(Action::Position(_))));
        }
        if let (Some((old_name, old)), Some((new_name, new))) = (&self.lab_result, &after.lab_result) {
            assert!(old_name != new_name || old == new);
        }
    }
}

fn settings_action(step: &Step) -> Option<&SettingsAction> {
    match step {
        Step::Act(Action::Settings(action)) => Some(action),
        _ => None,
    }
}

/// Only a table that is being trained or keeps learning may be written over, and then by its own later self.
fn has_grown(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|text| document::read::<KeptTable>(text).unwrap());
    let is_imported = old.table.pieces() == 20_000;
    !is_imported && new.is_working_copy == old.is_working_copy && new.table.pieces() >= old.table.pieces()
}

/// Whether a game, or a later state of it, is on screen, can be resumed, or is among the recent ones.
fn is_game_kept(record: &Record, tab: &Tab) -> bool {
    let goes_on_from_it = |other: &Record| other.start == record.start && other.events.starts_with(&record.events);
    if goes_on_from_it(tab.game().seat().record()) {
        return true;
    }
    let fresh = Tab::on(&tab.disk(), "#/settings");
    [tab.app.storage(), fresh.app.storage()].iter().any(|storage| {
        let mut paused = storage.paused_games().iter().map(|(_, game)| game.boards[0].play().unwrap());
        let played = storage.recent_games(GameShelf::Played).iter();
        let mut played = played.map(|(_, game)| Reader::new(game.replay.clone()).unwrap().finish().unwrap());
        storage.paused_games().len() >= MOST_PAUSED
            || paused.any(|other| goes_on_from_it(&other))
            || played.any(|other| goes_on_from_it(&other.boards[0].record))
    })
}

/// All that a reload must bring back, a line for each thing.
fn shown(tab: &Tab) -> Vec<String> {
    let mut shown = vec![tab.app.link_of(tab.app.page())];
    let mut owned: Value = serde_json::from_str(&tab.app.storage().export_backup()).unwrap();
    // A game in which no piece has been placed is dropped as soon as another takes the screen.
    owned["paused_games"].as_array_mut().unwrap().retain(|game| game["pieces"] != 0);
    shown.extend(leaves(&owned));
    if let Some(viewer) = tab.app.replay().viewer().filter(|_| tab.app.page() == Page::Replay) {
        shown.push(format!("a replay of length {}", viewer.length()));
    }
    shown
}

/// Each seat of the visitor's own arena with its table, unless that is a working copy, of which each tab has its own.
fn own_seats(tab: &Tab) -> Vec<(AgentSpec, Option<(String, u64)>)> {
    let seat = |entry: &LineupEntry| {
        let is_fixed = |(name, _): &(String, u64)| !tab.app.storage().tables().get(name).unwrap().is_working_copy;
        (entry.agent.spec().clone(), tab.table(entry.id).filter(is_fixed))
    };
    tab.arena().entries().iter().map(seat).collect()
}

pub(super) fn reload_and_compare(tab: &mut Tab) {
    tab.hear_other_tabs();
    tab.handle(Event::Closing);
    let before = shown(tab);
    let seats = tab.app.arena().visit().is_none().then(|| own_seats(tab));
    tab.reload();
    if tab.disk().is_full() {
        return;
    }
    let after = shown(tab);
    for (before, after) in before.iter().zip(&after) {
        assert_eq!(before, after);
    }
    assert_eq!(before.len(), after.len());
    if let Some(seats) = seats {
        assert_eq!((tab.app.arena().visit(), own_seats(tab)), (None, seats));
    }
}
