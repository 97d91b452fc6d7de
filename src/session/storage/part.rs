//! What every stored thing can do, be it one document or a collection of them.

use super::store::Store;

pub(super) trait Part {
    /// Takes in what other tabs have done to one key, or to any.
    fn refresh(&mut self, store: &mut Store, key: Option<&str>);
    /// How many of its documents last only until the visitor leaves, because storage refused them.
    fn unsaved(&self) -> usize;
    /// Tries again to store what storage has refused, unless another tab has since written in its place.
    fn save_refused(&mut self, store: &mut Store);
}
