//! Rules of thumb, as the agent's own table judges them, each with positions to try.

use super::millions::Millions;
use crate::agents::pagerank::thumb::{Puzzle, RankedDrop, Rule, RuleVerdict};
use crate::error::Result;
use crate::protocol::{Outcome, Work};
use crate::session::learn::action::Input;
use crate::session::learn::figure::{Figure, Question};
use crate::session::workers::{Client, Query};

/// Its options are the rules, in their order.
const QUESTION: Question = Question {
    text: "Which of these slips costs a stack the most?",
    options: &[
        "A second deep well",
        "A spike",
        "No flat place for the O",
        "No place for an S or a Z",
        "A hill in the middle",
    ],
    until_known: "Your device is putting each to the table.",
};

pub struct Thumb {
    verdicts: Query,
    /// Until the reader chooses one, the first is shown.
    rule: Option<Rule>,
    puzzle: usize,
    /// Which of the puzzle's drops the reader has chosen. The ranks are hidden until there is one.
    chosen: Option<usize>,
}

impl Thumb {
    pub(in crate::session::learn) fn new() -> Self {
        Self { verdicts: Query::new(Work::RulesOfThumb(Millions::TABLE)), rule: None, puzzle: 0, chosen: None }
    }

    /// Empty until the table has been asked.
    pub fn verdicts(&self) -> &[RuleVerdict] {
        match self.verdicts.outcome() {
            Some(Outcome::RulesOfThumb(verdicts)) => verdicts,
            _ => &[],
        }
    }

    pub fn verdict(&self) -> Option<&RuleVerdict> {
        self.verdicts().iter().find(|verdict| self.rule.is_none_or(|rule| rule == verdict.rule))
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.verdict()?.puzzles.iter().cycle().nth(self.puzzle)
    }

    pub fn chosen(&self) -> Option<&RankedDrop> {
        self.puzzle()?.drops.get(self.chosen?)
    }
}

impl Figure for Thumb {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::ChooseRule(rule) => (self.rule, self.puzzle, self.chosen) = (Some(rule), 0, None),
            Input::Another => (self.puzzle, self.chosen) = (self.puzzle + 1, None),
            Input::Choose(drop) => self.chosen = Some(drop),
            _ => {}
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&QUESTION)
    }

    fn answer(&self) -> Option<usize> {
        self.verdicts().first().map(|dearest| dearest.rule as usize)
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        vec![&mut self.verdicts]
    }
}
