//! The graph of surfaces. A placement acts on the left four digits and on the right four independently, so each is
//! stored as a map of left halves and a list of edges within a block.

use super::surface::{CLASSES, COLUMNS, Layout};
use crate::engine::{Piece, Shape};

/// A run this long fills a vector of any width.
const LONG_RUN: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub from: usize,
    pub to: usize,
    pub len: usize,
}

/// Places in one block that link to places in another.
#[derive(Default)]
pub(super) struct Edges {
    pub runs: Vec<Run>,
    /// Edges outside the runs, as (from, to).
    pub singles: Vec<(u16, u16)>,
}

/// One orientation of a piece in one column.
pub(super) struct Link {
    pub left: Vec<Option<u16>>,
    /// By the group of the block that they leave.
    pub right: [Edges; CLASSES],
}

impl Edges {
    fn new(pairs: &[(u16, u16)]) -> Self {
        let mut edges = Self::default();
        for run in pairs.chunk_by(|a, b| (a.0 + 1, a.1 + 1) == *b) {
            if run.len() >= LONG_RUN {
                edges.runs.push(Run { from: run[0].0.into(), to: run[0].1.into(), len: run.len() });
            } else {
                edges.singles.extend(run);
            }
        }
        edges
    }

    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let in_runs = self.runs.iter().flat_map(|run| (0..run.len).map(|i| (run.from + i, run.to + i)));
        in_runs.chain(self.singles.iter().map(|&(from, to)| (from.into(), to.into())))
    }
}

impl Link {
    pub fn all(layout: &Layout, piece: Piece) -> Vec<Self> {
        let shapes = piece.orientations().iter().map(|&orientation| piece.shape(orientation));
        shapes.flat_map(|shape| (0..=COLUMNS - shape.width).map(|left| Self::new(layout, shape, left))).collect()
    }

    fn new(layout: &Layout, shape: &Shape, left: usize) -> Self {
        let range = layout.range as i8;
        let inside = |x: usize| x.checked_sub(left).filter(|&column| column < shape.width);
        let growth = |x: usize| inside(x).map_or(0, |column| shape.columns[column].count_ones() as i8);
        let follow = |half: usize, first: usize| {
            let mut digits = layout.digits(half);
            for (x, digit) in (first..).zip(&mut digits) {
                let rise = *digit as i8 - range;
                let snug = inside(x)
                    .zip(inside(x + 1))
                    .is_none_or(|(a, b)| rise == shape.underside(b) as i8 - shape.underside(a) as i8);
                let after = rise + growth(x + 1) - growth(x);
                *digit = (snug && after.abs() <= range).then_some((after + range) as u8)?;
            }
            Some(layout.half(&digits))
        };
        let edges = |group: &Vec<u16>| {
            let pairs =
                (0..).zip(group).filter_map(|(from, &half)| Some((from, layout.right[follow(half.into(), 4)?].1)));
            Edges::new(&pairs.collect::<Vec<_>>())
        };
        Self {
            left: (0..layout.halves).map(|half| follow(half, 0).map(|to| to as u16)).collect(),
            right: layout.groups.each_ref().map(edges),
        }
    }
}
