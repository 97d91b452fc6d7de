//! Ryan Heise's stacker: it ranks every surface of nine columns, and keeps the tenth for four-line clears.

pub(super) mod builder;
mod config;
mod dig;
mod gallery;
mod layout;
mod links;
mod miniature;
pub mod plain;
mod square;
mod stack;
mod surface;
pub(super) mod table;
pub mod thumb;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use arrayvec::ArrayVec;

pub use builder::Builder;
pub use gallery::Gallery;
pub use miniature::Miniature;
pub use stack::{seeded_run, snug_drops};
pub use surface::{Heights, Surface};
pub use table::{RankTable, Ranking, TableKey};

use self::config::Config;
use self::dig::Digger;
use self::stack::{StackPath, Stacker, Well};
use self::surface::COLUMNS;
use super::beam::{Beam, Trace};
use super::search::{Supply, reachable_drops};
use super::{Agent, Candidate, Choice, Design, Explanation, Insight, Mark, ModelId, Models, Settings, Tone, missing};
use crate::engine::{Board, Move, Placement, Randomizer, View};
use crate::error::Result;

/// The settings of its seat in the opening round.
pub const OPENING: &str = "ceiling=6,lookahead=0,range=3";

pub const DESIGN: Design = Design {
    nickname: "Stacks for fours",
    legend: "The line is the surface, and the number is its rank: 1 is average.",
    presets: &[
        ("Full strength", ""),
        ("Opening seat", OPENING),
        ("Small table", "range=3"),
        ("No look-ahead or hold", "lookahead=0,hold=off"),
        ("Textbook PageRank", "range=3,ranking=links"),
    ],
    strongest: Some(""),
    needs: |settings| vec![ModelId::Ranks(Config::of(settings).table_key())],
    ..Design::new("pagerank", "PageRank", "Heise: stack on the best surface", Config::params, build)
};

fn build(settings: &Settings, models: Models) -> Result<Box<dyn Agent>> {
    let config = Config::of(settings);
    let table = models.ranks.ok_or_else(|| missing("the rank table"))?;
    let digger = Digger::search(table.clone(), &config);
    Ok(Box::new(PageRank { table, stacker: Stacker::new(config.beam), digger, config }))
}

struct PageRank {
    table: Arc<RankTable>,
    config: Config,
    stacker: Stacker,
    digger: Beam<Digger>,
}

fn left_heights(board: &Board) -> Heights {
    let heights = board.heights();
    std::array::from_fn(|x| heights[x])
}

/// Whether the stack has no hole and the well is empty.
fn is_clean(board: &Board) -> bool {
    board.columns()[COLUMNS] == 0 && !board.has_holes()
}

impl PageRank {
    /// The setting is for 20 rows and a 7-bag. Where an I may be long in coming, it leaves a quarter more room.
    fn ceiling(&self, view: &View<'_>) -> u8 {
        let rows = (u32::from(self.config.ceiling) * u32::from(view.rules.height)).div_ceil(20) as u8;
        if view.rules.randomizer == Randomizer::Bag { rows } else { rows - rows.div_ceil(4) }
    }

    fn stack(&mut self, view: &View<'_>, watch: impl FnMut(&[StackPath], usize)) -> Option<Move> {
        if !is_clean(view.board) {
            return None;
        }
        let supply = Supply::new(view, self.config.lookahead, self.config.hold);
        let mut drops = ArrayVec::<Placement, 68>::from_iter(reachable_drops(view, view.current));
        if let Some(piece) = view.alternative() {
            drops.extend(reachable_drops(view, piece));
        }
        let allowed = |at: Placement| drops.contains(&at) && !view.is_fatal(Move::plain(at));
        let well = Well { clear_at: self.config.clear_at, ceiling: self.ceiling(view) };
        self.stacker.search(&self.table, left_heights(view.board), &supply, Some(well), allowed, watch).map(Move::plain)
    }

    fn dig(&mut self, view: &View<'_>, trace: Option<&mut Trace>) -> Option<Move> {
        self.digger.scorer.look_at(view.board, view.rules.height);
        self.digger.run(view, trace).map(|best| best.first)
    }

    fn explain_digging(&mut self, view: &View<'_>) -> Explanation {
        let mut trace = Trace::default();
        let Some(best) = self.dig(view, Some(&mut trace)) else { return Explanation::default() };
        let candidates = trace.candidates(view, |line| self.digger.scorer.explain(view.rules, line));
        Explanation::ranked(candidates, best, self.insight(view.board, "digs"))
    }

    /// The skyline with its rank.
    fn insight(&self, board: &Board, activity: &str) -> Insight {
        let (heights, range) = (left_heights(board), self.table.key.range);
        let mut insight = Insight { marks: vec![Mark::Contour(heights.to_vec())], ..Insight::default() };
        let surface = Surface::of(&heights, range);
        let rank = surface.map(|surface| self.table.rank(surface));
        let (text, tone) = match rank {
            Some(rank) => (format!("rank {rank:.1}"), Tone::Plain),
            None => ("too steep".to_owned(), Tone::Bad),
        };
        let above = f32::from(board.max_height()) + 1.0;
        insight.marks.push(Mark::Label { x: COLUMNS as f32 / 2.0, y: above, width: 6.0, text, tone });
        insight.fact(&format!("Id, base {}", 2 * range + 1), surface.map_or("out of range".to_owned(), Surface::id));
        insight.fact("Rank", rank.map_or("none".to_owned(), |rank| format!("{rank:.2} × average")));
        insight.fact("Move", activity);
        insight.rank = rank.map(f64::from);
        insight
    }
}

impl Agent for PageRank {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        let stacked = self.stack(view, |_, _| ());
        let best = stacked.or_else(|| self.dig(view, None));
        best.map(Choice::own).ok_or_else(|| missing("a move"))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        // For each first move, its best path of the greatest length that it reached.
        let mut best: Vec<(StackPath, usize)> = Vec::new();
        let stacked = self.stack(view, |paths, length| {
            for &path in paths {
                let Some((known, known_length)) = best.iter_mut().find(|(known, _)| known.first == path.first) else {
                    best.push((path, length));
                    continue;
                };
                if length > *known_length || path.worth > known.worth {
                    *known = path;
                    *known_length = length;
                }
            }
        });
        let Some(played) = stacked else { return self.explain_digging(view) };
        let mut candidates = Vec::new();
        for (path, depth) in best {
            let Some(first) = path.first else { continue };
            let terms = [("Surface rank", f64::from(path.rank)), ("Height", f64::from(path.worth - path.rank))];
            candidates.push(Candidate { depth, ..Candidate::new(Move::plain(first), terms) });
        }
        Explanation::ranked(candidates, played, self.insight(view.board, "stacks"))
    }
}
