//! Every surface that can be built on four columns with steps of one, and the surface that the reader has chosen.

use crate::agents::pagerank::{Miniature, Ranking};

pub struct SmallGraph {
    pub graph: Miniature,
    pub chosen: usize,
}

impl Default for SmallGraph {
    fn default() -> Self {
        Self { graph: Miniature::grown_from(vec![vec![0; 4]], 1), chosen: 0 }
    }
}

impl SmallGraph {
    pub const HILL: [u8; 4] = [1, 2, 1, 0];
    pub const VALLEY: [u8; 4] = [1, 0, 1, 2];

    /// Each rank as a multiple of the mean, which is how the agent's own table holds them.
    pub fn relative_ranks(&self, ranking: Ranking, steps: usize) -> Vec<f32> {
        let ranks = self.graph.ranks(ranking, steps);
        let mean = ranks.iter().sum::<f32>() / ranks.len() as f32;
        ranks.iter().map(|rank| rank / mean).collect()
    }

    pub fn index_of(&self, heights: [u8; 4]) -> Option<usize> {
        self.graph.surfaces.iter().position(|surface| *surface == heights)
    }

    pub(super) fn choose(&mut self, surface: usize) {
        self.chosen = surface.min(self.graph.surfaces.len() - 1);
    }
}
