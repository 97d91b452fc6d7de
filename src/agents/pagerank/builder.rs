//! Computes a rank table, a step at a time.
//!
//! Links lead from each class to one other, so a step reads one class and writes one, and the last nine steps leave
//! the whole table. The flat surface's class comes last.

use std::ops::Range;

use fearless_simd::{Level, dispatch, f32x4, f32x16, prelude::*, u32x4, u32x16};

use super::links::{Edges, Graph, LONG_RUN};
use super::surface::{CLASSES, Layout, Surface};
use super::table::{RankTable, Ranking, TableKey, reserve};
use crate::agents::vectors::{load, store};
use crate::engine::Piece;
use crate::error::Result;

const DAMPING: f32 = 0.85;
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
        let (Layout { stride, .. }, width) = (&self.table.layout, LONG_RUN);
        // Ranks are not negative, so their bits order as they do, and integer maxima are cheaper.
        let (mut best, mut sums) = ([0_u32; BLOCK], [0.0_f32; BLOCK]);
        for left in lefts {
            let group = self.table.layout.group(class, left);
            for &piece in &Piece::ALL {
                for link in self.graph.links(left, piece) {
                    let Some(ranks) = self.current[usize::from(link.to) * stride..].first_chunk() else { continue };
                    raise(simd, &mut best, ranks, self.graph.edges(link, group));
                }
                let mut at = 0;
                while at < *stride && at <= BLOCK - width {
                    let sum = load::<S, f32x16<S>>(simd, &sums, at)
                        + load::<S, u32x16<S>>(simd, &best, at).bitcast::<f32x16<S>>();
                    store(sum, &mut sums, at);
                    store(u32x16::splat(simd, 0), &mut best, at);
                    at += width;
                }
            }
            // The last vector spills into the next block, which is written afterwards.
            for at in (0..*stride).step_by(width) {
                store(load::<S, f32x16<S>>(simd, &sums, at) / 7.0, &mut self.next, left * stride + at);
                store(f32x16::splat(simd, 0.0), &mut sums, at);
            }
        }
    }

    /// Textbook PageRank: each surface of `class` shares its rank among its links. What surfaces without links
    /// would spread evenly only scales the result, and is left out.
    fn flow(&mut self, class: usize) {
        let Layout { halves, stride, .. } = self.table.layout;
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
    let width = LONG_RUN;
    for run in &edges.runs {
        // A maximum may be taken twice, so the last vector simply overlaps the one before.
        let mut done = 0;
        while done < run.len {
            let at = if done + width > run.len { run.len - width } else { done };
            let rank: u32x16<S> = load::<S, f32x16<S>>(simd, ranks, run.to + at).bitcast();
            store(rank.max(load::<S, u32x16<S>>(simd, best, run.from + at)), best, run.from + at);
            done += width;
        }
    }
    for &(from, to) in &edges.short_runs {
        let rank: u32x4<S> = load::<S, f32x4<S>>(simd, ranks, to.into()).bitcast();
        store(rank.max(load::<S, u32x4<S>>(simd, best, from.into())), best, from.into());
    }
    let (fours, rest) = edges.singles.as_chunks();
    for &[a, b, c, d] in fours {
        raise_one(best, ranks, a);
        raise_one(best, ranks, b);
        raise_one(best, ranks, c);
        raise_one(best, ranks, d);
    }
    for &edge in rest {
        raise_one(best, ranks, edge);
    }
}

#[inline(always)]
fn raise_one(best: &mut [u32; BLOCK], ranks: &[f32; BLOCK], (from, to): (u16, u16)) {
    let (best, rank) = (&mut best[usize::from(from) % BLOCK], ranks[usize::from(to) % BLOCK].to_bits());
    *best = if rank > *best { rank } else { *best };
}
