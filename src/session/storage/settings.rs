//! What the visitor has chosen.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::error::{Error, Result, pick_variant};
use crate::formats::document::Document;
use crate::formats::link::Link;
use crate::session::controls::{Control, Controls, Handling};
use crate::session::setups::{ArenaSetup, PlaySetup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Auto,
    Dark,
    Light,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenSettings", into = "WrittenSettings")]
pub(crate) struct Settings {
    pub theme: Theme,
    /// Mark each kind of piece with a pattern as well as a colour.
    pub patterns: bool,
    pub muted: bool,
    /// The arena starts each next round by itself.
    pub keeps_going: bool,
    /// A person's game begins with a countdown.
    pub countdown: bool,
    pub controls: Controls,
    /// `None` until the visitor has changed the arena.
    pub arena: Option<ArenaSetup>,
    /// The learned table in each of the arena's seats, by name; empty for the built-in one.
    pub tables: Vec<String>,
    pub play: Option<PlaySetup>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Auto,
            patterns: false,
            muted: false,
            keeps_going: true,
            countdown: true,
            controls: Controls::default(),
            arena: None,
            tables: Vec::new(),
            play: None,
        }
    }
}

impl Document for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u64 = 1;
}

/// The stored form. A field that is missing has its usual value, and the two setups are their links.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct WrittenSettings {
    theme: String,
    patterns: bool,
    muted: bool,
    keeps_going: bool,
    countdown: bool,
    controls: WrittenControls,
    arena: String,
    tables: Vec<String>,
    play: String,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct WrittenControls {
    delay: u32,
    repeat: u32,
    soft_drop: u32,
    half_turn: bool,
    /// The keys of each control in [`WRITTEN_ORDER`].
    keys: [Vec<String>; 8],
    restart_keys: Vec<String>,
}

const WRITTEN_ORDER: [Control; 8] = [
    Control::Left,
    Control::Right,
    Control::SoftDrop,
    Control::HardDrop,
    Control::Clockwise,
    Control::Anticlockwise,
    Control::HalfTurn,
    Control::Hold,
];

impl Default for WrittenSettings {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl Default for WrittenControls {
    fn default() -> Self {
        Self::of(&Controls::default())
    }
}

impl WrittenControls {
    fn of(controls: &Controls) -> Self {
        Self {
            delay: controls.timing(Handling::Das),
            repeat: controls.timing(Handling::Arr),
            soft_drop: controls.timing(Handling::SoftDrop),
            half_turn: controls.half_turn,
            keys: WRITTEN_ORDER.map(|control| controls.keys(control).to_vec()),
            restart_keys: controls.keys(Control::Restart).to_vec(),
        }
    }

    fn read(self) -> Result<Controls> {
        let mut controls = Controls::default();
        controls.set_timing(Handling::Das, self.delay.into())?;
        controls.set_timing(Handling::Arr, self.repeat.into())?;
        controls.set_timing(Handling::SoftDrop, self.soft_drop.into())?;
        controls.half_turn = self.half_turn;
        for (control, codes) in WRITTEN_ORDER.into_iter().zip(self.keys) {
            controls.set_keys(control, codes);
        }
        controls.set_keys(Control::Restart, self.restart_keys);
        Ok(controls)
    }
}

impl From<Settings> for WrittenSettings {
    fn from(settings: Settings) -> Self {
        Self {
            theme: settings.theme.to_string(),
            patterns: settings.patterns,
            muted: settings.muted,
            keeps_going: settings.keeps_going,
            countdown: settings.countdown,
            controls: WrittenControls::of(&settings.controls),
            arena: settings.arena.map(|setup| setup.link().to_string()).unwrap_or_default(),
            tables: settings.tables,
            play: settings.play.map(|setup| setup.link().to_string()).unwrap_or_default(),
        }
    }
}

impl TryFrom<WrittenSettings> for Settings {
    type Error = Error;

    fn try_from(written: WrittenSettings) -> Result<Self> {
        Ok(Self {
            theme: if written.theme.is_empty() { Theme::Auto } else { pick_variant("theme", &written.theme)? },
            patterns: written.patterns,
            muted: written.muted,
            keeps_going: written.keeps_going,
            countdown: written.countdown,
            controls: written.controls.read()?,
            arena: read_setup(&written.arena, ArenaSetup::from_link)?,
            tables: written.tables,
            play: read_setup(&written.play, PlaySetup::from_link)?,
        })
    }
}

fn read_setup<T>(link: &str, from_link: fn(&Link) -> Result<T>) -> Result<Option<T>> {
    if link.is_empty() { Ok(None) } else { from_link(&Link::parse_kept(link)?).map(Some) }
}
