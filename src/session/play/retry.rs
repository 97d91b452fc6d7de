//! Another try at a move of a review. The first move of the practice is graded as the review graded the original.

use crate::agents::Grade;
use crate::engine::{Game, Move, Record};
use crate::formats::link::Link;
use crate::lab::review::Judgement;
use crate::protocol::Work;
use crate::session::context::ReviewedTurn;
use crate::session::workers::{Client, Query};

pub struct Retry {
    original: ReviewedTurn,
    /// The game as the turn began.
    before: Game,
    /// The move that has been made in the original's place.
    attempt: Option<Move>,
    appraisal: Query,
}

/// What views may see.
impl Retry {
    pub fn number(&self) -> usize {
        self.original.number
    }

    pub fn grade(&self) -> Option<Grade> {
        self.judgement().map(|judgement| judgement.appraisal.grade())
    }

    /// How the try stands, in a sentence or two.
    pub fn verdict(&self) -> String {
        let fault = self.original.grade.filter(|&grade| grade >= Grade::Inaccuracy);
        let Some(Judgement { appraisal, reason }) = self.judgement() else {
            return match (self.attempt, fault) {
                (Some(_), _) if self.appraisal.is_open() => "Grading your move…".to_owned(),
                (Some(_), _) => "This move could not be graded.".to_owned(),
                (None, Some(fault)) => format!("It was {}. Find a better move.", in_words(fault)),
                (None, None) => "Your next move will be graded.".to_owned(),
            };
        };
        let grade = appraisal.grade();
        match reason.filter(|_| grade >= Grade::Inaccuracy) {
            Some(reason) => format!("That is {}: it {reason}. Undo to try again.", in_words(grade)),
            None if fault.is_some() => format!("Mended: that is {}.", in_words(grade)),
            None => format!("That is {}.", in_words(grade)),
        }
    }

    fn judgement(&self) -> Option<Judgement> {
        Some(Judgement::new(&self.before.view(), self.appraisal.appraisal()?.clone()))
    }
}

impl Retry {
    pub(super) fn new(original: ReviewedTurn, before: Game) -> Self {
        Self { original, before, attempt: None, appraisal: Query::default() }
    }

    pub(super) fn review(&self) -> &Link {
        &self.original.review
    }

    /// Has the turn's move graded whenever it changes.
    pub(super) fn watch(&mut self, record: &Record) {
        let attempt = record.moves().nth(self.before.pieces() as usize);
        if attempt != self.attempt {
            self.attempt = attempt;
            self.appraisal = match attempt {
                Some(mv) => Query::new(Work::Appraise { game: Box::new(self.before.clone()), played: vec![mv] }),
                None => Query::default(),
            };
        }
    }

    pub(super) fn client(&mut self) -> &mut dyn Client {
        &mut self.appraisal
    }
}

fn in_words(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "the best move",
        Grade::Good => "a good move",
        Grade::Inaccuracy => "an inaccuracy",
        Grade::Mistake => "a mistake",
        Grade::Blunder => "a blunder",
    }
}
