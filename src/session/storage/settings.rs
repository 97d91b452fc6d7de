//! What the visitor has chosen. Each field is stored on its own, so two tabs never undo each other's choices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::item::{Id, Kind, Label, Value};
use super::values::PastGame;
use crate::engine::Rules;
use crate::error::{Result, bad_input};
use crate::session::controls::Controls;
use crate::session::setups::{PlaySetup, Wins};
use crate::session::stage::Figures;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Dark,
    Light,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    /// Mark each kind of piece with a pattern as well as a colour.
    pub patterns: bool,
    pub muted: bool,
    /// The arena starts each next round by itself.
    pub keeps_going: bool,
    /// A person's game begins with a countdown.
    pub countdown: bool,
    /// A touch screen shows buttons to play with, as well as taking gestures.
    pub touch_buttons: bool,
    #[serde(flatten)]
    pub controls: Controls,
    pub play: PlaySetup,
    pub bests: Bests,
    /// The arena that the bare address opens, and then its tables. It is empty until the visitor changes that arena.
    pub front: Vec<Id>,
    /// The fingerprint of each text that has been taken in from an earlier release, by its key.
    pub migrated: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Auto,
            patterns: false,
            muted: false,
            keeps_going: true,
            countdown: true,
            touch_buttons: false,
            controls: Controls::default(),
            play: PlaySetup::default(),
            bests: Bests::default(),
            front: Vec::new(),
            migrated: BTreeMap::new(),
        }
    }
}

/// Some of the settings, by name and as they are stored.
pub type Fields = serde_json::Map<String, serde_json::Value>;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSetting(pub serde_json::Value);

impl Value for StoredSetting {
    fn label(&self) -> Label {
        Label { kind: Kind::Setting, title: String::new(), detail: String::new(), tag: String::new() }
    }
}

impl Settings {
    pub fn fields(&self) -> Fields {
        serde_json::to_value(self).and_then(serde_json::from_value).unwrap_or_default()
    }

    pub fn fields_unlike(&self, other: &Self) -> Fields {
        let others = other.fields();
        self.fields().into_iter().filter(|(name, value)| others.get(name) != Some(value)).collect()
    }

    pub fn with(&self, fields: Fields) -> Result<Self> {
        let mut all = self.fields();
        all.extend(fields);
        serde_json::from_value(all.into()).map_err(|error| bad_input!("damaged settings: {error}"))
    }

    /// A field that is damaged does not spoil the others.
    pub(super) fn with_readable(self, fields: Fields) -> Self {
        let add = |settings: Self, field| settings.with(Fields::from_iter([field])).unwrap_or(settings);
        self.with(fields.clone()).unwrap_or_else(|_| fields.into_iter().fold(self, add))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    pub marathon_score: Option<u64>,
    pub sprint_milliseconds: Option<u64>,
    pub attack_score: Option<u64>,
    /// The fewest pieces for each of [`Rules::DIG_RACES`], in that order.
    pub dig_pieces: [Option<u64>; 3],
    pub wins: Wins,
}

impl Bests {
    /// What one game counts for.
    pub fn of(game: &PastGame) -> Self {
        let Figures { score, milliseconds, pieces, .. } = game.figures;
        let points = |mode: &str| (game.mode == mode && score > 0).then_some(score);
        let is_won = |mode: &str| game.mode == mode && game.reached_goal;
        Self {
            marathon_score: points("marathon"),
            sprint_milliseconds: is_won("sprint").then_some(milliseconds),
            attack_score: points("attack"),
            dig_pieces: Rules::DIG_RACES.map(|rows| is_won(&format!("dig-{rows}")).then_some(pieces)),
            wins: Wins::default(),
        }
    }

    /// Whether a game has set or equalled one of these.
    pub fn includes(self, game: &PastGame) -> bool {
        let own = Self::of(game);
        own != Self::default() && self.merged(own).agrees_with(own)
    }

    fn agrees_with(self, part: Self) -> bool {
        let listed =
            |bests: Self| [[bests.marathon_score, bests.sprint_milliseconds, bests.attack_score], bests.dig_pieces];
        listed(self).concat().into_iter().zip(listed(part).concat()).all(|(best, own)| own.is_none() || own == best)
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
            wins: std::array::from_fn(|opponent| self.wins[opponent].max(other.wins[opponent])),
        }
    }
}
