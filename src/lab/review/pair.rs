//! A played move beside the best one, and the questions that can be asked of the two.

use super::afterstate::{Afterstate, deep_wells, play_out};
use super::gaps::Gaps;
use super::reason::{BigClear, Metric, Reason};
use super::slots::SpinSetup;
use crate::agents::Appraisal;
use crate::engine::{Aim, Board, Clear, DigRows, Move, Piece, View};

/// A gap that is gone within so many more moves was meant.
const MOVES_TO_MEND: usize = 2;

/// Both moves, each followed by its continuation. Neither is empty.
pub(super) struct Pair<'a> {
    pub view: &'a View<'a>,
    pub aim: Aim,
    pub loss: f64,
    pub played: Vec<Afterstate>,
    pub best: Vec<Afterstate>,
}

impl<'a> Pair<'a> {
    pub fn new(view: &'a View<'a>, appraisal: &Appraisal) -> Option<Self> {
        let (played, best) = (play_out(view, &appraisal.played), play_out(view, &appraisal.best));
        let Appraisal { aim, loss, .. } = *appraisal;
        (!played.is_empty() && !best.is_empty()).then_some(Self { view, aim, loss, played, best })
    }

    pub fn first_steps(&self) -> (&Afterstate, &Afterstate) {
        (&self.played[0], &self.best[0])
    }

    /// Both continuations, as far as the shorter goes.
    pub fn equal_lengths(&self) -> (&[Afterstate], &[Afterstate]) {
        let length = self.played.len().min(self.best.len());
        (&self.played[..length], &self.best[..length])
    }

    pub fn big_clears(&self) -> &'static [BigClear] {
        if self.aim.rewards_big_clears() { &BigClear::ALL } else { &[] }
    }

    /// What the game is played for.
    pub fn earnings(&self) -> Metric {
        match self.aim {
            Aim::Points => Metric::Points,
            Aim::Battle => Metric::Attack,
            Aim::Survival => Metric::Lines,
            Aim::Dig => Metric::RowsDug,
        }
    }

    pub fn spins_count(&self) -> bool {
        self.aim.rewards_big_clears() && self.view.rules.set.has_soft_drop()
    }

    pub fn set_up(&self, board: &Board) -> Option<SpinSetup> {
        if self.spins_count() { SpinSetup::of(board) } else { None }
    }

    /// The holes in a dig race's garbage are not the player's.
    fn gaps(&self, board: &Board, dig: DigRows) -> Gaps {
        Gaps::of(self.view.rules, board, self.spins_count()).above(dig.standing)
    }

    pub fn gaps_before(&self) -> Gaps {
        self.gaps(self.view.board, self.view.dig)
    }

    pub fn gaps_after(&self, step: &Afterstate) -> Gaps {
        self.gaps(&step.board, step.dig)
    }

    /// Whether the played line is soon rid of the gaps that its first move adds, or is rid of them by a big clear.
    pub fn is_mended(&self, count: fn(&Gaps) -> u32) -> bool {
        let before = count(&self.gaps_before());
        let may_mend = |&(index, step): &(usize, &Afterstate)| {
            index <= MOVES_TO_MEND || step.clear.perfect || BigClear::of(step.clear).is_some()
        };
        self.played.iter().enumerate().skip(1).filter(may_mend).any(|(_, step)| count(&self.gaps_after(step)) <= before)
    }

    /// Whether the right piece would make this clear on a board at once.
    pub fn is_ready(&self, kind: BigClear, board: &Board) -> bool {
        let piece = if kind == BigClear::FourLines { Piece::I } else { Piece::T };
        let clear = |mv: &Move| Clear { lines: board.after(mv.placement).1, spin: mv.spin, ..Clear::default() };
        self.view.rules.legal_moves(board, piece).iter().any(|mv| BigClear::of(clear(mv)) == Some(kind))
    }

    fn count(&self, metric: Metric, steps: &[Afterstate]) -> u32 {
        let last = &steps[steps.len() - 1];
        match metric {
            Metric::RowsDug => self.view.dig.standing - last.dig.standing,
            Metric::Points => steps.iter().map(|step| step.clear.points() as u32).sum(),
            Metric::Attack => steps.iter().map(|step| step.clear.attack()).sum(),
            Metric::Lines => steps.iter().map(|step| step.clear.lines).sum(),
            Metric::RiskyPieces => {
                let is_high =
                    |step: &Afterstate| step.middle_height() + Metric::LITTLE_HEADROOM >= self.view.rules.height.into();
                steps.iter().filter(|step| step.clear.lines == 0 && is_high(step)).count() as u32
            }
            Metric::Overhangs => self.gaps_after(last).overhang_count(),
            Metric::MiddleHeight => last.middle_height(),
            Metric::Burn => steps.iter().map(|step| step.clear.burn()).sum(),
            Metric::Holes => self.gaps_after(last).hole_count(),
            Metric::BlocksOverGarbage => last.blocks_over_garbage(Metric::NEXT_GARBAGE_ROWS),
            Metric::RowsReadyForAnI => last.rows_ready_for_an_i(),
            Metric::Height => last.height(),
            Metric::DeepWells => deep_wells(&last.board),
            Metric::Roughness => last.roughness(),
        }
    }

    /// If the played line is behind in a metric by at least `margin`.
    pub fn trails(&self, metric: Metric, margin: u32) -> Option<Reason> {
        self.trails_after(self.equal_lengths().0.len(), metric, margin)
    }

    pub fn trails_after(&self, pieces: usize, metric: Metric, margin: u32) -> Option<Reason> {
        let (played, best) = (&self.played[..pieces], &self.best[..pieces]);
        let (own, better) = (self.count(metric, played), self.count(metric, best));
        let is_more_better = matches!(
            metric,
            Metric::RowsDug | Metric::Points | Metric::Attack | Metric::Lines | Metric::RowsReadyForAnI
        );
        let is_behind = if is_more_better { own + margin <= better } else { own >= better + margin };
        is_behind.then_some(Reason::Trails { metric, pieces: pieces as u32, own, better })
    }
}
