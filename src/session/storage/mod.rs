//! All that the visitor has made, as items in one store. docs/architecture.md explains how it is kept safe.

mod item;
mod model;
mod outbox;
mod record;
mod settings;
mod values;

pub(crate) use item::{Id, Item, Json, Kind, Label, MAX_ITEM_BYTES, OpenItem, Value, fingerprint};
pub(crate) use model::{Exchange, Loaded, Receipt, Storage};
pub(crate) use outbox::{JOURNAL_PREFIX, Platform};
pub(crate) use record::{Resolution, Write};
pub(crate) use settings::{Bests, Fields, Settings, Theme};
pub(crate) use values::{Formula, NamedAgent, PastGame, PausedGame, SavedGame, SavedTable, agent_titles};
