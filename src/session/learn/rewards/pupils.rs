//! Two learners train from nothing, side by side, at a speed that the reader chooses. Every so often both stop to
//! play a test, in which they neither explore nor learn.

use super::{KIND, PLAIN_LEARNER};
use crate::agents::{AgentSpec, LearnedKind, LearnedTable, OwnModel};
use crate::engine::{Board, Rules};
use crate::error::Result;
use crate::lab::{Player, Point, Setup, Task, Training};
use crate::protocol::{Outcome, Work};
use crate::session::learn::action::Input;
use crate::session::learn::comparison::Comparison;
use crate::session::learn::figure::{Figure, Question};
use crate::session::workers::{Client, Query};

const ON_EXPLORATION: Question = Comparison::question(
    "One learner always plays the best move it knows. The other begins its practice by playing half of \
           its moves at random. \
           How many lines will the random one clear in the final test, compared with the first?",
    "Choose a speed, and run them to the end with Exploration at 50%.",
);
const ON_ADDITIONS: Question = Comparison::question(
    "With the same amount of practice, what do our two additions do to the lines that it clears?",
    "Choose a speed, and run them to the end with both additions on.",
);

pub struct Pupil {
    training: Training,
    query: Query,
    /// For each contour, how many of its placements have been tried.
    pub tried: Vec<usize>,
    /// Mean lines in each test, by the pieces learned from.
    pub curve: Vec<Point>,
}

pub struct Pupils {
    question: &'static Question,
    /// The second learner as the question describes it.
    asked: AgentSpec,
    /// The reader's settings change the second.
    pub pupils: [Pupil; 2],
    /// An index into [`Pupils::SPEEDS`].
    pub speed: usize,
    /// The pieces that each may have played by now.
    allowed: f64,
    test: Option<Comparison>,
    final_answer: Option<usize>,
    /// The second learner of an earlier run, and its curve.
    pub earlier: Option<(AgentSpec, Vec<Point>)>,
}

impl Pupil {
    fn new(spec: AgentSpec) -> Self {
        let table = LearnedTable::blank(LearnedKind(KIND));
        let tried = table.brain().tried_by_contour();
        let training = Training::new(spec, table, Rules::RESEARCH, Setup::DEFAULT_SEED);
        Self { training, query: Query::default(), tried, curve: Vec::new() }
    }

    pub fn spec(&self) -> &AgentSpec {
        &self.training.spec
    }

    pub fn board(&self) -> &Board {
        &self.training.game().board
    }

    /// Takes in what its worker has done, and asks for more if it has not yet played `goal` pieces.
    fn practise(&mut self, goal: u64) {
        if self.query.is_open() || self.query.error().is_some() {
            return;
        }
        if let Some(Outcome::Advanced(Task::Training(training))) = std::mem::take(&mut self.query).outcome() {
            self.training = Training::clone(training);
            self.tried = self.training.table.brain().tried_by_contour();
        }
        if self.training.pieces < goal {
            self.training.goal = goal;
            self.query.ask(Work::Advance(Task::Training(Box::new(self.training.clone()))));
        }
    }

    fn player(&self) -> Player {
        let table = OwnModel { name: String::new(), model: self.training.table.clone().into() };
        Player::Agent(self.spec().clone(), Some(table))
    }
}

impl Pupils {
    /// A name, and pieces a second.
    pub const SPEEDS: [(&str, f64); 4] = [("Pause", 0.0), ("Slow", 3.0), ("Fast", 300.0), ("Full speed", 12_000.0)];
    pub const PIECES: u64 = 100_000;
    pub const PIECES_BETWEEN_TESTS: u64 = 5_000;
    pub const GAMES_A_TEST: u64 = 50;

    pub(in crate::session::learn) fn of_exploration() -> Result<Self> {
        let plain: AgentSpec = PLAIN_LEARNER.parse()?;
        Ok(Self::new(&ON_EXPLORATION, [plain.with("epsilon", 0.0)?, plain.with("epsilon", 0.5)?], 0))
    }

    pub(in crate::session::learn) fn of_additions() -> Result<Self> {
        Ok(Self::new(&ON_ADDITIONS, [PLAIN_LEARNER.parse()?, "substate".parse()?], 0))
    }

    fn new(question: &'static Question, specs: [AgentSpec; 2], speed: usize) -> Self {
        let asked = specs[1].clone();
        Self {
            question,
            asked,
            pupils: specs.map(Pupil::new),
            speed,
            allowed: 0.0,
            test: None,
            final_answer: None,
            earlier: None,
        }
    }

    /// The pieces that both have learned from.
    pub fn pieces(&self) -> u64 {
        self.pupils[0].training.pieces.min(self.pupils[1].training.pieces)
    }

    pub fn is_done(&self) -> bool {
        self.next_test() > Self::PIECES
    }

    /// The pieces after which the next test is due. The first comes before any practice.
    fn next_test(&self) -> u64 {
        self.pupils[0].curve.len() as u64 * Self::PIECES_BETWEEN_TESTS
    }

    fn start_again(&mut self, second: AgentSpec) {
        let fresh = Self::new(self.question, [self.pupils[0].spec().clone(), second], self.speed);
        // The short runs on the way to a slider's new place must not push out a longer one.
        let Pupil { training, curve, .. } = &self.pupils[1];
        if curve.len() >= self.earlier.as_ref().map_or(2, |(_, earlier)| earlier.len()) {
            self.earlier = Some((training.spec.clone(), curve.clone()));
        }
        *self = Self { asked: self.asked.clone(), earlier: self.earlier.take(), ..fresh };
    }

    fn record(&mut self, test: &Comparison) {
        let pieces = self.pieces() as f64;
        for (index, pupil) in self.pupils.iter_mut().enumerate() {
            pupil.curve.push(Point::at(pieces, test.summary(index).map_or(0.0, |summary| summary.mean)));
        }
        if self.is_done() {
            self.speed = 0;
            self.final_answer = test.answer();
        }
    }
}

impl Figure for Pupils {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Choose(speed) => {
                if self.is_done() && speed > 0 {
                    self.start_again(self.pupils[1].spec().clone());
                }
                self.speed = speed.min(Self::SPEEDS.len() - 1);
                self.allowed = self.pupils[0].training.goal.max(self.pupils[1].training.goal) as f64;
            }
            Input::Tune(key, value) => self.start_again(self.pupils[1].spec().with(key, value)?),
            Input::Restart => self.start_again(self.pupils[1].spec().clone()),
            _ => {}
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(self.question)
    }

    fn answer(&self) -> Option<usize> {
        self.final_answer.filter(|_| *self.pupils[1].spec() == self.asked)
    }

    fn is_still(&self) -> bool {
        self.is_done() && self.test.is_none()
    }

    fn tick(&mut self, seconds: f64) {
        if let Some(test) = self.test.take_if(|test| test.is_done()) {
            self.record(&test);
        }
        if self.is_done() || self.test.is_some() {
            return;
        }
        let (_, pieces_a_second) = Self::SPEEDS[self.speed];
        self.allowed = (self.allowed + pieces_a_second * seconds).min(self.next_test() as f64);
        for pupil in &mut self.pupils {
            pupil.practise(self.allowed as u64);
        }
        if self.pieces() == self.next_test() {
            let players = self.pupils.each_ref().map(Pupil::player);
            self.test = Some(Comparison::new(Setup::new(Rules::RESEARCH, Self::GAMES_A_TEST), &players));
        }
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        let practising = self.pupils.iter_mut().map(|pupil| &mut pupil.query as &mut dyn Client);
        practising.chain(self.test.as_mut().map(Comparison::client)).collect()
    }
}
