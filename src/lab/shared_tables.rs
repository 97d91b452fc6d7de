//! Computed tables that several threads need. Each is made once, by the first to ask, while the others wait.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::agents::{ComputedTable, ComputedTableId, brain};
use crate::error::Result;

type LazyTable = Arc<OnceLock<Result<ComputedTable>>>;

#[derive(Default)]
pub struct SharedTables(Mutex<Vec<(ComputedTableId, LazyTable)>>);

impl SharedTables {
    /// The table. `make` is called if it is neither here nor built in.
    pub fn get(&self, id: ComputedTableId, make: impl FnOnce() -> Result<ComputedTable>) -> Result<ComputedTable> {
        self.slot(id).get_or_init(|| brain::built_in(id).map_or_else(make, Ok)).clone()
    }

    fn slot(&self, id: ComputedTableId) -> LazyTable {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, slot)) = slots.iter().find(|(known, _)| *known == id) {
            return slot.clone();
        }
        let slot = LazyTable::default();
        slots.push((id, slot.clone()));
        slot
    }
}
