//! What the visitor has chosen, and their personal bests.

use serde::{Deserialize, Serialize};

use super::arena::ArenaSetup;
use super::controls::Controls;
use crate::error::{Result, pick};
use crate::formats::document::Document;
use crate::formats::link::Link;

pub(crate) const THEMES: [&str; 3] = ["auto", "dark", "light"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// One of [`THEMES`], or empty for the first.
    pub theme: String,
    /// Mark each kind of piece with a pattern as well as a colour.
    pub patterns: bool,
    pub muted: bool,
    pub controls: Controls,
    /// The arena and the play view, as their links.
    pub arena: String,
    pub play: String,
    /// The learned table in each arena seat by name; empty for the built-in one.
    pub tables: Vec<String>,
}

impl Document for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u64 = 1;
}

impl Settings {
    /// These settings in their usual spelling, if they are sound.
    pub fn checked(mut self) -> Result<Self> {
        self.controls.check()?;
        ArenaSetup::from_link(&Link::parse(&self.arena)?)?;
        super::play::PlaySetup::from_link(&Link::parse(&self.play)?)?;
        if !self.theme.is_empty() {
            self.theme = THEMES[pick("theme", &self.theme, &THEMES)?].to_owned();
        }
        Ok(self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bests {
    pub marathon_score: Option<u64>,
    pub sprint_milliseconds: Option<u64>,
    pub attack_score: Option<u64>,
}

impl Document for Bests {
    const KIND: &'static str = "bests";
    const VERSION: u64 = 1;
}

impl Bests {
    pub fn merged(self, other: Self) -> Self {
        Self {
            marathon_score: self.marathon_score.max(other.marathon_score),
            sprint_milliseconds: self.sprint_milliseconds.into_iter().chain(other.sprint_milliseconds).min(),
            attack_score: self.attack_score.max(other.attack_score),
        }
    }
}
