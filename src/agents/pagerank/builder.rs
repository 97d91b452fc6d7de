//! Computes a rank table, a step at a time.
//!
//! Every piece adds 4 to a surface's class, so a step reads one class and writes one, and the last nine steps leave the
//! whole table. The flat surface's class comes last. Only the blocks up to the diagonal are worked out, and each gives
//! its mirror image by being transposed.

use std::mem::swap;

use fearless_simd::{Level, dispatch, prelude::*};

use super::layout::{Block, CLASSES, TableLayout};
use super::links::Graph;
use super::square::{add, raise, transpose};
use super::surface::Surface;
use super::table::{RankTable, Ranking, TableKey, reserve};
use crate::engine::Piece;
use crate::error::Result;

pub(super) const DAMPING: f32 = 0.85;
/// The pieces' ranks are summed within each group, and then the two sums. Each group starts with two pieces that are
/// each other's mirror image, so a surface and its mirror image round alike.
pub(super) const PIECE_GROUPS: [&[Piece]; 2] =
    [&[Piece::J, Piece::L, Piece::I, Piece::O], &[Piece::S, Piece::Z, Piece::T]];

pub struct Builder {
    table: RankTable,
    steps: usize,
    done: usize,
    /// The class written last.
    current: Class,
    /// A square for each kept block of the next class.
    next: Vec<Vec<f32>>,
    scratch: [Vec<f32>; 3],
}

/// The ranks of one class, with all that it takes to follow links into it.
struct Class {
    layout: TableLayout,
    graph: Graph,
    /// A square for each slot.
    blocks: Vec<Vec<f32>>,
}

impl Builder {
    pub const STEPS: usize = 45;

    pub fn new(key: TableKey, steps: usize) -> Result<Self> {
        let layout = TableLayout::new(key.range);
        let square = || reserve(key, layout.side * layout.side, 1.0);
        let blocks = layout.blocks(0).map(|_| square()).collect::<Result<_>>()?;
        let next = layout.kept_blocks(0).map(|_| square()).collect::<Result<_>>()?;
        let scratch = [square()?, square()?, square()?];
        let current = Class { graph: Graph::new(&layout), layout, blocks };
        Ok(Self { table: RankTable::blank(key)?, steps, done: 0, current, next, scratch })
    }

    pub fn progress(&self) -> f64 {
        self.done as f64 / self.steps.max(1) as f64
    }

    pub fn is_done(&self) -> bool {
        self.done == self.steps
    }

    pub fn step(&mut self) {
        let before = self.class();
        self.done += 1;
        let class = self.class();
        match self.table.key.ranking {
            Ranking::Survival => {
                for (block, ranks) in self.table.layout.kept_blocks(class).zip(&mut self.next) {
                    self.current.survive(block, ranks, &mut self.scratch);
                }
            }
            Ranking::Links => self.flow(before, class),
        }
        for (block, ranks) in self.table.layout.kept_blocks(class).zip(&mut self.next) {
            self.current.take_in(block, ranks);
        }
        if self.steps - self.done < CLASSES {
            self.table.store_class(class, &self.current.blocks);
        }
    }

    /// The exact rank of a surface, if it is in the class written last.
    pub fn exact_rank(&self, surface: Surface) -> Option<f32> {
        let layout = &self.table.layout;
        let ([left, right], (block, cell)) = (layout.places(surface), layout.locate(surface));
        (usize::from(left.class_with(right)) == self.class()).then(|| self.current.blocks[layout.slot(block)][cell])
    }

    pub fn finish(self) -> RankTable {
        self.table
    }

    /// The class written last. Survival looks along the links for its ranks, and textbook PageRank sends them along.
    fn class(&self) -> usize {
        let ahead = 4 * (self.steps - self.done) % CLASSES;
        match self.table.key.ranking {
            Ranking::Survival => ahead,
            Ranking::Links => (CLASSES - ahead) % CLASSES,
        }
    }

    /// Textbook PageRank: each surface of one class shares its rank among its links to the next. What surfaces without
    /// links would spread evenly only scales the result, and is left out.
    fn flow(&mut self, from: usize, to: usize) {
        let Self { table: RankTable { layout, .. }, current, next, scratch: [first, second, _], .. } = self;
        for (block, shares) in layout.kept_blocks(from).zip(next.iter_mut()) {
            current.count_links(block.mirrored(), first);
            transposed(first, second, layout.side);
            current.count_links(block, first);
            let counts = first.iter().zip(&*second).map(|(to_the_left, to_the_right)| to_the_left + to_the_right);
            for ((share, rank), links) in shares.iter_mut().zip(&current.blocks[layout.slot(block)]).zip(counts) {
                *share = DAMPING * rank / links.max(1.0);
            }
        }

        // From here on the blocks gather what arrives by the placements up to the middle.
        current.blocks.iter_mut().for_each(|square| square.fill(0.0));
        for (block, shares) in layout.kept_blocks(from).zip(next.iter()) {
            current.send(block, shares);
            if !block.is_diagonal() {
                transposed(shares, first, layout.side);
                current.send(block.mirrored(), first);
            }
        }

        for (block, ranks) in layout.kept_blocks(to).zip(next) {
            transposed(&current.blocks[layout.slot(block.mirrored())], ranks, layout.side);
            for (rank, arrived) in ranks.iter_mut().zip(&current.blocks[layout.slot(block)]) {
                *rank = (*rank + arrived) + (1.0 - DAMPING);
            }
        }
    }
}

// A browser switches to optimised code only between calls, so each of these takes one block and is never inlined.
impl Class {
    /// Heise's recurrence for a block of the class before: the mean over the pieces of the best rank that each can reach.
    #[inline(never)]
    fn survive(&self, block: Block, ranks: &mut [f32], [mirrored, best, sums]: &mut [Vec<f32>; 3]) {
        dispatch!(Level::new(), simd => {
            for (pieces, sums) in PIECE_GROUPS.into_iter().zip([&mut *ranks, sums]) {
                self.find_best(simd, pieces[0], block, sums, mirrored);
                for &piece in &pieces[1..] {
                    self.find_best(simd, piece, block, best, mirrored);
                    add(simd, sums, best);
                }
            }
            for (rank, sum) in ranks.iter_mut().zip(sums) {
                *rank = (*rank + *sum) / 7.0;
            }
        });
    }

    /// Fills `best` with the best rank that a piece can reach. What it reaches to the right of the middle is what its
    /// mirror image reaches to the left, from the mirrored block.
    #[inline(always)]
    fn find_best<S: Simd>(&self, simd: S, piece: Piece, block: Block, best: &mut [f32], mirrored: &mut [f32]) {
        mirrored.fill(0.0);
        self.follow_links(simd, piece.mirrored(), block.mirrored(), mirrored);
        transpose(simd, mirrored, best, self.layout.side);
        self.follow_links(simd, piece, block, best);
    }

    #[inline(always)]
    fn follow_links<S: Simd>(&self, simd: S, piece: Piece, block: Block, best: &mut [f32]) {
        for links in self.graph.links(piece, block) {
            let ranks = &self.blocks[self.layout.slot(links.to)];
            for (from, to) in links.cells() {
                raise(simd, &mut best[from], &ranks[to]);
            }
        }
    }

    /// Fills `counts` with each surface's links up to the middle. One in the very middle is met again in the mirrored
    /// block, so it counts half.
    #[inline(never)]
    fn count_links(&self, block: Block, counts: &mut [f32]) {
        counts.fill(0.0);
        for links in Piece::ALL.into_iter().flat_map(|piece| self.graph.links(piece, block)) {
            let weight = if links.is_central { 0.5 } else { 1.0 };
            for (from, _) in links.cells() {
                counts[from].iter_mut().for_each(|count| *count += weight);
            }
        }
    }

    /// Adds each surface's share to those that these same links lead to.
    #[inline(never)]
    fn send(&mut self, block: Block, shares: &[f32]) {
        for links in Piece::ALL.into_iter().flat_map(|piece| self.graph.links(piece, block)) {
            let weight = if links.is_central { 0.5 } else { 1.0 };
            let arrived = &mut self.blocks[self.layout.slot(links.to)];
            for (from, to) in links.cells() {
                for (arrived, share) in arrived[to].iter_mut().zip(&shares[from]) {
                    *arrived += weight * share;
                }
            }
        }
    }

    /// Takes the ranks of a kept block and of its mirror image, and leaves a spare square in their place.
    fn take_in(&mut self, block: Block, ranks: &mut Vec<f32>) {
        transposed(ranks, &mut self.blocks[self.layout.slot(block.mirrored())], self.layout.side);
        swap(ranks, &mut self.blocks[self.layout.slot(block)]);
    }
}

#[inline(never)]
fn transposed(from: &[f32], into: &mut [f32], side: usize) {
    dispatch!(Level::new(), simd => transpose(simd, from, into, side));
}
