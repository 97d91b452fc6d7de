//! The look-ahead: the longest hole-free path through the known pieces, and of those the best ranked.

use super::surface::{COLUMNS, Heights, Surface};
use super::table::RankTable;
use crate::agents::search::Supply;
use crate::engine::{Orientation, Piece, Placement};

/// Above this height, each further row multiplies a stack's worth by [`HEIGHT_COST`].
const COMFORTABLE: u8 = 10;
const HEIGHT_COST: f32 = 0.8;

/// Calls `visit` with each drop that leaves no hole, and the heights after it.
#[inline]
pub(super) fn snug_drops(heights: &Heights, piece: Piece, mut visit: impl FnMut(Placement, Heights)) {
    for &orientation in piece.orientations() {
        let shape = piece.shape(orientation);
        for left in 0..=COLUMNS - shape.width {
            let bottom = heights[left].wrapping_sub(shape.underside(0));
            if (1..shape.width).all(|i| heights[left + i].wrapping_sub(shape.underside(i)) == bottom) {
                let mut after = *heights;
                (0..shape.width).for_each(|i| after[left + i] = bottom + shape.topside(i));
                visit(Placement::at_corner(piece, orientation, left as i8, bottom as i8), after);
            }
        }
    }
}

/// The limits of a real game.
#[derive(Clone, Copy)]
pub(super) struct Well {
    /// From this height on, an I must clear if it can.
    pub clear_at: u8,
    pub ceiling: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Path {
    pub first: Option<Placement>,
    pub heights: Heights,
    pub rank: f32,
    /// The rank with the cost of height.
    pub worth: f32,
    reserve: Option<Piece>,
}

pub(super) struct Stacker {
    beam: usize,
    paths: Vec<Path>,
    longer: Vec<Path>,
}

impl Stacker {
    pub fn new(beam: usize) -> Self {
        Self { beam, paths: Vec::new(), longer: Vec::new() }
    }

    /// The best path's first move, of those that `allowed` accepts. `watch` sees the paths of each length.
    pub fn search(
        &mut self,
        table: &RankTable,
        heights: Heights,
        supply: &Supply,
        well: Option<Well>,
        allowed: impl Fn(Placement) -> bool,
        mut watch: impl FnMut(&[Path], usize),
    ) -> Option<Placement> {
        self.paths.clear();
        self.paths.push(Path { first: None, heights, rank: 0.0, worth: 0.0, reserve: supply.reserve });
        for (depth, &next) in supply.upcoming.iter().enumerate() {
            self.longer.clear();
            for path in &self.paths {
                extend(table, path, next, well, &|placement| depth > 0 || allowed(placement), &mut self.longer);
            }
            if self.longer.is_empty() {
                break;
            }
            watch(&self.longer, depth + 1);
            // The order is total, so equal stacks are adjacent and the result depends on no sorting algorithm.
            let stack = |path: &Path| (path.heights, path.reserve);
            let better = |a: &Path, b: &Path| {
                b.worth.total_cmp(&a.worth).then_with(|| (stack(a), a.first).cmp(&(stack(b), b.first)))
            };
            if depth + 1 == supply.upcoming.len() {
                return self.longer.iter().min_by(|a, b| better(a, b))?.first;
            }
            self.longer.sort_unstable_by(better);
            self.longer.dedup_by_key(|path| stack(path));
            self.longer.truncate(self.beam);
            std::mem::swap(&mut self.paths, &mut self.longer);
        }
        self.paths[0].first
    }
}

/// Appends every way to go on from `path` when `next` arrives.
fn extend(
    table: &RankTable,
    path: &Path,
    next: Piece,
    well: Option<Well>,
    allowed: &impl Fn(Placement) -> bool,
    longer: &mut Vec<Path>,
) {
    let top = |heights: &Heights| heights.iter().copied().max().unwrap_or(0);
    let mut add = |placement: Placement, heights: Heights, reserve: Option<Piece>| {
        let within = |_: &Surface| well.is_none_or(|well| top(&heights) <= well.ceiling) && allowed(placement);
        let Some(surface) = Surface::of(&heights, table.key.range).filter(within) else { return false };
        let rank = table.rank(surface);
        let worth = well.map_or(rank, |_| (COMFORTABLE..top(&heights)).fold(rank, |worth, _| worth * HEIGHT_COST));
        longer.push(Path { first: path.first.or(Some(placement)), heights, rank, worth, reserve });
        true
    };
    let ready = well.filter(|_| path.heights.iter().all(|&height| height >= 4));
    if let Some((well, (_, reserve))) =
        ready.zip(Supply::options(next, path.reserve).find(|option| option.0 == Piece::I))
    {
        let down_the_well = Placement::at_corner(Piece::I, Orientation::East, COLUMNS as i8, 0);
        if add(down_the_well, path.heights.map(|height| height - 4), reserve) && top(&path.heights) >= well.clear_at {
            return;
        }
    }
    for (piece, reserve) in Supply::options(next, path.reserve) {
        snug_drops(&path.heights, piece, |placement, heights| _ = add(placement, heights, reserve));
    }
}

/// How many pieces go onto a flat surface before one fits nowhere, with no well, ceiling, hold or beam.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn hole_free_run(table: &RankTable, preview: usize, limit: u64, mut deal: impl FnMut() -> Piece) -> u64 {
    let mut stacker = Stacker::new(usize::MAX);
    let mut supply = Supply { reserve: None, upcoming: (0..=preview).map(|_| deal()).collect() };
    let mut heights = [0; COLUMNS];
    for placed in 0..limit {
        let Some(placement) = stacker.search(table, heights, &supply, None, |_| true, |_, _| ()) else { return placed };
        placement.cells().iter().for_each(|&(x, _)| heights[x as usize] += 1);
        let floor = heights.into_iter().min().unwrap_or(0);
        heights = heights.map(|height| height - floor);
        supply.upcoming.remove(0);
        supply.upcoming.push(deal());
    }
    limit
}
