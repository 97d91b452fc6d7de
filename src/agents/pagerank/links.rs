//! The graph of surfaces. A placement acts on the left four digits and on the right four independently, so each is
//! stored as a map of left halves and a list of edges within a block.

use super::surface::{CLASSES, COLUMNS, TableLayout};
use crate::engine::{Piece, Shape};

/// A run this long fills the builder's vectors.
pub(super) const LONG_RUN: usize = 16;
/// Shorter runs are cut into pieces of this length, which may overlap.
const SHORT_RUN: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct EdgeRun {
    pub from: usize,
    pub to: usize,
    pub len: usize,
}

/// Places in one block that link to places in another.
#[derive(Default)]
pub(super) struct Edges {
    pub runs: Vec<EdgeRun>,
    /// The first edge of each short run, and the edges outside all runs, as (from, to).
    pub short_runs: Vec<(u16, u16)>,
    pub singles: Vec<(u16, u16)>,
    /// Every edge, once.
    pub pairs: Vec<(u16, u16)>,
}

/// One orientation of a piece in one column.
struct Placing {
    left: Vec<Option<u16>>,
    /// By the group of the block that they leave.
    right: [Edges; CLASSES],
}

/// A placing that suits a left half, and the left half that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Link {
    placing: u16,
    pub to: u16,
}

pub(super) struct Graph {
    /// By placing, then by group.
    edges: Vec<[Edges; CLASSES]>,
    /// In the order that a step needs them: by left half, then by piece.
    links: Vec<Link>,
    starts: Vec<usize>,
}

impl Graph {
    pub fn new(layout: &TableLayout) -> Self {
        let digits: Vec<[u8; 4]> = (0..layout.halves).map(|half| layout.digits(half)).collect();
        let mut placings = Vec::new();
        let mut of_piece = Vec::new();
        for piece in Piece::ALL {
            let first = placings.len();
            for &orientation in piece.orientations() {
                let shape = piece.shape(orientation);
                for left in 0..=COLUMNS - shape.width {
                    placings.push(Placing::new(layout, &digits, shape, left));
                }
            }
            of_piece.push(first..placings.len());
        }
        let mut links = Vec::new();
        let mut starts = vec![0];
        for left in 0..layout.halves {
            for range in &of_piece {
                for placing in range.clone() {
                    if let Some(to) = placings[placing].left[left] {
                        links.push(Link { placing: placing as u16, to });
                    }
                }
                starts.push(links.len());
            }
        }
        Self { edges: placings.into_iter().map(|placing| placing.right).collect(), links, starts }
    }

    /// A link's edges from a block of this group.
    #[inline(always)]
    pub fn edges(&self, link: &Link, group: usize) -> &Edges {
        &self.edges[usize::from(link.placing)][group]
    }

    /// The links of one piece from a left half.
    pub fn links(&self, left: usize, piece: Piece) -> &[Link] {
        let at = left * Piece::ALL.len() + piece as usize;
        &self.links[self.starts[at]..self.starts[at + 1]]
    }
}

impl Edges {
    fn new(pairs: Vec<(u16, u16)>) -> Self {
        let mut edges = Self::default();
        for run in pairs.chunk_by(|a, b| (a.0 + 1, a.1 + 1) == *b) {
            if run.len() >= LONG_RUN {
                edges.runs.push(EdgeRun { from: run[0].0.into(), to: run[0].1.into(), len: run.len() });
            } else if run.len() >= SHORT_RUN {
                for at in (0..run.len()).step_by(SHORT_RUN) {
                    edges.short_runs.push(run[at.min(run.len() - SHORT_RUN)]);
                }
            } else {
                edges.singles.extend(run);
            }
        }
        Self { pairs, ..edges }
    }
}

impl Placing {
    fn new(layout: &TableLayout, digits: &[[u8; 4]], shape: &Shape, left: usize) -> Self {
        let range = layout.range as i8;
        let inside = |x: usize| x.checked_sub(left).filter(|&column| column < shape.width);
        let growth = |x: usize| inside(x).map_or(0, |column| shape.cells_by_column[column] as i8);
        // For each difference: the one that the piece needs in order to lie snug, if any, and what it adds.
        let mut steps = Vec::new();
        for x in 0..COLUMNS - 1 {
            let snug = inside(x).zip(inside(x + 1)).map(|(a, b)| shape.underside(b) as i8 - shape.underside(a) as i8);
            steps.push((snug, growth(x + 1) - growth(x)));
        }
        // The half that a half becomes, whose first difference is the `first` of the eight.
        let follow = |half: usize, first: usize| {
            let mut to = 0;
            for (&digit, &(snug, change)) in digits[half].iter().zip(&steps[first..]) {
                let rise = digit as i8 - range;
                let makes_a_hole = snug.is_some_and(|snug| snug != rise);
                if makes_a_hole || (rise + change).abs() > range {
                    return None;
                }
                to = to * (2 * range as usize + 1) + (rise + change + range) as usize;
            }
            Some(to)
        };
        let edges = |group: &Vec<u16>| {
            let mut pairs = Vec::new();
            for (from, &half) in (0..).zip(group) {
                if let Some(to) = follow(half.into(), 4) {
                    let (_, place) = layout.right[to];
                    pairs.push((from, place));
                }
            }
            Edges::new(pairs)
        };
        Self {
            left: (0..layout.halves).map(|half| follow(half, 0).map(|to| to as u16)).collect(),
            right: layout.groups.each_ref().map(edges),
        }
    }
}
