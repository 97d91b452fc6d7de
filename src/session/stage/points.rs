//! Where a game's points came from.

use std::collections::BTreeMap;

use strum::VariantArray;

use crate::engine::{Clear, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum PointSource {
    FourLines,
    SmallClears,
    Spins,
    BackToBack,
    Combos,
    PerfectClears,
    Drops,
}

impl PointSource {
    pub fn label(self) -> &'static str {
        match self {
            Self::FourLines => "Four lines",
            Self::SmallClears => "1 to 3 lines",
            Self::Spins => "T-spins",
            Self::BackToBack => "Back-to-back",
            Self::Combos => "Combos",
            Self::PerfectClears => "Perfect clears",
            Self::Drops => "Drops",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Points {
    by_source: BTreeMap<PointSource, u64>,
}

impl Points {
    pub fn from(&self, source: PointSource) -> u64 {
        self.by_source.get(&source).copied().unwrap_or(0)
    }

    /// The sources that gave any points.
    pub fn sources(&self) -> impl Iterator<Item = (PointSource, u64)> {
        self.by_source.iter().map(|(&source, &points)| (source, points))
    }

    /// Counts a lock that made `clear` at `level`, and earned `total` points with its drop.
    pub(super) fn add_lock(&mut self, clear: Clear, level: u64, total: u64) {
        // Each bonus is what the clear gains when that bonus is switched on.
        let plain = Clear { combo: 0, back_to_back: false, perfect: false, ..clear };
        let chained = Clear { back_to_back: clear.back_to_back, ..plain };
        let in_combo = Clear { combo: clear.combo, ..chained };
        let kind = if clear.spin != Spin::None {
            PointSource::Spins
        } else if clear.lines >= 4 {
            PointSource::FourLines
        } else {
            PointSource::SmallClears
        };
        self.add(kind, plain.points() * level);
        self.add(PointSource::BackToBack, (chained.points() - plain.points()) * level);
        self.add(PointSource::Combos, (in_combo.points() - chained.points()) * level);
        self.add(PointSource::PerfectClears, (clear.points() - in_combo.points()) * level);
        self.add(PointSource::Drops, total.saturating_sub(clear.points() * level));
    }

    fn add(&mut self, source: PointSource, points: u64) {
        if points > 0 {
            *self.by_source.entry(source).or_default() += points;
        }
    }
}
