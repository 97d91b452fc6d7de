//! Computes a rank table, a step at a time.
//!
//! Links lead from each class to one other, so a step reads one class and writes one, and the last nine steps leave
//! the whole table. The flat surface's class comes last.

use std::mem::take;
use std::ops::Range;

use fearless_simd::{Level, dispatch, f32x4, f32x16, prelude::*, u32x4, u32x16};

use super::links::{Edges, Graph, LONG_RUN};
use super::surface::{CLASSES, Surface, TableLayout};
use super::table::{RankTable, Ranking, TableKey, reserve};
use crate::engine::Piece;
use crate::error::Result;

pub(super) const DAMPING: f32 = 0.85;
/// More than any block needs, and a power of two, so that masking a place proves it in bounds.
const BLOCK: usize = 1024;
/// A browser switches to optimised code only between calls, so one call for a whole step would run slowly to its end.
const BLOCKS_A_CALL: usize = 81;

pub(crate) struct Builder {
    table: RankTable,
    graph: Graph,
    steps: usize,
    done: usize,
    /// The class written last, and room for the next.
    current: Vec<f32>,
    next: Vec<f32>,
}

impl Builder {
    pub const STEPS: usize = 45;

    pub fn new(key: TableKey, steps: usize) -> Result<Self> {
        let table = RankTable::blank(key)?;
        let buffer = || reserve(key, table.layout.class_size() + BLOCK, 1.0);
        let (current, next) = (buffer()?, buffer()?);
        Ok(Self { graph: Graph::new(&table.layout), table, steps, done: 0, current, next })
    }

    pub fn progress(&self) -> f64 {
        self.done as f64 / self.steps.max(1) as f64
    }

    pub fn is_done(&self) -> bool {
        self.done == self.steps
    }

    #[inline(never)]
    pub fn step(&mut self) {
        self.done += 1;
        let ahead = 4 * (self.steps - self.done) % CLASSES;
        let class = match self.table.key.ranking {
            Ranking::Survival => {
                let halves = self.table.layout.halves;
                for first in (0..halves).step_by(BLOCKS_A_CALL) {
                    self.survive(ahead, first..halves.min(first + BLOCKS_A_CALL));
                }
                ahead
            }
            Ranking::Links => {
                let class = (CLASSES - ahead) % CLASSES;
                self.flow((class + CLASSES - 4) % CLASSES);
                class
            }
        };
        std::mem::swap(&mut self.current, &mut self.next);
        if self.steps - self.done < CLASSES {
            self.table.store_class(class, &self.current);
        }
    }

    /// The exact rank, after the last step, of a surface in the flat surface's class.
    pub fn exact_rank(&self, surface: Surface) -> Option<f32> {
        let (class, place) = self.table.layout.locate(surface);
        (class == 4 * (self.steps - self.done) % CLASSES).then(|| self.current[place])
    }

    pub fn finish(self) -> RankTable {
        self.table
    }

    /// Heise's recurrence: the mean over the pieces of the best rank that each can reach.
    #[inline(never)]
    fn survive(&mut self, class: usize, lefts: Range<usize>) {
        dispatch!(Level::new(), simd => self.survive_with(simd, class, lefts));
    }

    #[inline(always)]
    fn survive_with<S: Simd>(&mut self, simd: S, class: usize, lefts: Range<usize>) {
        let stride = self.table.layout.stride;
        // The whole vectors that cover a block. The last one spills into the next block, which is written afterwards.
        let covered = stride.next_multiple_of(LONG_RUN).min(BLOCK);
        // Ranks are not negative, so their bits order as they do, and integer maxima are cheaper.
        let mut best = [0_u32; BLOCK];
        let mut sums = [0.0_f32; BLOCK];
        for left in lefts {
            let group = self.table.layout.group(class, left);
            for piece in Piece::ALL {
                for link in self.graph.links(left, piece) {
                    let Some(ranks) = self.current[usize::from(link.to) * stride..].first_chunk() else { continue };
                    raise(simd, &mut best, ranks, self.graph.edges(link, group));
                }
                for (sum, best) in sums[..covered].iter_mut().zip(&mut best) {
                    *sum += f32::from_bits(take(best));
                }
            }
            for (rank, sum) in self.next[left * stride..][..covered].iter_mut().zip(&mut sums) {
                *rank = take(sum) / 7.0;
            }
        }
    }

    /// Textbook PageRank: each surface of `class` shares its rank among its links. What surfaces without links
    /// would spread evenly only scales the result, and is left out.
    fn flow(&mut self, class: usize) {
        let TableLayout { halves, stride, .. } = self.table.layout;
        self.next.fill(1.0 - DAMPING);
        for left in 0..halves {
            let group = self.table.layout.group(class, left);
            let links = || Piece::ALL.iter().flat_map(|&piece| self.graph.links(left, piece));
            let mut shares = [0.0_f32; BLOCK];
            for link in links() {
                for &(from, _) in &self.graph.edges(link, group).pairs {
                    shares[usize::from(from)] += 1.0;
                }
            }
            for (share, rank) in shares.iter_mut().zip(&self.current[left * stride..][..stride]) {
                *share = DAMPING * rank / share.max(1.0);
            }
            for link in links() {
                let ranks = &mut self.next[usize::from(link.to) * stride..][..stride];
                for &(from, to) in &self.graph.edges(link, group).pairs {
                    ranks[usize::from(to)] += shares[usize::from(from)];
                }
            }
        }
    }
}

/// Raises each entry of `best` to the rank that its edge leads to.
#[inline(always)]
fn raise<S: Simd>(simd: S, best: &mut [u32; BLOCK], ranks: &[f32; BLOCK], edges: &Edges) {
    for run in &edges.runs {
        // A maximum may be taken twice, so the last vector simply overlaps the one before.
        let last = run.len - LONG_RUN;
        let mut at = 0;
        while at < last {
            raise_many::<S, u32x16<S>, f32x16<S>>(simd, best, ranks, run.from + at, run.to + at);
            at += LONG_RUN;
        }
        raise_many::<S, u32x16<S>, f32x16<S>>(simd, best, ranks, run.from + last, run.to + last);
    }
    for &(from, to) in &edges.short_runs {
        raise_many::<S, u32x4<S>, f32x4<S>>(simd, best, ranks, from.into(), to.into());
    }
    for &(from, to) in &edges.singles {
        let best = &mut best[usize::from(from) % BLOCK];
        *best = (*best).max(ranks[usize::from(to) % BLOCK].to_bits());
    }
}

/// Does so for one vector of neighbouring edges.
#[inline(always)]
fn raise_many<S: Simd, Bits, Ranks>(simd: S, best: &mut [u32; BLOCK], ranks: &[f32; BLOCK], from: usize, to: usize)
where
    Bits: SimdInt<S, Element = u32>,
    Ranks: SimdFloat<S, Element = f32, Bits = Bits>,
{
    let best = &mut best[from..from + Bits::LEN];
    let ranks = Ranks::from_slice(simd, &ranks[to..to + Ranks::LEN]);
    ranks.to_bits().max(Bits::from_slice(simd, best)).store_slice(best);
}
