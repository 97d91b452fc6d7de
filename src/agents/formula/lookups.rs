//! The two names that read another design's table.

use std::sync::Arc;

use super::config::rank_range;
use crate::agents::Settings;
use crate::agents::pagerank::{RankTable, Ranking, Surface, TableKey};
use crate::agents::registry::learned::LearnedTable;
use crate::agents::registry::model::{ModelId, Models};
use crate::agents::substate::td_recipe;
use crate::engine::WIDTH;

/// The tables that a formula reads.
pub(super) fn needs(settings: &Settings) -> Vec<ModelId> {
    let mut needs = Vec::new();
    if settings.tables_read().computed {
        let range = rank_range(settings);
        needs.push(ModelId::Ranks(TableKey { range, ranking: Ranking::Survival }));
    }
    if settings.tables_read().learned {
        needs.push(ModelId::Learned(td_recipe()));
    }
    needs
}

/// A formula that does not use a name has no table for it, and that name's value is 0.
#[derive(Default)]
pub(super) struct Lookups {
    ranks: Option<Arc<RankTable>>,
    learned: Option<LearnedTable>,
}

impl Lookups {
    pub fn new(models: Models) -> Self {
        Self { ranks: models.ranks, learned: models.learned }
    }

    pub fn surface_rank(&self, heights: &[u8; WIDTH]) -> f32 {
        let Some(table) = &self.ranks else { return 0.0 };
        let [left_nine @ .., _] = heights;
        Surface::of(left_nine, table.key.range).map_or(0.0, |surface| table.rank(surface))
    }

    pub fn learned_value(&self, heights: &[u8; WIDTH]) -> f32 {
        let Some(brain) = self.learned.as_ref().map(LearnedTable::brain) else { return 0.0 };
        let mut sum = 0.0;
        for (window, contour) in brain.kind.contours_of(heights).into_iter().enumerate() {
            sum += brain.values[brain.contour_entry(contour, window)];
        }
        sum
    }
}
