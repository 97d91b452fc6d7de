//! The header that goes with a cached rank table's bytes. A cache that fails any check is simply built again.

use serde::{Deserialize, Serialize};

use crate::agents::pagerank::{Gallery, RankTable, TableKey};
use crate::formats::CRC;

/// Raise this whenever the builder's results or the table's layout change.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Header {
    version: u32,
    scales: [f32; 9],
    gallery: Gallery,
    checksum: u32,
}

/// The name under which a table is cached.
pub(crate) fn cache_name(key: TableKey) -> String {
    format!("ranks-{}-{}", key.range, ["survival", "links"][key.ranking as usize])
}

/// Covers the header's contents as well as the bytes.
fn checksum(table: &RankTable) -> u32 {
    let mut hasher = CRC.digest();
    hasher.update(format!("{:?}{:?}{:?}", table.key, table.scales, table.gallery).as_bytes());
    hasher.update(&table.bytes);
    hasher.finalize()
}

impl Header {
    pub fn of(table: &RankTable) -> Self {
        Self { version: VERSION, scales: table.scales, gallery: table.gallery.clone(), checksum: checksum(table) }
    }

    /// Completes a blank table whose bytes have been read from the cache, if they are sound and current.
    pub fn complete(self, mut table: RankTable) -> Option<RankTable> {
        (table.scales, table.gallery) = (self.scales, self.gallery);
        (self.version == VERSION && self.checksum == checksum(&table)).then_some(table)
    }
}
