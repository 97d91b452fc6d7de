//! Computes a rank table, a step at a time.
//!
//! Links lead from each class to one other, so a step reads one class and writes one, and the last nine steps leave
//! the whole table. The flat surface's class comes last.

use fearless_simd::{Level, dispatch};

use super::links::Link;
use super::surface::{CLASSES, Layout, Surface};
use super::table::{RankTable, Ranking, TableKey, reserve};
use crate::engine::Piece;
use crate::error::Result;

const DAMPING: f32 = 0.85;
/// More than any block needs, and a power of two, so that masking a place proves it in bounds.
const BLOCK: usize = 1024;

pub(crate) struct Builder {
    table: RankTable,
    links: Vec<Vec<Link>>,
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
        let links = Piece::ALL.iter().map(|&piece| Link::all(&table.layout, piece)).collect();
        Ok(Self { table, links, steps, done: 0, current, next })
    }

    pub fn progress(&self) -> f64 {
        self.done as f64 / self.steps.max(1) as f64
    }

    pub fn is_done(&self) -> bool {
        self.done == self.steps
    }

    pub fn step(&mut self) {
        self.done += 1;
        let ahead = 4 * (self.steps - self.done) % CLASSES;
        let class = match self.table.key.ranking {
            Ranking::Survival => {
                dispatch!(Level::new(), _simd => self.survive(ahead));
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
    #[inline(always)]
    fn survive(&mut self, class: usize) {
        let Layout { halves, stride, .. } = self.table.layout;
        // Ranks are not negative, so their bits order as they do, and integer maxima are cheaper.
        let mut best = [0_u32; BLOCK];
        for left in 0..halves {
            let group = self.table.layout.group(class, left);
            let sums = &mut self.next[left * stride..][..stride];
            sums.fill(0.0);
            for links in &self.links {
                for link in links {
                    let Some(to) = link.left[left] else { continue };
                    let (ranks, edges) = (&self.current[usize::from(to) * stride..][..BLOCK], &link.right[group]);
                    for run in &edges.runs {
                        for (best, rank) in best[run.from..][..run.len].iter_mut().zip(&ranks[run.to..][..run.len]) {
                            *best = (*best).max(rank.to_bits());
                        }
                    }
                    for &(from, to) in &edges.singles {
                        let best = &mut best[usize::from(from) % BLOCK];
                        *best = (*best).max(ranks[usize::from(to) % BLOCK].to_bits());
                    }
                }
                for (sum, best) in sums.iter_mut().zip(&mut best) {
                    *sum += f32::from_bits(std::mem::take(best));
                }
            }
            for sum in sums {
                *sum /= 7.0;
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
            let outgoing =
                || self.links.iter().flatten().filter_map(|link| Some((link.left[left]?, &link.right[group])));
            let mut shares = [0.0_f32; BLOCK];
            outgoing().for_each(|(_, edges)| edges.pairs().for_each(|(from, _)| shares[from] += 1.0));
            for (share, rank) in shares.iter_mut().zip(&self.current[left * stride..][..stride]) {
                *share = DAMPING * rank / share.max(1.0);
            }
            for (to_left, edges) in outgoing() {
                let ranks = &mut self.next[usize::from(to_left) * stride..][..stride];
                edges.pairs().for_each(|(from, to)| ranks[to] += shares[from]);
            }
        }
    }
}
