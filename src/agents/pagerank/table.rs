//! The ranks of all surfaces, at one byte for a surface and its mirror image.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::gallery::Gallery;
use super::layout::{CLASSES, Row, TableLayout};
use super::surface::Surface;
use crate::agents::table_picture::TablePicture;
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ranking {
    Survival,
    Links,
}

/// Which table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableKey {
    pub range: u8,
    pub ranking: Ranking,
}

impl TableKey {
    /// The name of its file or database entry. Caches that exist depend on it.
    pub fn cache_name(self) -> String {
        format!("ranks-{}-{}", self.range, self.ranking)
    }

    pub fn surfaces(self) -> u64 {
        (2 * u64::from(self.range) + 1).pow(8)
    }
}

/// A rank is its byte squared, times the scale of its class. The scale makes each class's mean rank 1, because the
/// classes have had different numbers of steps.
pub struct RankTable {
    pub key: TableKey,
    pub scales: [f32; CLASSES],
    pub gallery: Gallery,
    pub bytes: Vec<u8>,
    pub(super) layout: TableLayout,
}

/// Where a surface's rank is stored.
#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    class: u8,
    index: u32,
}

/// A filled vector, or an error rather than an abort if memory is short.
pub(super) fn reserve<T: Copy>(key: TableKey, len: usize, value: T) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(len).map_err(|_| {
        Error::Failed(format!(
            "there is not enough memory for the range {} rank table; a smaller range needs far less",
            key.range
        ))
    })?;
    vector.resize(len, value);
    Ok(vector)
}

impl RankTable {
    pub fn blank(key: TableKey) -> Result<Self> {
        let layout = TableLayout::new(key.range);
        let bytes = reserve(key, layout.table_size(), 0)?;
        Ok(Self { key, scales: [0.0; CLASSES], gallery: Gallery::default(), bytes, layout })
    }

    /// How a surface compares with the average one.
    #[inline]
    pub fn rank(&self, surface: Surface) -> f32 {
        self.rank_at(self.address(surface))
    }

    #[inline]
    pub(super) fn address(&self, surface: Surface) -> Address {
        let [left, right] = self.layout.places(surface);
        Address { class: left.class_with(right), index: left.index_with(right) }
    }

    #[inline]
    pub(super) fn rank_at(&self, address: Address) -> f32 {
        let byte = f32::from(self.bytes[address.index as usize]);
        byte * byte * self.scales[usize::from(address.class)]
    }

    /// The gallery, to be drawn.
    pub fn table_picture(&self) -> TablePicture {
        self.gallery.table_picture(self.key.range)
    }

    /// Stores one class's ranks as bytes, and adds its extremes to the gallery. `blocks` has a square for each slot.
    pub(super) fn store_class(&mut self, class: usize, blocks: &[Vec<f32>]) {
        let layout = &self.layout;
        let rows = || layout.kept_rows(class).map(|row| (row, &blocks[layout.slot(row.block)][row.cells()]));
        let summaries: Vec<RowSummary> = rows().map(|(row, ranks)| RowSummary::of(row, ranks)).collect();
        let sum: f64 = summaries.iter().map(|summary| summary.sum).sum();
        let count: usize = summaries.iter().map(|summary| summary.surfaces).sum();
        let top = summaries.iter().map(|summary| summary.highest).fold(0.0, f32::max);
        let mean = ((sum / count as f64) as f32).max(f32::MIN_POSITIVE);
        self.scales[class] = top / mean / (255.0 * 255.0);

        for ((row, ranks), summary) in rows().zip(&summaries) {
            for (byte, &rank) in self.bytes[layout.first_index(row)..].iter_mut().zip(ranks) {
                *byte = round_to_byte((rank / top).sqrt() * 255.0);
            }
            if self.gallery.would_show(summary.highest / mean) || self.gallery.would_show(summary.lowest / mean) {
                for (column, &rank) in ranks.iter().enumerate() {
                    let surface = layout.surface(row.block, row.number, column);
                    self.gallery.offer(surface, rank / mean);
                    self.gallery.offer(surface.mirrored(layout.range), rank / mean);
                }
            }
        }
    }
}

/// Rounds to the nearest, ties to even. Adding 2^23 does that and leaves the result in the low bits; unlike a cast, it
/// is one vector instruction on every processor.
#[inline]
fn round_to_byte(value: f32) -> u8 {
    (value + 8_388_608.0).to_bits() as u8
}

/// The ranks of a row's surfaces and of their mirror images.
struct RowSummary {
    surfaces: usize,
    sum: f64,
    highest: f32,
    lowest: f32,
}

impl RowSummary {
    fn of(row: Row, ranks: &[f32]) -> Self {
        // Ranks are not negative, so their bits order as they do, and integer maxima are cheaper.
        let mut highest = 0;
        let mut lowest = u32::MAX;
        for &rank in ranks {
            highest = highest.max(rank.to_bits());
            lowest = lowest.min(rank.to_bits());
        }
        let mut sum = 2.0 * f64::from(ranks.iter().sum::<f32>());
        let mut surfaces = 2 * ranks.len();
        // Such a row ends with a surface that is its own mirror image.
        if row.block.is_diagonal() {
            surfaces -= 1;
            sum -= f64::from(ranks[row.number]);
        }
        Self { surfaces, sum, highest: f32::from_bits(highest), lowest: f32::from_bits(lowest) }
    }
}
