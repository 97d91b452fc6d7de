//! The ranks of all surfaces, at one byte each.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::surface::{CLASSES, Layout, Surface};
use crate::agents::exhibit::{Exhibit, Shelf, Tile};
use crate::error::{Error, Result};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ranking {
    Survival,
    Links,
}

/// Which table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct TableKey {
    pub range: u8,
    pub ranking: Ranking,
}

impl TableKey {
    pub fn surfaces(self) -> u64 {
        (2 * u64::from(self.range) + 1).pow(8)
    }
}

/// The best and the worst surfaces with their ranks, the most extreme first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gallery {
    pub best: Vec<(Surface, f32)>,
    pub worst: Vec<(Surface, f32)>,
}

/// A rank is its byte squared, times the scale of its class. The scale makes each class's mean rank 1, because the
/// classes have had different numbers of steps.
pub(crate) struct RankTable {
    pub key: TableKey,
    pub scales: [f32; CLASSES],
    pub gallery: Gallery,
    pub bytes: Vec<u8>,
    pub(super) layout: Layout,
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
    // Doubling copies in bulk, where `resize` would write one value at a time.
    vector.push(value);
    while vector.len() < len {
        vector.extend_from_within(..vector.len().min(len - vector.len()));
    }
    Ok(vector)
}

impl RankTable {
    pub fn blank(key: TableKey) -> Result<Self> {
        let layout = Layout::new(key.range);
        let bytes = reserve(key, CLASSES * layout.class_size(), 0)?;
        Ok(Self { key, scales: [0.0; CLASSES], gallery: Gallery::default(), bytes, layout })
    }

    /// How a surface compares with the average one.
    #[inline]
    pub fn rank(&self, surface: Surface) -> f32 {
        self.rank_at(self.address(surface))
    }

    #[inline]
    pub(super) fn address(&self, surface: Surface) -> Address {
        let (class, place) = self.layout.locate(surface);
        Address { class: class as u8, index: (class * self.layout.class_size() + place) as u32 }
    }

    #[inline]
    pub(super) fn rank_at(&self, address: Address) -> f32 {
        let byte = f32::from(self.bytes[address.index as usize]);
        byte * byte * self.scales[usize::from(address.class)]
    }

    /// The gallery, to be drawn.
    pub fn exhibit(&self) -> Exhibit {
        let best = "The highest ranks, as multiples of the average, with their ids. \
                    A good surface has a place for every piece.";
        let worst = "The lowest. Almost nothing fits on them without a hole.";
        let shelves = vec![self.shelf(best, &self.gallery.best), self.shelf(worst, &self.gallery.worst)];
        Exhibit { selectors: Vec::new(), shelves }
    }

    fn shelf(&self, caption: &str, surfaces: &[(Surface, f32)]) -> Shelf {
        let tile = |&(surface, rank): &(Surface, f32)| Tile {
            heights: surface.heights(self.key.range).into(),
            piece: None,
            value: format!("{rank:.2}×"),
            note: surface.id(),
            heat: None,
        };
        let tiles: Vec<Tile> = surfaces.iter().map(tile).collect();
        let rows = tiles.iter().flat_map(|tile| &tile.heights).copied().max().unwrap_or(0);
        Shelf { caption: caption.to_owned(), across: 3, rows, tiles }
    }

    pub(super) fn store_class(&mut self, class: usize, ranks: &[f32]) {
        const SHOWN: usize = 6;
        let layout = &self.layout;
        let block =
            |left: usize| left * layout.stride..left * layout.stride + layout.groups[layout.group(class, left)].len();
        let (mut sum, mut count, mut top) = (0.0, 0, 0.0);
        let mut extremes = Vec::with_capacity(layout.halves);
        for ranks in (0..layout.halves).map(|left| &ranks[block(left)]) {
            let (total, [highest, lowest]) = survey(ranks);
            (sum, count, top) = (sum + f64::from(total), count + ranks.len(), highest.max(top));
            extremes.push([highest, lowest]);
        }
        let mean = ((sum / count as f64) as f32).max(f32::MIN_POSITIVE);
        self.scales[class] = top / mean / (255.0 * 255.0);
        let bytes = &mut self.bytes[class * layout.class_size()..][..layout.class_size()];
        for (bytes, ranks) in bytes.chunks_mut(layout.stride).zip(ranks.chunks(layout.stride)) {
            quantise(bytes, ranks, top);
        }

        for (list, sign, end) in [(&mut self.gallery.best, 1.0, 0), (&mut self.gallery.worst, -1.0, 1)] {
            let bar = |list: &[(Surface, f32)]| list.get(SHOWN - 1).map_or(f32::MIN, |&(_, rank)| sign * rank * mean);
            let mut to_beat = bar(list);
            for (left, extremes) in extremes.iter().enumerate() {
                if sign * extremes[end] <= to_beat {
                    continue;
                }
                for (place, &rank) in (block(left).start..).zip(&ranks[block(left)]) {
                    if sign * rank > to_beat {
                        let at = list.partition_point(|entry| sign * entry.1 >= sign * rank / mean);
                        list.insert(at, (layout.surface(class, place), rank / mean));
                        list.truncate(SHOWN);
                        to_beat = bar(list);
                    }
                }
            }
        }
    }
}

/// The sum of some ranks, with the highest and the lowest.
#[inline(never)]
fn survey(ranks: &[f32]) -> (f32, [f32; 2]) {
    let (mut sum, mut highest, mut lowest) = (0.0, 0, u32::MAX);
    for &rank in ranks {
        (sum, highest, lowest) = (sum + rank, highest.max(rank.to_bits()), lowest.min(rank.to_bits()));
    }
    (sum, [f32::from_bits(highest), f32::from_bits(lowest)])
}

#[inline(never)]
fn quantise(bytes: &mut [u8], ranks: &[f32], top: f32) {
    let mut at = 0;
    while at < bytes.len() && at < ranks.len() {
        // Adding 2^23 rounds a small float to a whole number and leaves that in the low bits.
        bytes[at] = ((ranks[at] / top).sqrt() * 255.0 + 8_388_608.0).to_bits() as u8;
        at += 1;
    }
}
