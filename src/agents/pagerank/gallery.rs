//! The best and the worst surfaces of a rank table.

use serde::{Deserialize, Serialize};

use super::surface::Surface;
use crate::agents::table_picture::{TablePicture, Tile, TileGrid};

/// Of each kind.
const SHOWN: usize = 6;

/// Surfaces with their ranks, the most extreme first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gallery {
    pub best: Vec<(Surface, f32)>,
    pub worst: Vec<(Surface, f32)>,
}

impl Gallery {
    pub(super) fn would_show(&self, rank: f32) -> bool {
        self.best.len() < SHOWN || rank > self.best[SHOWN - 1].1 || rank < self.worst[SHOWN - 1].1
    }

    /// Takes in a surface if it is among the best or the worst so far. Of equals, the first to come stay.
    pub(super) fn offer(&mut self, surface: Surface, rank: f32) {
        let among_best = self.best.partition_point(|&(_, other)| other >= rank);
        let among_worst = self.worst.partition_point(|&(_, other)| other <= rank);
        for (list, place) in [(&mut self.best, among_best), (&mut self.worst, among_worst)] {
            if place < SHOWN && !list.contains(&(surface, rank)) {
                list.insert(place, (surface, rank));
                list.truncate(SHOWN);
            }
        }
    }

    pub(super) fn table_picture(&self, range: u8) -> TablePicture {
        let best = "The highest ranks, as multiples of the average, with their ids. \
                    A good surface has a place for every piece.";
        let worst = "The lowest. Almost nothing fits on them without a hole.";
        let grids = vec![grid(best, &self.best, range), grid(worst, &self.worst, range)];
        TablePicture { selectors: Vec::new(), grids }
    }
}

fn grid(caption: &str, surfaces: &[(Surface, f32)], range: u8) -> TileGrid {
    let tile = |&(surface, rank): &(Surface, f32)| Tile {
        heights: surface.heights(range).into(),
        piece: None,
        value: format!("{rank:.2}×"),
        note: surface.id(),
        heat: None,
    };
    let tiles: Vec<Tile> = surfaces.iter().map(tile).collect();
    let rows = tiles.iter().flat_map(|tile| &tile.heights).copied().max().unwrap_or(0);
    TileGrid { caption: caption.to_owned(), across: 3, rows, tiles }
}
