//! A review on screen: it has its moves graded by the workers, and shows one of them at a time.

use std::collections::BTreeMap;

use super::address::ReviewOptions;
use super::continuation;
use crate::engine::Aim;
use crate::error::{Error, Result, bad_input};
use crate::formats::replay::Match;
use crate::lab::review::{Judgement, Review, Subject, Turn};
use crate::protocol::{Outcome, Work};
use crate::session::scene::Scene;
use crate::session::workers::{Client, Lane, Worker};

/// One of the two boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Played,
    Better,
}

pub struct Reviewer {
    subject: Subject,
    /// Its position in the match on show. A fumen has none.
    board: Option<usize>,
    review: Review,
    /// The turns that no worker has been given yet.
    unasked: Vec<usize>,
    /// The turn that a worker has under each ticket.
    in_flight: BTreeMap<u64, usize>,
    /// The turn that the visitor has chosen.
    chosen: Option<usize>,
    /// How many moves of the continuations have been played on the boards.
    step: usize,
    error: Option<Error>,
}

/// What views may see.
impl Reviewer {
    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn board(&self) -> Option<usize> {
        self.board
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// From 0 to exactly 1.
    pub fn progress(&self) -> f64 {
        1.0 - (self.unasked.len() + self.in_flight.len()) as f64 / self.review.turns().len() as f64
    }

    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// The index of the turn on show: the visitor's choice, or else the worst moment so far.
    pub fn shown(&self) -> usize {
        self.chosen.or_else(|| self.review.worst_moments().first().map(|&(index, ..)| index)).unwrap_or(0)
    }

    pub fn turn(&self) -> &Turn {
        &self.review.turns()[self.shown()]
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.review.judgement(self.shown())
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// The moves of the longer continuation, the first included.
    pub fn steps(&self) -> usize {
        self.judgement().map_or(1, |Judgement { appraisal, .. }| appraisal.played.len().max(appraisal.best.len()))
    }

    pub fn scene(&self, side: Side) -> Scene {
        let turn = self.turn();
        let moves = match (side, self.judgement()) {
            (Side::Played, Some(judgement)) => &judgement.appraisal.played[..],
            (Side::Better, Some(judgement)) => &judgement.appraisal.best[..],
            (Side::Played, None) => &[turn.played],
            (Side::Better, None) => &[],
        };
        continuation::scene(&turn.before, moves, self.step)
    }
}

impl Reviewer {
    pub(super) fn of_board(played: &Match, index: usize, options: ReviewOptions) -> Result<Self> {
        let Some(board) = played.boards.get(index) else {
            return Err(bad_input!("there is no board {}; the last is {}", index + 1, played.boards.len()));
        };
        Self::new(Subject::of_board(played, &board.record), Some(index), options)
    }

    pub(super) fn of_fumen(text: String, options: ReviewOptions) -> Result<Self> {
        Self::new(Subject::Fumen(text), None, options)
    }

    /// A stretch of the usual length.
    fn new(subject: Subject, board: Option<usize>, options: ReviewOptions) -> Result<Self> {
        let review = Review::new(&subject, options.aim, options.first, Review::DEFAULT_MOVES)?;
        let unasked = (0..review.turns().len()).rev().collect();
        Ok(Self { subject, board, review, unasked, in_flight: BTreeMap::new(), chosen: None, step: 0, error: None })
    }

    pub(super) fn options(&self) -> ReviewOptions {
        let aim = self.review.aim();
        ReviewOptions { aim: (aim != self.review.aims().own).then_some(aim), first: self.review.first() }
    }

    pub(super) fn judge_by(&mut self, aim: Aim) -> Result<()> {
        self.start_again(ReviewOptions { aim: Some(aim), ..self.options() })
    }

    pub(super) fn start_from(&mut self, first: usize) -> Result<()> {
        self.start_again(ReviewOptions { first, ..self.options() })
    }

    /// The chosen turn stays chosen, unless the stretch changes.
    fn start_again(&mut self, options: ReviewOptions) -> Result<()> {
        let chosen = if options.first == self.review.first() { self.chosen } else { None };
        *self = Self { chosen, ..Self::new(self.subject.clone(), self.board, options)? };
        Ok(())
    }

    pub(super) fn choose(&mut self, index: usize) {
        let index = index.min(self.review.turns().len() - 1);
        self.chosen = Some(index);
        self.step = 0;
        // The visitor waits for this one, so it is asked next.
        if let Some(position) = self.unasked.iter().position(|&unasked| unasked == index) {
            self.unasked.remove(position);
            self.unasked.push(index);
        }
    }

    pub(super) fn set_step(&mut self, step: usize) {
        self.choose(self.shown());
        self.step = step.min(self.steps().saturating_sub(1));
    }
}

impl Client for Reviewer {
    fn request(&mut self, worker: Worker, ticket: u64) -> Option<Work> {
        if worker.lane != Lane::Lab || self.error.is_some() {
            return None;
        }
        let index = self.unasked.pop()?;
        self.in_flight.insert(ticket, index);
        let turn = &self.review.turns()[index];
        Some(Work::Appraise { game: Box::new(turn.before.game.clone()), played: turn.line() })
    }

    fn awaits(&self, ticket: u64) -> bool {
        self.in_flight.contains_key(&ticket)
    }

    fn accept(&mut self, ticket: u64, outcome: Result<Outcome>) {
        let Some(index) = self.in_flight.remove(&ticket) else { return };
        match outcome {
            Ok(Outcome::Appraised(Some(appraisal))) => self.review.add(index, appraisal),
            Ok(_) => {}
            Err(error) => self.error = Some(error),
        }
    }
}
