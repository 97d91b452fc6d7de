//! The header that goes with a cached rank table's bytes. A cache that fails any check is simply built again.

use serde::{Deserialize, Serialize};

use crate::agents::pagerank::{Gallery, RankTable, TableKey};
use crate::agents::{CRC, Model};
use crate::error::Result;

/// Raise this whenever the builder's results, the table's layout or the checksum change.
const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct Header {
    version: u32,
    scales: [f32; 9],
    gallery: Gallery,
    checksum: u32,
}

/// A table whose bytes are still to be read from a cache.
pub struct BlankTable(RankTable);

impl BlankTable {
    /// Fails if there is not enough memory.
    pub fn new(key: TableKey) -> Result<Self> {
        RankTable::blank(key).map(Self)
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.0.bytes
    }
}

/// Covers the header's contents as well as the bytes.
fn checksum(table: &RankTable) -> u32 {
    let mut hasher = CRC.digest();
    hasher.update(table.key.cache_name().as_bytes());
    for scale in table.scales {
        hasher.update(&scale.to_le_bytes());
    }
    for extremes in [&table.gallery.best, &table.gallery.worst] {
        hasher.update(&[extremes.len() as u8]);
        for (surface, rank) in extremes {
            hasher.update(surface.digits());
            hasher.update(&rank.to_le_bytes());
        }
    }
    hasher.update(&table.bytes);
    hasher.finalize()
}

impl Header {
    pub fn of(table: &RankTable) -> Self {
        Self { version: VERSION, scales: table.scales, gallery: table.gallery.clone(), checksum: checksum(table) }
    }

    /// Completes a blank table whose bytes have been read from the cache, if they are sound and current.
    pub fn complete(self, BlankTable(mut table): BlankTable) -> Option<Model> {
        table.scales = self.scales;
        table.gallery = self.gallery;
        (self.version == VERSION && self.checksum == checksum(&table)).then(|| Model::Ranks(table.into()))
    }
}
