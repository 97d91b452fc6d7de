//! The graph of surfaces, a block at a time.
//!
//! A placement acts on the two halves independently, and adds a fixed amount to each digit, so it leads from one band
//! to one band. Only placements up to the middle are listed: the others are their mirror images. These reach no further
//! than the first two digits of a right half, so the right halves that suit one are neighbours, and stay neighbours.

use std::ops::Range;

use super::layout::{Block, Half, TableLayout};
use super::surface::COLUMNS;
use crate::engine::{Piece, Shape};

const MIDDLE: usize = COLUMNS / 2;

/// Neighbouring halves of one band, which become neighbouring halves of another.
#[derive(Clone, Copy)]
struct Run {
    from: u8,
    to: u8,
    len: u8,
}

/// What a placement does to the halves of one band that suit it.
#[derive(Default)]
struct BandLinks {
    to_band: usize,
    runs: Vec<Run>,
}

/// One orientation of a piece in one column.
struct Placing {
    is_central: bool,
    /// Whether it ends by the middle column. Then it suits all right halves of a band or none.
    links_whole_rows: bool,
    /// By band.
    left: Vec<BandLinks>,
    right: Vec<BandLinks>,
}

/// The links that one placement makes from one block.
pub(super) struct Links<'a> {
    pub to: Block,
    /// Whether the placement is in the very middle, so that its mirror image is listed too.
    pub is_central: bool,
    rows: &'a [Run],
    columns: Run,
    side: usize,
}

impl Links<'_> {
    /// Neighbouring cells of the block's square, and those of the other block's that they link to.
    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        let Self { columns, side, .. } = *self;
        self.rows.iter().map(move |rows| {
            let from = usize::from(rows.from) * side + usize::from(columns.from);
            let to = usize::from(rows.to) * side + usize::from(columns.to);
            let len = usize::from(rows.len - 1) * side + usize::from(columns.len);
            (from..from + len, to..to + len)
        })
    }
}

pub(super) struct Graph {
    /// By piece.
    placings: [Vec<Placing>; Piece::ALL.len()],
    side: usize,
}

impl Graph {
    pub fn new(layout: &TableLayout) -> Self {
        let placings = Piece::ALL.map(|piece| {
            let mut placings = Vec::new();
            for &orientation in piece.orientations() {
                let shape = piece.shape(orientation);
                placings.extend((0..=(COLUMNS - shape.width) / 2).map(|left| Placing::new(layout, shape, left)));
            }
            placings
        });
        Self { placings, side: layout.side }
    }

    /// The links of a piece's placements up to the middle.
    #[inline(always)]
    pub fn links(&self, piece: Piece, from: Block) -> impl Iterator<Item = Links<'_>> {
        self.placings[piece as usize].iter().filter_map(move |placing| {
            let (left, right) = (&placing.left[from.left], &placing.right[from.right]);
            let mut columns = *right.runs.first()?;
            if placing.links_whole_rows {
                // The spare cells at a row's end link only to spare cells, and fill the last vector.
                columns.len = self.side as u8;
            }
            let to = Block { left: left.to_band, right: right.to_band };
            Some(Links { to, is_central: placing.is_central, rows: &left.runs, columns, side: self.side })
        })
    }
}

/// What a placement means for one height difference.
struct Step {
    /// The difference on which the piece lies snug, if it covers both columns.
    snug: Option<i8>,
    change: i8,
}

impl Placing {
    fn new(layout: &TableLayout, shape: &Shape, left: usize) -> Self {
        let inside = |x: usize| x.checked_sub(left).filter(|&column| column < shape.width);
        let growth = |x: usize| inside(x).map_or(0, |column| shape.cells_by_column[column] as i8);
        let step = |from: usize, to: usize| Step {
            snug: inside(from).zip(inside(to)).map(|(a, b)| shape.underside(b) as i8 - shape.underside(a) as i8),
            change: growth(to) - growth(from),
        };
        let by_band =
            |steps, joins| layout.bands.iter().map(|band| BandLinks::new(layout, band, &steps, joins)).collect();
        let links_whole_rows = left + shape.width <= MIDDLE + 1;
        Self {
            is_central: 2 * left + shape.width == COLUMNS,
            links_whole_rows,
            // Only whole rows are neighbours in a square.
            left: by_band(std::array::from_fn(|i| step(MIDDLE - i, MIDDLE - i - 1)), links_whole_rows),
            right: by_band(std::array::from_fn(|i| step(MIDDLE + i, MIDDLE + i + 1)), true),
        }
    }
}

impl BandLinks {
    /// Unless it `joins` neighbours, each run is one half.
    fn new(layout: &TableLayout, band: &[Half], steps: &[Step; 4], joins: bool) -> Self {
        let mut links = Self::default();
        for (from, &half) in (0..).zip(band) {
            let Some(after) = follow(half, steps, layout.range as i8) else { continue };
            let place = layout.place(&after);
            let to = layout.within_band(place) as u8;
            links.to_band = place.band.into();
            match links.runs.last_mut() {
                Some(run) if joins && (run.from + run.len, run.to + run.len) == (from, to) => run.len += 1,
                _ => links.runs.push(Run { from, to, len: 1 }),
            }
        }
        links
    }
}

/// What a half becomes, unless the placement makes a hole in it or too large a difference.
fn follow(mut half: Half, steps: &[Step; 4], range: i8) -> Option<Half> {
    for (digit, step) in half.iter_mut().zip(steps) {
        let rise = *digit as i8 - range;
        let makes_a_hole = step.snug.is_some_and(|snug| snug != rise);
        if makes_a_hole || (rise + step.change).abs() > range {
            return None;
        }
        *digit = (rise + step.change + range) as u8;
    }
    Some(half)
}
