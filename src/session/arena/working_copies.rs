//! The tables that an arena's seats go on learning in, and when they are due to be saved.

use std::collections::BTreeMap;

use crate::agents::OwnModel;
use crate::session::stage::SeatId;
use crate::session::storage::OpenItem;

const SECONDS_BETWEEN_SAVES: f64 = 5.0;

#[derive(Default)]
pub(super) struct WorkingCopies {
    pub items: BTreeMap<SeatId, OpenItem>,
    /// Since a seat first learned something that is not saved.
    pub unsaved_seconds: Option<f64>,
}

impl WorkingCopies {
    pub fn tick(&mut self, seconds: f64) {
        if let Some(unsaved) = &mut self.unsaved_seconds {
            *unsaved += seconds;
        }
    }

    pub fn is_save_due(&self) -> bool {
        self.unsaved_seconds.is_some_and(|seconds| seconds > SECONDS_BETWEEN_SAVES)
    }

    pub fn is_growing(&self, seat: SeatId, table: &OwnModel) -> bool {
        self.items.get(&seat).and_then(OpenItem::id) == Some(&table.name)
    }
}
