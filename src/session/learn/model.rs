//! The section on screen, and what the reader has done in each one that they have opened.

use std::any::Any;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::action::{Guess, LearnAction};
use super::contents::Section;
use super::figure::{Figure, Question};
use super::rule_trial::{COVER_UP, RuleTrial, SKYSCRAPER};
use super::{luck, moves, rewards, surfaces};
use crate::error::{Error, Result, pick_variant};
use crate::formats::link::Link;
use crate::session::workers::{Client, Scope};

/// What a link calls the contents page.
const CONTENTS: &str = "contents";

pub struct Lesson {
    figure: Box<dyn Figure>,
    guess: Option<Guess>,
    /// The figure's first answer. It stands, whatever the reader goes on to change.
    answer: Option<usize>,
    has_been_handled: bool,
    /// Why a worker could not do its part.
    error: Option<Error>,
}

#[derive(Default)]
pub struct LearnView {
    /// None on the contents page.
    section: Option<Section>,
    lessons: BTreeMap<Section, Lesson>,
}

fn new_figure(section: Section) -> Result<Box<dyn Figure>> {
    Ok(match section {
        Section::Place => Box::new(moves::Placing::new(0)?),
        Section::Penalty => Box::new(moves::Painting::new()?),
        Section::CoverUp => Box::new(RuleTrial::new(&COVER_UP)?),
        Section::Towers => Box::new(moves::Towers::new(0)?),
        Section::Search => Box::new(moves::Searches::new()?),
        Section::Skyline => Box::new(surfaces::Fitting::default()),
        Section::Ranks => Box::new(surfaces::Iteration::default()),
        Section::Pagerank => Box::new(surfaces::Rankings::default()),
        Section::Millions => Box::new(surfaces::Millions::new()?),
        Section::RulesOfThumb => Box::new(surfaces::Thumb::new()),
        Section::Window => Box::new(rewards::Window::default()),
        Section::Reward => Box::new(rewards::OneMove::new()?),
        Section::Training => Box::new(rewards::Pupils::of_exploration()?),
        Section::Skyscraper => Box::new(RuleTrial::new(&SKYSCRAPER)?),
        Section::Additions => Box::new(rewards::Pupils::of_additions()?),
        Section::FiveGames => Box::new(luck::Luck::new(luck::Topic::FiveGames)?),
        Section::Interval => Box::new(luck::Luck::new(luck::Topic::Interval)?),
        Section::SamePieces => Box::new(luck::Luck::new(luck::Topic::SamePieces)?),
    })
}

impl Lesson {
    pub fn question(&self) -> Option<&'static Question> {
        self.figure.question()
    }

    pub fn guess(&self) -> Option<Guess> {
        self.guess
    }

    pub fn answer(&self) -> Option<usize> {
        self.answer
    }

    /// Whether its figure is shown.
    pub fn is_open(&self) -> bool {
        self.guess.is_some() || self.question().is_none()
    }

    /// Whether the reader has done anything here yet.
    pub fn is_under_way(&self) -> bool {
        self.guess.is_some() || self.has_been_handled
    }

    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }
}

/// What views may see.
impl LearnView {
    pub fn section(&self) -> Option<Section> {
        self.section
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lessons.get(&self.section?)
    }

    /// The figure on screen, if it is of this kind.
    pub fn figure<F: Any>(&self) -> Option<&F> {
        (&*self.lesson()?.figure as &dyn Any).downcast_ref()
    }

    pub fn contents_link() -> Link {
        let mut link = Link::new("learn");
        link.add("section", CONTENTS);
        link
    }

    pub fn link(&self) -> Link {
        self.section.map_or_else(Self::contents_link, Section::link)
    }

    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        if self.lesson().is_some_and(|lesson| lesson.has_been_handled) {
            vec!["It opens this section without your changes."]
        } else {
            Vec::new()
        }
    }
}

impl LearnView {
    pub fn open(&mut self, link: &Link) -> Result<()> {
        link.allow(&["section"])?;
        let Some(name) = link.get("section").filter(|name| !name.eq_ignore_ascii_case(CONTENTS)) else {
            self.section = None;
            return Ok(());
        };
        let section = pick_variant("section", name)?;
        if let Entry::Vacant(place) = self.lessons.entry(section) {
            let figure = new_figure(section)?;
            place.insert(Lesson { figure, guess: None, answer: None, has_been_handled: false, error: None });
        }
        self.section = Some(section);
        Ok(())
    }

    pub fn update(&mut self, action: LearnAction) -> Result<()> {
        let (Some(section), Some(lesson)) = (self.section, self.lesson_mut()) else { return Ok(()) };
        match action {
            LearnAction::Guess(guess) => lesson.guess = lesson.guess.or(Some(guess)),
            LearnAction::TryAgain => lesson.figure = new_figure(section)?,
            LearnAction::Handle(input) => {
                lesson.figure.handle(input)?;
                lesson.has_been_handled = true;
            }
        }
        Ok(())
    }

    /// Whether the next tick has nothing to do.
    pub fn is_still(&self) -> bool {
        self.lesson().is_none_or(|lesson| !lesson.is_open() || lesson.figure.is_still())
    }

    pub fn tick(&mut self, seconds: f64) {
        if let Some(lesson) = self.lesson_mut().filter(|lesson| lesson.is_open()) {
            lesson.figure.tick(seconds);
        }
    }

    /// Takes in what the figure's workers have found.
    pub fn settle(&mut self) {
        if let Some(lesson) = self.lesson_mut().filter(|lesson| lesson.is_open()) {
            lesson.answer = lesson.answer.or_else(|| lesson.figure.answer());
            lesson.error = lesson.figure.clients().iter().find_map(|client| client.error().cloned());
        }
    }

    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        let mut clients = Vec::new();
        for (&section, lesson) in &mut self.lessons {
            let is_shown = Some(section) == self.section && lesson.is_open();
            if scope == Scope::All || scope == Scope::InView && is_shown {
                clients.extend(lesson.figure.clients());
            }
        }
        clients
    }

    fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        self.lessons.get_mut(&self.section?)
    }
}
