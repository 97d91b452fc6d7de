//! The graph of surfaces on a board so narrow that it can be drawn whole, with both rankings worked out a surface at
//! a time. A test holds it to the builder on all nine columns.

use std::collections::BTreeMap;

use super::builder::DAMPING;
use super::stack::snug_drops;
use super::surface::COLUMNS;
use super::table::Ranking;
use crate::engine::Piece;

/// Columns beyond the board are this high, so that no piece lies across its edge.
const WALL: u8 = 100;

/// A drop that leaves no hole, and the surface that it leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub piece: Piece,
    pub to: usize,
}

pub struct Miniature {
    /// The heights of each surface's lowest stack.
    pub surfaces: Vec<Vec<u8>>,
    /// By the surface that they leave.
    pub arrows: Vec<Vec<Arrow>>,
}

impl Miniature {
    /// All that can be built from these surfaces with no hole and no step beyond `range`.
    pub fn grown_from(mut surfaces: Vec<Vec<u8>>, range: u8) -> Self {
        let mut numbers: BTreeMap<Vec<u8>, usize> = surfaces.iter().cloned().zip(0..).collect();
        let mut arrows = Vec::new();
        while arrows.len() < surfaces.len() {
            let mut leaving = Vec::new();
            for (piece, next) in successors(&surfaces[arrows.len()], range) {
                let to = *numbers.entry(next.clone()).or_insert(surfaces.len());
                if to == surfaces.len() {
                    surfaces.push(next);
                }
                leaving.push(Arrow { piece, to });
            }
            arrows.push(leaving);
        }
        Self { surfaces, arrows }
    }

    /// The best ranked surface that a piece leads to, if it fits anywhere.
    pub fn best(&self, from: usize, piece: Piece, ranks: &[f32]) -> Option<usize> {
        let reachable = self.arrows[from].iter().filter(|arrow| arrow.piece == piece).map(|arrow| arrow.to);
        reachable.max_by(|&a, &b| ranks[a].total_cmp(&ranks[b]))
    }

    /// The ranks after so many steps, from a start of 1 everywhere.
    pub fn ranks(&self, ranking: Ranking, steps: usize) -> Vec<f32> {
        let mut ranks = vec![1.0; self.surfaces.len()];
        for _ in 0..steps {
            ranks = match ranking {
                Ranking::Survival => self.survive(&ranks),
                Ranking::Links => self.flow(&ranks),
            };
        }
        ranks
    }

    fn survive(&self, ranks: &[f32]) -> Vec<f32> {
        let rank = |from: usize| {
            let best = Piece::ALL.into_iter().filter_map(|piece| self.best(from, piece, ranks));
            best.fold(0.0, |sum, to| sum + ranks[to]) / 7.0
        };
        (0..ranks.len()).map(rank).collect()
    }

    fn flow(&self, ranks: &[f32]) -> Vec<f32> {
        let mut next = vec![1.0 - DAMPING; ranks.len()];
        for (leaving, rank) in self.arrows.iter().zip(ranks) {
            for arrow in leaving {
                next[arrow.to] += DAMPING * rank / leaving.len() as f32;
            }
        }
        next
    }
}

fn successors(surface: &[u8], range: u8) -> Vec<(Piece, Vec<u8>)> {
    let width = surface.len();
    let mut heights = [WALL; COLUMNS];
    heights[..width].copy_from_slice(surface);
    let mut found = Vec::new();
    for piece in Piece::ALL {
        snug_drops(&heights, piece, |placement, after| {
            let after = &after[..width];
            let is_in_range = after.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= range);
            if (placement.left() as usize) < width && is_in_range {
                let floor = after.iter().copied().min().unwrap_or(0);
                found.push((piece, after.iter().map(|height| height - floor).collect()));
            }
        });
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::agents::pagerank::builder::Builder;
    use crate::agents::pagerank::surface::Surface;
    use crate::agents::pagerank::table::TableKey;

    #[test]
    fn on_nine_columns_both_rankings_are_the_builders() {
        const STEPS: usize = 4;
        let surface = |id: u32| Surface(std::array::from_fn(|place| (id / 3_u32.pow(place as u32) % 3) as u8));
        let surfaces: Vec<Surface> = (0..3_u32.pow(8)).map(surface).collect();
        let graph = Miniature::grown_from(surfaces.iter().map(|surface| surface.heights(1).to_vec()).collect(), 1);
        for ranking in [Ranking::Survival, Ranking::Links] {
            let mut builder = Builder::new(TableKey { range: 1, ranking }, STEPS).unwrap();
            while !builder.is_done() {
                builder.step();
            }
            let mut compared = 0;
            for (&surface, rank) in surfaces.iter().zip(graph.ranks(ranking, STEPS)) {
                if let Some(exact) = builder.exact_rank(surface) {
                    assert!((exact - rank).abs() <= 1e-5 * exact, "{ranking} {}: {rank}, not {exact}", surface.id());
                    compared += usize::from(exact > 0.0);
                }
            }
            assert!(compared > 500, "{compared}");
        }
    }
}
