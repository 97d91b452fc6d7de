//! A stored document of which there is one, such as the settings.

use super::part::Part;
use super::store::{Revision, Seen, Store};
use crate::error::Result;
use crate::formats::document::{self, Document};

pub(super) struct Single<T> {
    value: Option<T>,
    /// What was stored when this tab last read or wrote it.
    seen: Option<Revision>,
    is_unsaved: bool,
}

impl<T: Document + Clone + PartialEq> Single<T> {
    pub fn load(store: &mut Store) -> Self {
        Self { value: store.load(T::KIND), seen: store.revision(T::KIND), is_unsaved: false }
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn set(&mut self, store: &mut Store, value: T) {
        if self.value.as_ref() != Some(&value) || self.is_unsaved {
            self.is_unsaved = !store.save::<T>(T::KIND, &document::write(&value), Seen::Unknown);
            self.seen = store.revision(T::KIND);
            self.value = Some(value);
        }
    }

    /// Makes a change on top of what is stored now, so that it undoes nothing that another tab did.
    /// A change that is refused changes nothing.
    pub fn change(&mut self, store: &mut Store, change: impl FnOnce(&mut T) -> Result<()>) -> Result<()>
    where
        T: Default,
    {
        self.refresh(store, None);
        let mut value = self.value.clone().unwrap_or_default();
        change(&mut value)?;
        self.set(store, value);
        Ok(())
    }
}

impl<T: Document + Clone + PartialEq> Part for Single<T> {
    fn refresh(&mut self, store: &mut Store, _: Option<&str>) {
        if store.revision(T::KIND) != self.seen {
            *self = Self::load(store);
        }
    }

    fn unsaved(&self) -> usize {
        self.is_unsaved.into()
    }

    fn save_refused(&mut self, store: &mut Store) {
        self.refresh(store, None);
        if self.is_unsaved
            && let Some(value) = self.value.clone()
        {
            self.set(store, value);
        }
    }
}
