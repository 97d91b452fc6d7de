//! The forms in which the visitor's things are stored. Each is a released format: add fields with defaults, or raise
//! its version and keep a sample of the old one in `tests/samples`.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::agents::{AgentSpec, LearnedTable};
use crate::engine::{Placement, Rules};
use crate::error::{Error, Result, bad_input};
use crate::formats::brain;
use crate::formats::document::Document;
use crate::formats::replay::{MatchReplay, Replay};
use crate::lab::Report;
use crate::session::stage::{FallingPiece, Figures, KeyCounts};

/// A document that is listed by its date.
pub(crate) trait Dated {
    /// Milliseconds since 1970.
    fn date(&self) -> u64;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bests {
    pub marathon_score: Option<u64>,
    pub sprint_milliseconds: Option<u64>,
    pub attack_score: Option<u64>,
    /// The fewest pieces for each of [`Rules::DIG_RACES`], in that order.
    pub dig_pieces: [Option<u64>; 3],
}

impl Document for Bests {
    const KIND: &'static str = "bests";
    const VERSION: u64 = 1;
}

impl Bests {
    /// A dig race of so many rows that took so many pieces, and nothing else.
    pub fn of_dig(rows: u16, pieces: u64) -> Self {
        Self { dig_pieces: Rules::DIG_RACES.map(|race| (race == rows).then_some(pieces)), ..Self::default() }
    }

    pub fn dig(&self, rows: u16) -> Option<u64> {
        self.dig_pieces[Rules::DIG_RACES.iter().position(|&race| race == rows)?]
    }

    /// The better of the two in each mode.
    pub fn merged(self, other: Self) -> Self {
        let least = |one: Option<u64>, other: Option<u64>| one.into_iter().chain(other).min();
        Self {
            marathon_score: self.marathon_score.max(other.marathon_score),
            sprint_milliseconds: least(self.sprint_milliseconds, other.sprint_milliseconds),
            attack_score: self.attack_score.max(other.attack_score),
            dig_pieces: std::array::from_fn(|race| least(self.dig_pieces[race], other.dig_pieces[race])),
        }
    }
}

/// One of the visitor's named agents. Its specs are stored without the name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preset {
    pub name: String,
    pub agent: AgentSpec,
    /// What it was before each time that it was saved again, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<AgentSpec>,
}

impl Preset {
    /// Its latest version, under its name.
    pub fn named(&self) -> AgentSpec {
        self.agent.with_name(Some(&self.name))
    }

    /// Oldest first, and so ending with the latest.
    pub fn versions(&self) -> impl Iterator<Item = &AgentSpec> {
        self.earlier.iter().chain([&self.agent])
    }
}

impl Document for Preset {
    const KIND: &'static str = "preset";
    const VERSION: u64 = 1;
}

/// The text of a formula that no agent plays: it is not valid yet, or it was set aside for another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub date: u64,
    pub text: String,
}

impl Dated for Draft {
    fn date(&self) -> u64 {
        self.date
    }
}

impl Document for Draft {
    const KIND: &'static str = "draft";
    const VERSION: u64 = 1;
}

/// A form of the lab as the visitor last edited it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptForm {
    /// Its kind of experiment.
    pub name: String,
    pub link: String,
}

impl Document for KeptForm {
    const KIND: &'static str = "form";
    const VERSION: u64 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenTable", into = "WrittenTable")]
pub(crate) struct KeptTable {
    pub table: LearnedTable,
    /// It is a copy that a seat made in order to keep learning, so it may go on changing. No other table does.
    pub is_working_copy: bool,
}

impl Document for KeptTable {
    const KIND: &'static str = "table";
    const VERSION: u64 = 1;
}

#[derive(Serialize, Deserialize)]
struct WrittenTable {
    /// The table's file in base 64.
    data: String,
    #[serde(default)]
    working_copy: bool,
}

impl From<KeptTable> for WrittenTable {
    fn from(kept: KeptTable) -> Self {
        Self { data: BASE64_STANDARD.encode(brain::write(&kept.table)), working_copy: kept.is_working_copy }
    }
}

impl TryFrom<WrittenTable> for KeptTable {
    type Error = Error;

    fn try_from(written: WrittenTable) -> Result<Self> {
        let bytes = BASE64_STANDARD.decode(written.data).map_err(|_| bad_input!("its data is not base 64"))?;
        Ok(Self { table: brain::read(&bytes)?, is_working_copy: written.working_copy })
    }
}

/// A person's game that can be resumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PausedGame {
    /// The link of its setup.
    pub setup: String,
    pub milliseconds: u64,
    pub assisted: bool,
    /// The piece in play, with the spin and the points that it has earned on its way.
    #[serde(default)]
    pub falling: Option<FallingPiece>,
    /// Only where that piece was. It is read where `falling` is missing.
    #[serde(default)]
    pub piece: Option<Placement>,
    pub boards: Vec<Replay>,
    /// When it was last played, in milliseconds since 1970.
    #[serde(default)]
    pub date: u64,
    /// Its setup came from a link, and is not the visitor's own.
    #[serde(default)]
    pub is_visit: bool,
    #[serde(default)]
    pub keys: KeyCounts,
    /// In practice, how many of the game's events came before the practice began.
    #[serde(default)]
    pub practice_from: usize,
    /// In practice, the game with the moves that were taken back, if Redo can make them again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub redo: Option<Replay>,
    /// The person's figures, so that a list of games need not play them through.
    #[serde(default)]
    pub pieces: u64,
    #[serde(default)]
    pub score: u64,
}

impl Dated for PausedGame {
    fn date(&self) -> u64 {
        self.date
    }
}

impl Document for PausedGame {
    const KIND: &'static str = "game";
    const VERSION: u64 = 1;
}

/// A result in the history of a mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    pub date: u64,
    /// The mode, with the length of a dig race: `sprint` or `dig-18`.
    pub mode: String,
    /// How it went, in a few words.
    pub summary: String,
    pub reached_goal: bool,
    pub figures: Figures,
    /// That of a dig race, if it was known by the end.
    pub par: Option<u64>,
}

impl Dated for PastGame {
    fn date(&self) -> u64 {
        self.date
    }
}

impl Document for PastGame {
    const KIND: &'static str = "past-game";
    const VERSION: u64 = 1;
}

/// A game or match that can be watched again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecentGame {
    pub date: u64,
    pub title: String,
    /// How it went, in a few words.
    pub summary: String,
    pub replay: MatchReplay,
}

impl Dated for RecentGame {
    fn date(&self) -> u64 {
        self.date
    }
}

impl Document for RecentGame {
    const KIND: &'static str = "recent-game";
    const VERSION: u64 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum RunStatus {
    Running,
    /// Stopped early, by the visitor, an error or a reload.
    Cancelled,
    Done,
}

/// What an experiment found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub date: u64,
    /// The link of the form that it was started from.
    pub form: String,
    pub status: RunStatus,
    pub progress: f64,
    pub report: Report,
    /// The command that repeats it.
    pub command: String,
    /// Its JSON export, unless that is too long to keep.
    pub json: Option<String>,
    /// The name of the table that it trained.
    pub table: Option<String>,
}

impl Dated for SavedRun {
    fn date(&self) -> u64 {
        self.date
    }
}

impl Document for SavedRun {
    const KIND: &'static str = "result";
    const VERSION: u64 = 1;
}

/// A challenge that the visitor has passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pass {
    pub date: u64,
    /// The challenge's id.
    pub challenge: String,
    /// The judgement in words.
    pub sentence: String,
    /// The link that checks it, with the formula and the seed.
    pub link: String,
}

impl Dated for Pass {
    fn date(&self) -> u64 {
        self.date
    }
}

impl Document for Pass {
    const KIND: &'static str = "pass";
    const VERSION: u64 = 1;
}
