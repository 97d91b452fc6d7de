//! Eugene Yokota's penalty heuristic, from "tetrix in Scala".

mod config;
mod extended;
mod formula;
mod greed;
mod original;
mod penalty;
pub(super) mod shorthand;

pub use penalty::{Penalty, PenaltyTerm};

use self::config::{Config, SearchKind};
use self::extended::Extended;
use super::eval::Evaluator;
use super::search::{best_safe, first_best, imagine};
use super::{Agent, Candidate, Choice, Design, Explanation, Models, Settings, missing};
use crate::engine::{Move, View};
use crate::error::Result;

/// The settings of its seat in the opening round.
pub const OPENING: &str = "v=8,greed=30,hold=on";
/// Tuned for the score race, in which it is a match for `pagerank`.
pub const RIVAL: &str = "h=6,c=7,v=27,greed=55,hold=on";

pub const DESIGN: Design = Design {
    nickname: "Keeps it low",
    legend: "Amber: a crevasse. Red: cells over a hole. Green: the well that greed keeps open.",
    presets: &[
        ("Yokota", ""),
        ("Yokota's program", "search=original"),
        ("Opening seat", OPENING),
        ("Rival to PageRank", RIVAL),
        ("Greed alone", "greed=100"),
        ("Hates holes", "v=15"),
        ("No look-ahead", "depth=1"),
    ],
    strongest: Some(RIVAL),
    board_figures: |settings, board, rows| vec![("penalty", Penalty::new(settings).of(board, rows))],
    as_formula: formula::translate,
    ..Design::new("heuristic", "Heuristic", "Yokota: keep the penalty low", Config::params, build)
};

fn build(settings: &Settings, _: Models) -> Result<Box<dyn Agent>> {
    let config = Config::of(settings);
    let penalty = Penalty::new(settings);
    if config.is_extended() {
        return Ok(Box::new(Extended::new(&config, penalty)));
    }
    Ok(Box::new(Heuristic {
        original: config.search == SearchKind::Original,
        depth: config.depth,
        first: penalty.evaluator(),
        second: penalty.evaluator(),
        penalty,
        lines: Vec::new(),
    }))
}

/// A first move, with the best that follows from it.
#[derive(Clone, Copy)]
struct FirstMove {
    first: Move,
    second: Option<Move>,
    fatal: bool,
    utility: f64,
}

impl FirstMove {
    /// Survival comes first, then having room for the next piece, and only then the utility.
    fn merit(&self) -> impl PartialOrd + Copy + use<> {
        (!self.fatal, self.second.is_some(), self.utility)
    }
}

struct Heuristic {
    penalty: Penalty,
    original: bool,
    depth: usize,
    /// One evaluator holds the first piece's moves while the other goes through the second's.
    first: Evaluator,
    second: Evaluator,
    lines: Vec<FirstMove>,
}

impl Heuristic {
    fn looks_ahead(&self, view: &View<'_>) -> bool {
        self.depth > 1 && !view.preview.is_empty()
    }

    /// Fills `lines` and returns the move to play.
    fn search(&mut self, view: &View<'_>) -> Option<Move> {
        self.lines.clear();
        if self.original {
            return original::search(view, &self.penalty, &mut self.lines);
        }

        for index in 0..self.first.run(view.rules, view.board, view.current) {
            let first = self.first.mv(index);
            let utility = self.first.scores()[index].into();
            let mut line = FirstMove { first, second: None, fatal: view.is_fatal(first), utility };
            if self.looks_ahead(view) && !line.fatal {
                let (board, cleared) = view.board.after(first.placement);
                if let Some((second, utility)) = best_safe(&mut self.second, &imagine(view, &board, 1)) {
                    line.second = Some(second);
                    line.utility = f64::from(cleared) + f64::from(utility);
                }
            }
            self.lines.push(line);
        }
        let (best, _) = first_best(self.lines.iter().map(FirstMove::merit))?;
        Some(self.lines[best].first)
    }

    fn candidate(&self, view: &View<'_>, line: &FirstMove) -> Candidate {
        let (mut board, mut lines) = view.board.after(line.first.placement);
        if let Some(second) = line.second {
            let (after, cleared) = board.after(second.placement);
            board = after;
            lines += cleared;
        }
        let mut terms = vec![("Lines", f64::from(lines))];
        terms.extend(self.penalty.costs(&board, view.rules.height));
        // The original search's second fault is that it ranks boards of one piece and of two together.
        let depth = if line.second.is_some() && !self.original { 2 } else { 1 };
        Candidate { depth, fatal: line.fatal, ..Candidate::new(line.first, terms) }
    }
}

impl Agent for Heuristic {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        if !self.original
            && !self.looks_ahead(view)
            && let Some((best, _)) = best_safe(&mut self.first, view)
        {
            return Ok(Choice::own(best));
        }
        self.search(view).map(Choice::own).ok_or_else(|| missing("a move"))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let Some(played) = self.search(view) else { return Explanation::default() };
        let candidates = self.lines.iter().map(|line| self.candidate(view, line)).collect();
        Explanation::ranked(candidates, played, self.penalty.insight(view.board, view.rules.height))
    }
}
