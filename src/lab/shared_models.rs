//! Models that several threads need. Each is made once, by the first to ask, while the others wait.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::agents::{Model, ModelId, built_in_model};
use crate::error::Result;

type LazyModel = Arc<OnceLock<Result<Model>>>;

#[derive(Default)]
pub struct SharedModels(Mutex<Vec<(ModelId, LazyModel)>>);

impl SharedModels {
    /// The model. `make` is called if it is neither here nor built in.
    pub fn get(&self, id: ModelId, make: impl FnOnce() -> Result<Model>) -> Result<Model> {
        self.slot(id).get_or_init(|| built_in_model(id).map_or_else(make, Ok)).clone()
    }

    fn slot(&self, id: ModelId) -> LazyModel {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, slot)) = slots.iter().find(|(known, _)| *known == id) {
            return slot.clone();
        }
        let slot = LazyModel::default();
        slots.push((id, slot.clone()));
        slot
    }
}
