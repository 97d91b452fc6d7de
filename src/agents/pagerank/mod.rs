//! Ryan Heise's stacker: it ranks every surface of nine columns, and keeps the tenth for four-line clears.

pub(super) mod builder;
mod config;
mod links;
mod miniature;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod plain;
mod stack;
mod surface;
pub(super) mod table;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use builder::Builder;
pub(crate) use miniature::Miniature;
pub(crate) use stack::{seeded_run, snug_drops};
pub(crate) use surface::{Heights, Surface};
pub(crate) use table::{Gallery, RankTable, Ranking, TableKey};

use self::config::Config;
use self::stack::{Path, Stacker, Well};
use self::surface::COLUMNS;
use super::linear::Linear;
use super::search::{Supply, first_best, reachable_drops};
use super::{
    Agent, Candidate, Choice, ComputedTableId, Design, Explanation, Insight, Mark, Needs, Settings, Suggestion, Tables,
    Tone, missing,
};
use crate::engine::{Board, Move, Placement, Randomizer, View};
use crate::error::Result;

pub(crate) const DESIGN: Design = Design {
    nickname: "Stacks for fours",
    legend: "The line is the surface, and the digits are its steps.",
    presets: &[
        ("Full strength", ""),
        ("Small table", "range=3"),
        ("No look-ahead", "lookahead=0,hold=off"),
        ("Textbook PageRank", "range=3,ranking=links"),
    ],
    suggestions: &[
        Suggestion { question: "Take away its look-ahead: is the ranking alone enough?", key: "lookahead", value: 0.0 },
        Suggestion { question: "Take away its hold: can it wait for an I without one?", key: "hold", value: 0.0 },
    ],
    needs: |settings| Needs { computed: vec![ComputedTableId(Config::of(settings).table_key())], learned: None },
    ..Design::new("pagerank", "PageRank", "Heise: stack on the best surface", Config::params, build)
};

fn build(settings: &Settings, tables: Tables) -> Result<Box<dyn Agent>> {
    let config = Config::of(settings);
    let table = tables.computed.first().ok_or_else(|| missing("the rank table"))?;
    Ok(Box::new(PageRank {
        table: table.ranks().clone(),
        lookahead: config.lookahead,
        hold: config.hold,
        clear_at: config.clear_at,
        stacker: Stacker::new(config.beam),
        digger: Linear::fallback(config.hold),
    }))
}

struct PageRank {
    table: Arc<RankTable>,
    lookahead: usize,
    hold: bool,
    clear_at: u8,
    stacker: Stacker,
    digger: Linear,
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
    /// Leaves room above the stack for a recovery: more of it where an I may be long in coming.
    fn ceiling(view: &View<'_>) -> u8 {
        let height = view.rules.height;
        if view.rules.randomizer == Randomizer::Bag { height - height / 4 } else { height / 2 + 1 }
    }

    fn stack(&mut self, view: &View<'_>, watch: impl FnMut(&[Path], usize)) -> Option<Move> {
        if !is_clean(view.board) {
            return None;
        }
        let supply = Supply::new(view, self.lookahead, self.hold);
        let mut drops = reachable_drops(view, view.current).to_vec();
        if let Some(piece) = view.alternative() {
            drops.extend(reachable_drops(view, piece));
        }
        let allowed = |at: Placement| drops.contains(&at) && !view.is_fatal(Move::plain(at));
        let well = Well { clear_at: self.clear_at, ceiling: Self::ceiling(view) };
        self.stacker.search(&self.table, left_heights(view.board), &supply, Some(well), allowed, watch).map(Move::plain)
    }

    /// Digs as the linear agent does, but takes the chance to leave a clean stack that ranks above average.
    fn recover(&mut self, view: &View<'_>) -> Result<Move> {
        let moves = View { can_hold: view.can_hold && self.hold, ..*view }.moves();
        match first_best(moves.iter().map(|&mv| self.rank_on_resuming(view, mv))) {
            Some((index, rank)) if rank >= 1.0 => Ok(moves[index]),
            _ => Ok(self.digger.choose(view)?.mv),
        }
    }

    /// The rank of the stack that a move leaves, or 0 if stacking could not go on from there.
    fn rank_on_resuming(&self, view: &View<'_>, mv: Move) -> f32 {
        let (board, _) = view.board.after(mv.placement);
        let has_room = board.max_height() + 4 <= Self::ceiling(view);
        if !is_clean(&board) || !has_room || view.is_fatal(mv) {
            return 0.0;
        }
        Surface::of(&left_heights(&board), self.table.key.range).map_or(0.0, |surface| self.table.rank(surface))
    }

    fn explain_recovery(&mut self, view: &View<'_>) -> Explanation {
        let Ok(played) = self.recover(view) else { return Explanation::default() };
        let mut candidates = self.digger.explain(view).candidates;
        if candidates.first().is_none_or(|first| first.mv != played) {
            candidates.retain(|candidate| candidate.mv != played);
            candidates.push(Candidate::new(played, [("Clean stack", 0.0)]));
        }
        Explanation { fallback: true, ..Explanation::ranked(candidates, played, self.insight(view.board)) }
    }

    fn insight(&self, board: &Board) -> Insight {
        let (heights, range) = (left_heights(board), self.table.key.range);
        let mut insight = Insight { marks: vec![Mark::Contour(heights.to_vec())], ..Insight::default() };
        for (x, pair) in heights.windows(2).enumerate() {
            let rise = pair[1] as i8 - pair[0] as i8;
            let tone = if rise.unsigned_abs() > range { Tone::Bad } else { Tone::Plain };
            insight.marks.push(Mark::Label {
                x: x as f32 + 1.0,
                y: f32::from(pair[0].max(pair[1])) + 0.6,
                width: 1.0,
                text: rise.to_string(),
                tone,
            });
        }
        let surface = Surface::of(&heights, range);
        insight.fact(&format!("Id, base {}", 2 * range + 1), surface.map_or("out of range".to_owned(), Surface::id));
        insight.fact(
            "Rank",
            surface.map_or("none".to_owned(), |surface| format!("{:.2} × average", self.table.rank(surface))),
        );
        insight
    }
}

impl Agent for PageRank {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        match self.stack(view, |_, _| ()) {
            Some(mv) => Ok(Choice::own(mv)),
            None => self.recover(view).map(Choice::fallback),
        }
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        // For each first move, its best path of the greatest length that it reached.
        let mut best: Vec<(Path, usize)> = Vec::new();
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
        let Some(played) = stacked else { return self.explain_recovery(view) };
        let mut candidates = Vec::new();
        for (path, depth) in best {
            let Some(first) = path.first else { continue };
            let terms = [("Surface rank", f64::from(path.rank)), ("Height", f64::from(path.worth - path.rank))];
            candidates.push(Candidate { depth, ..Candidate::new(Move::plain(first), terms) });
        }
        Explanation::ranked(candidates, played, self.insight(view.board))
    }
}
