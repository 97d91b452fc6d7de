//! Putting finished tasks back in order. Short games finish first, so a later one must wait its turn or it would bias
//! every partial result.

use std::collections::BTreeMap;

/// Takes numbered items in any order, and gives them out from 0 without a gap.
pub(super) struct InOrder<T> {
    next: u64,
    /// Runs of items, by the number of their first.
    early: BTreeMap<u64, Vec<T>>,
}

impl<T> InOrder<T> {
    pub fn new() -> Self {
        Self::starting_at(0)
    }

    pub fn starting_at(next: u64) -> Self {
        Self { next, early: BTreeMap::new() }
    }

    /// Adds a run of items that starts at number `first`, and returns all whose turn has come.
    pub fn add(&mut self, first: u64, items: Vec<T>) -> Vec<T> {
        self.early.insert(first, items);
        let mut due = Vec::new();
        while let Some(run) = self.early.remove(&self.next) {
            self.next += run.len() as u64;
            due.extend(run);
        }
        due
    }
}
