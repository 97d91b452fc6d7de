//! All that the visitor owns, kept in the browser. docs/formats.md lists the keys.

mod backup;
mod collection;
mod documents;
mod drafts;
mod forms;
mod history;
mod model;
mod part;
mod presets;
mod settings;
mod single;
mod store;

pub(crate) use collection::Claim;
pub(crate) use documents::{Bests, KeptTable, Pass, PastGame, PausedGame, Preset, RecentGame, RunStatus, SavedRun};
pub(crate) use drafts::DraftKey;
pub(crate) use model::{GameShelf, Storage};
pub(crate) use settings::{Settings, Theme};
pub(crate) use store::Platform;
