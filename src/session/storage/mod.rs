//! All that the visitor has made, as items in one store. docs/architecture.md explains how it is kept safe.

mod item;
mod model;
mod outbox;
mod record;
mod settings;
mod values;

pub use item::{Id, Item, Json, Kind, Label, MAX_ITEM_BYTES, OpenItem, Value, fingerprint};
pub use model::{Exchange, Loaded, Receipt, Storage};
pub use outbox::{JOURNAL_PREFIX, Platform};
pub use record::{Resolution, Write};
pub use settings::{Bests, Fields, Settings, Theme};
pub use values::{Formula, NamedAgent, PastGame, PausedGame, SavedGame, SavedModel, agent_titles, network_item_id};
