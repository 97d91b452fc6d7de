//! A tab in the hands of a reader.

use crate::session::learn::{Guess, Input, LearnAction, Section};
use crate::session::tests::tab::Tab;

impl Tab {
    /// A reader who has opened a section's figure.
    pub(super) fn reading(section: Section) -> Self {
        let mut tab = Self::open(&section.link().to_string());
        tab.act(LearnAction::Guess(Guess::Skipped));
        tab
    }

    pub(super) fn figure<F: 'static>(&self) -> &F {
        self.app.learn().figure().expect("that figure should be on screen")
    }

    pub(super) fn input(&mut self, input: Input) {
        self.act(LearnAction::Handle(input));
    }

    /// Waits for the figure to settle its question, and gives the option that it bears out.
    pub(super) fn answer(&mut self) -> &'static str {
        self.until(|tab| tab.app.learn().lesson().unwrap().answer().is_some());
        let lesson = self.app.learn().lesson().unwrap();
        lesson.question().unwrap().options[lesson.answer().unwrap()]
    }
}
