//! The ranks of all surfaces, at one byte each.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::surface::{CLASSES, Surface, TableLayout};
use crate::agents::exhibit::{Exhibit, Shelf, Tile};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ranking {
    Survival,
    Links,
}

/// Which table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TableKey {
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

    /// Stores one class's ranks as bytes, and adds its extremes to the gallery.
    pub(super) fn store_class(&mut self, class: usize, ranks: &[f32]) {
        let layout = &self.layout;
        let mut surveys = Vec::with_capacity(layout.halves);
        let mut sum = 0.0;
        let mut count = 0;
        let mut top = 0.0_f32;
        for left in 0..layout.halves {
            let block = &ranks[layout.block(class, left)];
            let survey = BlockSummary::of(block);
            sum += f64::from(survey.sum);
            count += block.len();
            top = top.max(survey.highest);
            surveys.push(survey);
        }
        let mean = ((sum / count as f64) as f32).max(f32::MIN_POSITIVE);
        self.scales[class] = top / mean / (255.0 * 255.0);
        let bytes = &mut self.bytes[class * layout.class_size()..][..layout.class_size()];
        for (byte, &rank) in bytes.iter_mut().zip(ranks) {
            *byte = round_to_byte((rank / top).sqrt() * 255.0);
        }

        let class = ClassRanks { layout, class, ranks, surveys: &surveys, mean };
        class.add_extremes(&mut self.gallery.best, 1.0);
        class.add_extremes(&mut self.gallery.worst, -1.0);
    }
}

/// Rounds to the nearest, ties to even. Adding 2^23 does that and leaves the result in the low bits; unlike a cast, it
/// is one vector instruction on every processor.
#[inline]
fn round_to_byte(value: f32) -> u8 {
    (value + 8_388_608.0).to_bits() as u8
}

/// A summary of one block's ranks.
struct BlockSummary {
    sum: f32,
    highest: f32,
    lowest: f32,
}

impl BlockSummary {
    fn of(ranks: &[f32]) -> Self {
        let mut sum = 0.0;
        // Ranks are not negative, so their bits order as they do, and integer maxima are cheaper.
        let mut highest = 0;
        let mut lowest = u32::MAX;
        for &rank in ranks {
            sum += rank;
            highest = highest.max(rank.to_bits());
            lowest = lowest.min(rank.to_bits());
        }
        Self { sum, highest: f32::from_bits(highest), lowest: f32::from_bits(lowest) }
    }
}

/// The exact ranks of one class.
struct ClassRanks<'a> {
    layout: &'a TableLayout,
    class: usize,
    ranks: &'a [f32],
    /// One for each left half.
    surveys: &'a [BlockSummary],
    mean: f32,
}

impl ClassRanks<'_> {
    /// Merges this class into a list of the surfaces whose rank times `sign` is highest.
    fn add_extremes(&self, list: &mut Vec<(Surface, f32)>, sign: f32) {
        const SHOWN: usize = 6;
        let bar = |list: &[(Surface, f32)]| list.get(SHOWN - 1).map_or(f32::MIN, |&(_, rank)| sign * rank * self.mean);
        let mut to_beat = bar(list);
        for (left, survey) in self.surveys.iter().enumerate() {
            let extreme = if sign > 0.0 { survey.highest } else { survey.lowest };
            if sign * extreme <= to_beat {
                continue;
            }
            for place in self.layout.block(self.class, left) {
                if sign * self.ranks[place] > to_beat {
                    let rank = self.ranks[place] / self.mean;
                    let at = list.partition_point(|&(_, other)| sign * other >= sign * rank);
                    list.insert(at, (self.layout.surface(self.class, place), rank));
                    list.truncate(SHOWN);
                    to_beat = bar(list);
                }
            }
        }
    }
}
