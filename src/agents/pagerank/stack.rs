//! The look-ahead: the longest hole-free path through the known pieces, and of those the best ranked.

use std::cmp::Ordering;

use super::surface::{COLUMNS, Heights, Surface};
use super::table::{Address, RankTable};
use crate::agents::search::Supply;
use crate::engine::{Orientation, Piece, Placement, Start};

/// Above this height, each further row multiplies a stack's worth by [`HEIGHT_COST`].
const COMFORTABLE: u8 = 10;
const HEIGHT_COST: f32 = 0.8;

/// Calls `visit` with each drop that leaves no hole, and the heights after it.
#[inline]
pub fn snug_drops(heights: &Heights, piece: Piece, mut visit: impl FnMut(Placement, Heights)) {
    // For each rise of -2 to 2, a bit for every column whose right neighbour is that much higher.
    let mut columns_by_rise = [0_u16; 6];
    for x in 0..COLUMNS - 1 {
        // Any larger rise or fall comes to the spare last entry.
        let index = (heights[x + 1] + 2).wrapping_sub(heights[x]).min(5);
        columns_by_rise[usize::from(index)] |= 1 << x;
    }
    for &orientation in piece.orientations() {
        let shape = piece.shape(orientation);
        // The piece lies snug where the surface rises just as its underside does.
        let mut lefts = (1_u16 << COLUMNS) - 1;
        for column in 0..shape.width - 1 {
            let index = shape.underside(column + 1) + 2 - shape.underside(column);
            lefts &= columns_by_rise[usize::from(index)] >> column;
        }
        // With a byte a column, one addition raises all the columns.
        let growth = u128::from(u32::from_le_bytes(shape.cells_by_column));
        while lefts != 0 {
            let left = lefts.trailing_zeros() as usize;
            let bottom = heights[left] - shape.underside(0);
            let after = unpack(pack(heights) + (growth << (8 * left)));
            visit(Placement::at_corner(piece, orientation, left as i8, bottom as i8), after);
            lefts &= lefts - 1;
        }
    }
}

#[inline]
fn pack(heights: &Heights) -> u128 {
    let mut bytes = [0; 16];
    bytes[..COLUMNS].copy_from_slice(heights);
    u128::from_le_bytes(bytes)
}

#[inline]
fn unpack(packed: u128) -> Heights {
    let bytes = packed.to_le_bytes();
    std::array::from_fn(|x| bytes[x])
}

/// The limits of a real game.
#[derive(Clone, Copy)]
pub(super) struct Well {
    /// From this height on, an I must clear if it can.
    pub clear_at: u8,
    pub ceiling: u8,
}

/// A stack, and the first of the moves that lead to it.
#[derive(Clone, Copy)]
pub(super) struct StackPath {
    pub first: Option<Placement>,
    pub rank: f32,
    /// The rank with the cost of height.
    pub worth: f32,
    heights: Heights,
    top: u8,
    reserve: Option<Piece>,
    address: Address,
}

impl StackPath {
    /// Better paths come first. Ties are all broken, so the result depends on no sorting algorithm.
    fn order(&self, other: &Self) -> Ordering {
        let tie_break = |path: &Self| (path.heights, path.reserve, path.first);
        other.worth.total_cmp(&self.worth).then_with(|| tie_break(self).cmp(&tie_break(other)))
    }

    fn has_same_future(&self, other: &Self) -> bool {
        self.heights == other.heights && self.reserve == other.reserve
    }
}

/// What a path must keep to.
struct Limits<'a, Allowed> {
    table: &'a RankTable,
    well: Option<Well>,
    /// Judges a path's first move.
    allowed: Allowed,
}

pub(super) struct Stacker {
    beam: usize,
    paths: Vec<StackPath>,
    longer: Vec<StackPath>,
    sort_keys: Vec<u64>,
}

impl Stacker {
    pub fn new(beam: usize) -> Self {
        Self { beam, paths: Vec::new(), longer: Vec::new(), sort_keys: Vec::new() }
    }

    /// The best path's first move, of those that `allowed` accepts. `watch` sees the paths of each length.
    pub fn search(
        &mut self,
        table: &RankTable,
        heights: Heights,
        supply: &Supply,
        well: Option<Well>,
        allowed: impl Fn(Placement) -> bool,
        mut watch: impl FnMut(&[StackPath], usize),
    ) -> Option<Placement> {
        let limits = Limits { table, well, allowed };
        self.paths.clear();
        self.paths.push(StackPath {
            first: None,
            rank: 0.0,
            worth: 0.0,
            heights,
            top: top_of(&heights),
            reserve: supply.reserve,
            address: Address::default(),
        });
        for (length, &next) in (1..).zip(&supply.upcoming) {
            self.longer.clear();
            for path in &self.paths {
                limits.extend(path, next, &mut self.longer);
            }
            if self.longer.is_empty() {
                break;
            }
            self.rank_longer(table, well.is_some());
            watch(&self.longer, length);
            if length == supply.upcoming.len() {
                return self.longer.iter().min_by(|a, b| a.order(b))?.first;
            }
            self.keep_best();
        }
        self.paths[0].first
    }

    fn rank_longer(&mut self, table: &RankTable, height_costs: bool) {
        // The table is far larger than any cache. With nothing else in this loop, its reads wait side by side.
        for path in &mut self.longer {
            path.rank = table.rank_at(path.address);
            path.worth = path.rank;
        }
        if height_costs {
            for path in &mut self.longer {
                for _ in COMFORTABLE..path.top {
                    path.worth *= HEIGHT_COST;
                }
            }
        }
    }

    /// Fills `paths` with the best of `longer`, in order, and with only one path to each stack.
    fn keep_best(&mut self) {
        // Integers sort much faster than paths. No worth is negative, so their bits order as they do.
        self.sort_keys.clear();
        for (index, path) in (0..).zip(&self.longer) {
            self.sort_keys.push(u64::from(!path.worth.to_bits()) << 32 | index);
        }
        self.sort_keys.sort_unstable();

        self.paths.clear();
        let path_of = |key: u64| &self.longer[key as u32 as usize];
        for equals in self.sort_keys.chunk_by_mut(|a, b| a >> 32 == b >> 32) {
            equals.sort_unstable_by(|&a, &b| path_of(a).order(path_of(b)));
            for &key in equals.iter() {
                if self.paths.last().is_none_or(|last| !last.has_same_future(path_of(key))) {
                    self.paths.push(*path_of(key));
                }
                if self.paths.len() == self.beam {
                    return;
                }
            }
        }
    }
}

impl<Allowed: Fn(Placement) -> bool> Limits<'_, Allowed> {
    /// Appends every way to go on from `path` when `next` arrives. Their ranks are not yet looked up.
    fn extend(&self, path: &StackPath, next: Piece, longer: &mut Vec<StackPath>) {
        if let Some(well) = self.well
            && let Some(cleared) = self.down_the_well(path, next)
        {
            longer.push(cleared);
            if path.top >= well.clear_at {
                return;
            }
        }
        for (piece, reserve) in Supply::options(next, path.reserve) {
            snug_drops(&path.heights, piece, |placement, heights| {
                if let Some(stacked) =
                    self.follow(path, placement, heights, path.top.max(placement.top() as u8), reserve)
                {
                    longer.push(stacked);
                }
            });
        }
    }

    /// The path after an I clears four lines, if there is an I and they are ready.
    fn down_the_well(&self, path: &StackPath, next: Piece) -> Option<StackPath> {
        let (_, reserve) = Supply::options(next, path.reserve).find(|&(piece, _)| piece == Piece::I)?;
        if path.heights.iter().any(|&height| height < 4) {
            return None;
        }
        let placement = Placement::at_corner(Piece::I, Orientation::East, COLUMNS as i8, 0);
        self.follow(path, placement, path.heights.map(|height| height - 4), path.top - 4, reserve)
    }

    /// The path after one more move, unless that breaks a limit.
    #[inline(always)]
    fn follow(
        &self,
        path: &StackPath,
        placement: Placement,
        heights: Heights,
        top: u8,
        reserve: Option<Piece>,
    ) -> Option<StackPath> {
        let surface = Surface::of(&heights, self.table.key.range)?;
        let is_too_high = self.well.is_some_and(|well| top > well.ceiling);
        if is_too_high || path.first.is_none() && !(self.allowed)(placement) {
            return None;
        }
        let first = path.first.or(Some(placement));
        Some(StackPath { first, rank: 0.0, worth: 0.0, heights, top, reserve, address: self.table.address(surface) })
    }
}

fn top_of(heights: &Heights) -> u8 {
    heights.iter().copied().max().unwrap_or(0)
}

/// How many pieces go onto a flat surface before one fits nowhere, with no well, ceiling, hold or beam.
pub(super) fn hole_free_run(table: &RankTable, preview: usize, limit: u64, mut deal: impl FnMut() -> Piece) -> u64 {
    let mut stacker = Stacker::new(usize::MAX);
    let mut supply = Supply { reserve: None, upcoming: (0..=preview).map(|_| deal()).collect() };
    let mut heights = [0; COLUMNS];
    for placed in 0..limit {
        let Some(placement) = stacker.search(table, heights, &supply, None, |_| true, |_, _| ()) else { return placed };
        for (x, _) in placement.cells() {
            heights[x as usize] += 1;
        }
        let floor = heights.into_iter().min().unwrap_or(0);
        heights = heights.map(|height| height - floor);
        supply.upcoming.remove(0);
        supply.upcoming.push(deal());
    }
    limit
}

/// The hole-free run on the pieces of a game, with its preview and its randomizer.
pub fn seeded_run(table: &RankTable, start: &Start, limit: u64) -> u64 {
    hole_free_run(table, start.rules.preview.into(), limit, start.endless_pieces())
}
