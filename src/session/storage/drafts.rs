//! Formulas that are not valid yet. The agent goes on playing its last good text, and what was typed over that is kept
//! here, so that it outlasts a closed panel or a reload.

use super::collection::Quota;
use super::documents::Draft;
use super::model::Storage;
use crate::formats::CRC;

/// They are counted and not weighed, so that one long paste never pushes out the others.
pub(super) const DRAFTS: Quota = Quota { items: 12, bytes: usize::MAX };

/// Which draft an editor shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DraftKey(String);

impl DraftKey {
    /// `place` tells one editor from another, and `good_text` is what the agent there plays.
    pub fn new(place: &str, good_text: &str) -> Self {
        Self(format!("{place}.{:08x}", CRC.checksum(good_text.as_bytes())))
    }

    /// For a text that was set aside.
    pub fn aside(text: &str) -> Self {
        Self::new("aside", text)
    }
}

impl Storage {
    pub fn draft(&self, key: &DraftKey) -> Option<&str> {
        self.drafts.get(&key.0).map(|draft| draft.text.as_str())
    }

    /// The drafts that were set aside, or left behind when an agent changed beneath one. The latest is first.
    pub fn drafts_besides(&self, key: &DraftKey) -> Vec<(DraftKey, &Draft)> {
        let others = self.drafts.latest_first().into_iter().filter(|(name, _)| *name != key.0);
        others.map(|(name, draft)| (DraftKey(name.to_owned()), draft)).collect()
    }

    pub fn keep_draft(&mut self, key: &DraftKey, text: String) {
        let draft = Draft { date: self.date(), text };
        self.drafts.put(&mut self.store, key.0.clone(), draft);
        self.drafts.trim(&self.store, DRAFTS, &key.0, |draft| draft.date);
    }

    /// Keeps a text that belongs to no editor, unless it is a draft already. Every editor offers it.
    pub fn set_aside(&mut self, text: String) {
        if !self.has_draft(&text) {
            self.keep_draft(&DraftKey::aside(&text), text);
        }
    }

    pub(super) fn has_draft(&self, text: &str) -> bool {
        self.drafts.iter().any(|(_, draft)| draft.text == text)
    }

    pub fn drop_draft(&mut self, key: &DraftKey) {
        self.drafts.remove(&self.store, &key.0);
    }
}
