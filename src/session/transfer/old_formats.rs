//! What earlier releases stored, read as items. They kept each sort of thing on a shelf of its own.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::bundle::Bundle;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::link::Link;
use crate::formats::replay::MatchReplay;
use crate::session::arena::{Pass, SavedArena};
use crate::session::lab::{Form, SavedRun};
use crate::session::play::PersonsGame;
use crate::session::setups::{ArenaSetup, ChallengeSetup, PlaySetup};
use crate::session::storage::{
    Bests, Fields, Formula, Item, Json, Kind, NamedAgent, PastGame, SavedGame, SavedModel, Settings, Value, fingerprint,
};

/// A game's replay and its result were stored apart, one straight after the other.
const MAX_MILLISECONDS_APART: u64 = 200;

/// The fields that documents of several shelves have.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Common {
    date: Option<u64>,
    name: String,
    title: String,
    summary: String,
    text: String,
    link: String,
    form: Option<String>,
    replay: Option<MatchReplay>,
    table: Option<Json>,
}

/// Formats 1 and 2.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct OldBackup {
    settings: Option<Json>,
    bests: Option<Json>,
    presets: Vec<Json>,
    tables: Vec<Json>,
    paused_games: Vec<Json>,
    played_games: Vec<Json>,
    watched_games: Vec<Json>,
    history: Vec<Json>,
    results: Vec<Json>,
    passes: Vec<Json>,
    drafts: Vec<Json>,
    forms: Vec<Json>,
}

impl OldBackup {
    pub fn add_to(self, bundle: &mut Bundle, now: u64) -> Result<()> {
        let shelves = [
            ("settings", Vec::from_iter(self.settings)),
            ("bests", Vec::from_iter(self.bests)),
            ("preset", self.presets),
            ("table", self.tables),
            ("game", self.paused_games),
            ("played", self.played_games),
            ("watched", self.watched_games),
            ("history", self.history),
            ("result", self.results),
            ("pass", self.passes),
            ("draft", self.drafts),
            ("form", self.forms),
        ];
        for (shelf, documents) in shelves {
            for document in documents {
                add_old(bundle, shelf, None, document.text(), now)?;
            }
        }
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(shelf: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| bad_input!("damaged {shelf}: {error}"))
}

/// `name` is the rest of the document's key, if it comes from storage. A history's games must be there before it.
pub(super) fn add_old(bundle: &mut Bundle, shelf: &str, name: Option<&str>, json: &str, now: u64) -> Result<()> {
    let common: Common = parse(shelf, json)?;
    let date = common.date.unwrap_or(now);
    // Every tab that reads the same document makes the same item.
    let id = format!("{shelf}-{}", fingerprint(json));
    if matches!(shelf, "form" | "result")
        && let Some(setup) = challenge_in(common.form.as_ref().unwrap_or(&common.link))?
    {
        add_formulas(bundle, &setup.seats, date);
        bundle.items.push(Item::new(id, date, &SavedArena { setup, tables: Vec::new() }));
        return Ok(());
    }
    let item = match shelf {
        "settings" => return add_settings(bundle, parse(shelf, json)?, now),
        "bests" => {
            let bests = serde_json::json!(parse::<Bests>(shelf, json)?);
            bundle.settings.insert("bests".to_owned(), bests);
            return Ok(());
        }
        "history" => return add_result(bundle, id, parse(shelf, json)?),
        "preset" => {
            Item::new(id, date, &parse::<NamedAgent>(shelf, json)?).named(AgentSpec::checked_name(&common.name)?)
        }
        "table" => {
            let table: SavedModel = parse(shelf, common.table.as_ref().map_or(json, Json::text))?;
            let name = AgentSpec::checked_name(name.unwrap_or(&common.name))?;
            Item::new(name.to_owned(), date, &table)
        }
        "game" => Item::new(id, date, &PersonsGame::resume(&parse(shelf, json)?)?.saved()),
        "played" | "watched" => {
            let replay = Some(common.replay.ok_or_else(|| bad_input!("damaged game: it has no replay"))?);
            let game = SavedGame { title: common.title, summary: common.summary, replay, ..SavedGame::default() };
            // Links to a replay hold its name.
            Item::new(name.map_or(id, str::to_owned), date, &game)
        }
        "result" => Item::new(id, date, &parse::<SavedRun>(shelf, json)?),
        "pass" => Item::new(id, date, &parse::<Pass>(shelf, json)?),
        "draft" => {
            let agent: AgentSpec = "formula".parse()?;
            let formula = Formula { agent: agent.with_source(&common.text).unwrap_or(agent), text: common.text };
            let place = name.filter(|name| !name.starts_with("aside")).unwrap_or_default();
            Item { tag: place.to_owned(), ..Item::new(id, date, &formula) }
        }
        "form" => {
            let form = Form::try_from(common.link)?;
            add_formulas(bundle, form.agents().map(|(_, spec)| spec), date);
            Item::new(id, date, &form)
        }
        _ => return Ok(()),
    };
    bundle.items.push(item);
    Ok(())
}

/// A form or a result of the lab's may be of a challenge. As an arena it holds the same formula and seed, and so
/// shows the same judgement.
fn challenge_in(lab_link: &str) -> Result<Option<ArenaSetup>> {
    ChallengeSetup::link_from_lab(&Link::parse_kept(lab_link)?).map(|link| ArenaSetup::from_link(&link)).transpose()
}

/// A formula used to live only in its arena or form, where another agent could take its place.
fn add_formulas<'a>(bundle: &mut Bundle, agents: impl IntoIterator<Item = &'a AgentSpec>, date: u64) {
    for agent in agents {
        if let Some(text) = agent.source() {
            add_once(bundle, date, &Formula { text: text.to_owned(), agent: agent.with_name(None) });
        }
    }
}

fn add_once(bundle: &mut Bundle, date: u64, value: &impl Value) -> String {
    let id = format!("old-{}", fingerprint(Json::of(value).text()));
    if bundle.items.iter().all(|item| item.id != id) {
        bundle.items.push(Item::new(id.clone(), date, value));
    }
    id
}

fn add_result(bundle: &mut Bundle, id: String, result: PastGame) -> Result<()> {
    let title = PlaySetup::try_from(format!("#/play?mode={}", result.mode.replace('-', "&rows=")))?.title();
    let is_its_replay = |item: &&mut Item| {
        let is_close = item.date.abs_diff(result.date) <= MAX_MILLISECONDS_APART;
        is_close && item.kind == Kind::Game && item.tag.is_empty() && item.title == title
    };
    if let Some(item) = bundle.items.iter_mut().find(is_its_replay) {
        *item = Item::new(item.id.clone(), item.date, &SavedGame { result: Some(result), ..item.read()? });
    } else {
        let (date, summary) = (result.date, result.summary.clone());
        bundle.items.push(Item::new(
            id,
            date,
            &SavedGame { title, summary, result: Some(result), ..SavedGame::default() },
        ));
    }
    Ok(())
}

/// The settings' fields on one level, as they are now stored. What was never set is left out.
pub(super) fn flat_settings(mut fields: Fields) -> Fields {
    if let Some(serde_json::Value::Object(controls)) = fields.remove("controls") {
        fields.extend(controls);
    }
    if let Some(serde_json::Value::String(theme)) = fields.get_mut("theme") {
        theme.make_ascii_lowercase();
    }
    fields.retain(|name, value| value != "" && name != "format" && name != "version");
    fields
}

fn add_settings(bundle: &mut Bundle, fields: Fields, now: u64) -> Result<()> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Setups {
        arena: Option<ArenaSetup>,
        /// Empty for a built-in one.
        tables: Vec<String>,
    }

    let mut fields = flat_settings(fields);
    let Setups { arena, tables } = parse("settings", Json::of(&fields).text())?;
    add_formulas(bundle, [&Settings::default().with(fields.clone())?.play.agent], now);
    if let Some(setup) = arena {
        add_formulas(bundle, &setup.seats, now);
        let tables: Vec<_> =
            (0..setup.seats.len()).map(|seat| tables.get(seat).filter(|id| !id.is_empty()).cloned()).collect();
        let arena = add_once(bundle, now, &SavedArena { setup, tables: tables.clone() });
        fields.insert("front".to_owned(), [arena].into_iter().chain(tables.into_iter().flatten()).collect());
    }
    bundle.settings.extend(fields);
    Ok(())
}
