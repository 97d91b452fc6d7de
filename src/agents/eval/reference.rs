//! The features counted cell by cell, as their definitions read. Tests and `stacklab bench` hold the recipes to it.

use std::ops::Range;

use super::feature::{Feature, Features};
use crate::engine::{Board, Piece, Placement, straight_drops};

const COLUMNS: Range<i8> = 0..10;
const OSZ: [Piece; 3] = [Piece::O, Piece::S, Piece::Z];

/// The `wanted` features of one move. The others are 0.
pub fn move_features(board: &Board, placement: Placement, rows: u8, wanted: &[Feature]) -> Features {
    let plain = Plain::new(board, placement, rows as i8);
    let mut features = Features::default();
    for &feature in wanted {
        features[feature] = plain.count(feature) as f32 * feature.row().unit;
    }
    features
}

/// A move, and the board that it leaves.
struct Plain {
    placement: Placement,
    lines: usize,
    cleared_cells: usize,
    board: Board,
    rows: i8,
    heights: [i8; 10],
    top: i8,
}

impl Plain {
    fn new(before: &Board, placement: Placement, rows: i8) -> Self {
        let mut placed = *before;
        placed.place(placement);
        let is_full = |y: i8| COLUMNS.into_iter().all(|x| placed.is_filled(x, y));
        let cleared_cells = placement.cells().iter().filter(|&&(_, y)| is_full(y)).count();
        let (board, lines) = before.after(placement);
        let heights = std::array::from_fn(|x| (0..40).rfind(|&y| board.is_filled(x as i8, y)).map_or(0, |y| y + 1));
        let top = heights.into_iter().max().unwrap_or(0);
        Self { placement, lines: lines as usize, cleared_cells, board, rows, heights, top }
    }

    fn count(&self, feature: Feature) -> usize {
        let filled = |x, y| self.board.is_filled(x, y);
        let height = |x| self.height(x);
        let rises = || self.heights.windows(2).map(|pair| pair[1] - pair[0]);
        let pit_depth = |x| self.rim(x) - height(x);
        let is_hole = |x, y| self.is_hole(x, y);
        let is_cover = |x, y| self.is_cover(x, y);
        let falls_to_walls = [height(1) - height(0), height(8) - height(9)];
        match feature {
            Feature::Landing => 2 * self.placement.bottom() as usize + usize::from(self.placement.shape().height - 1),
            Feature::Eroded => self.lines * self.cleared_cells,
            Feature::Lines => self.lines,
            Feature::RowTransitions => {
                (0..self.rows).map(|y| (0..=10).filter(|&x| filled(x - 1, y) != filled(x, y)).count()).sum()
            }
            Feature::ColumnTransitions => self.cells().filter(|&(x, y)| filled(x, y - 1) != filled(x, y)).count(),
            Feature::Holes => self.cells().filter(|&(x, y)| is_hole(x, y)).count(),
            Feature::Wells => self.cells().filter(|&(x, y)| self.is_well(x, y)).map(|(x, y)| self.run(x, y)).sum(),
            Feature::WellRuns => {
                let runs = self.cells().filter(|&(x, y)| self.starts_run(x, y)).map(|(x, y)| self.run(x, y));
                runs.map(|cells| cells * (cells + 1) / 2).sum()
            }
            Feature::HoleDepth => self.cells().filter(|&(x, y)| is_cover(x, y)).count(),
            Feature::RowsWithHoles => self.rows_with(is_hole).count(),
            Feature::CoveringRows => self.rows_with(is_cover).count(),
            Feature::Diversity => (-2..=2).filter(|&step| rises().any(|rise| rise == step)).count(),
            Feature::Fits => Piece::ALL.into_iter().filter(|&piece| self.snug_places(piece) >= 1).count(),
            Feature::FitsOsz => OSZ.into_iter().filter(|&piece| self.snug_places(piece) >= 1).count(),
            Feature::SpareFits => OSZ.into_iter().filter(|&piece| self.snug_places(piece) >= 2).count(),
            Feature::Flats => rises().filter(|&rise| rise == 0).count(),
            Feature::Steps => rises().filter(|rise| rise.abs() == 1).count(),
            Feature::Cliffs => rises().filter(|rise| rise.abs() >= 3).count(),
            Feature::Bumpiness => rises().map(|rise| usize::from(rise.unsigned_abs())).sum(),
            Feature::WallSlope => falls_to_walls.into_iter().map(|fall| fall.max(0) as usize).sum(),
            Feature::WallHeight => (height(0) + height(9)) as usize,
            Feature::Pits => COLUMNS.filter(|&x| pit_depth(x) == 2).count(),
            Feature::DeepPits => COLUMNS.filter(|&x| pit_depth(x) >= 3).count(),
            Feature::MaxHeight => self.top as usize,
            Feature::HeightSquares => COLUMNS.map(|x| square(height(x))).sum(),
            Feature::Crowding => COLUMNS.map(|x| square(height(x) - (self.rows - 4))).sum(),
            Feature::HighHoles => self.rows_with(is_hole).filter(|&y| y >= self.rows - 6).count(),
            Feature::ReadyRows => self.rows_with(|x, y| self.is_last_gap(x, y)).count().min(4),
            Feature::TSlots => self.rows_with(|x, y| self.is_t_slot(x, y)).count(),
            Feature::NearRows => {
                (0..self.top).filter(|&y| self.gaps(y) == 2 && !COLUMNS.into_iter().any(|x| is_hole(x, y))).count()
            }
            Feature::CoverGaps => self.rows_with(is_cover).map(|y| self.gaps(y)).sum(),
            Feature::TopCover => match self.rows_with(is_hole).last() {
                Some(holed) => self.rows_with(|x, y| y > holed && is_hole(x, holed) && filled(x, y)).count(),
                None => 0,
            },
            Feature::TopHole => self.rows_with(is_hole).last().map_or(0, |y| y as usize + 1),
            Feature::LowFits => {
                let low_pairs = || (0..9).filter(|&x| height(x).min(height(x + 1)) < self.rows - 5);
                (-1..=1).filter(|&step| low_pairs().any(|x| height(x + 1) - height(x) == step)).count()
            }
            Feature::MinHeight => self.heights.into_iter().min().unwrap_or(0) as usize,
            Feature::WallPits => falls_to_walls.into_iter().filter(|&fall| fall >= 2).count(),
            Feature::CrevasseSquares => COLUMNS.filter(|&x| pit_depth(x) >= 3).map(|x| square(self.rim(x))).sum(),
            Feature::CoverUpSquares => self.cells().filter(|&(x, y)| is_cover(x, y)).map(|(_, y)| square(y + 1)).sum(),
        }
    }

    /// Every cell up to the first empty row.
    fn cells(&self) -> impl Iterator<Item = (i8, i8)> {
        COLUMNS.flat_map(|x| (0..=self.top).map(move |y| (x, y)))
    }

    /// The rows in which some cell passes a test, from the floor up.
    fn rows_with(&self, test: impl Fn(i8, i8) -> bool) -> impl Iterator<Item = i8> {
        (0..self.top).filter(move |&y| COLUMNS.into_iter().any(|x| test(x, y)))
    }

    /// A wall is as high as the board.
    fn height(&self, x: i8) -> i8 {
        self.heights.get(x as usize).copied().unwrap_or(self.rows)
    }

    fn rim(&self, x: i8) -> i8 {
        self.height(x - 1).min(self.height(x + 1))
    }

    fn is_empty(&self, x: i8, y: i8) -> bool {
        !self.board.is_filled(x, y)
    }

    fn gaps(&self, y: i8) -> usize {
        COLUMNS.filter(|&x| self.is_empty(x, y)).count()
    }

    fn is_hole(&self, x: i8, y: i8) -> bool {
        self.is_empty(x, y) && y < self.height(x)
    }

    fn is_cover(&self, x: i8, y: i8) -> bool {
        !self.is_empty(x, y) && (0..y).any(|below| self.is_empty(x, below))
    }

    fn is_well(&self, x: i8, y: i8) -> bool {
        self.is_empty(x, y) && !self.is_empty(x - 1, y) && !self.is_empty(x + 1, y)
    }

    /// The length of the empty run from this cell down.
    fn run(&self, x: i8, y: i8) -> usize {
        (0..=y).rev().take_while(|&y| self.is_empty(x, y)).count()
    }

    /// Whether this is the highest well cell of an empty run.
    fn starts_run(&self, x: i8, y: i8) -> bool {
        let mut above = (y + 1..=self.top).take_while(|&y| self.is_empty(x, y));
        self.is_well(x, y) && !above.any(|y| self.is_well(x, y))
    }

    /// Whether this is its row's only empty cell, and open to the sky.
    fn is_last_gap(&self, x: i8, y: i8) -> bool {
        y >= self.height(x) && self.gaps(y) == 1
    }

    fn is_t_slot(&self, x: i8, y: i8) -> bool {
        let is_roofed = |side| self.is_empty(side, y + 1) && !self.is_empty(side, y + 2);
        let is_open = |side| self.height(side) <= y + 1;
        let has_way_in = is_roofed(x - 1) && is_open(x + 1) || is_roofed(x + 1) && is_open(x - 1);
        (1..9).contains(&x) && self.is_last_gap(x, y) && has_way_in
    }

    /// The straight drops of a piece that make no hole.
    fn snug_places(&self, piece: Piece) -> usize {
        let is_snug =
            |cells: [(i8, i8); 4]| cells.iter().all(|&(x, y)| y == self.height(x) || cells.contains(&(x, y - 1)));
        straight_drops(&self.board, piece).into_iter().filter(|drop| is_snug(drop.cells())).count()
    }
}

fn square(value: i8) -> usize {
    (value.max(0) as usize).pow(2)
}
