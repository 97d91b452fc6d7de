//! The figures of "Was it luck?": three ways to look at the games of two agents that are close in strength.

use std::cmp::Ordering;

use super::action::Input;
use super::comparison::Comparison;
use super::figure::{Figure, Question, option_for};
use crate::error::Result;
use crate::lab::Setup;
use crate::lab::stats::Moments;
use crate::session::workers::Client;

const ON_FIVE_GAMES: Question = Question {
    text: "One of them really is stronger. In a match of five games, how often will the weaker one win anyway?",
    options: &["Hardly ever", "About one match in ten", "More than one match in four"],
    until_known: "Play all the matches to find out.",
};
const ON_INTERVAL: Question = Question {
    text: "Play four times as many games. What happens to the width of the interval?",
    options: &["It stays about the same", "It shrinks to about a half", "It shrinks to about a quarter"],
    until_known: "Compare 250 games with 1,000.",
};
const ON_SAME_PIECES: Question = Question {
    text: "What does dealing both agents the same pieces do to the luck?",
    options: &["Nothing much", "It removes some of it", "It removes all of it"],
    until_known: "The games are being played.",
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    FiveGames,
    Interval,
    SamePieces,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Deal {
    Same,
    Different,
}

pub struct Luck {
    topic: Topic,
    pub comparison: Comparison,
    /// Each agent's lines in every game, once all have been played.
    lines: Option<[Vec<f64>; 2]>,
    /// How many matches the reader has seen.
    pub matches: usize,
    /// An index into [`Luck::COUNTS`].
    pub notch: usize,
}

impl Luck {
    pub const AGENTS: [&str; 2] = ["heuristic:depth=1", "heuristic:c=7,depth=1"];
    /// A short board makes short games.
    pub const RULES: &str = "research:height=8";
    pub const GAMES_A_MATCH: usize = 5;
    pub const GAMES: usize = 1000;
    pub const MATCHES: usize = Self::GAMES / Self::GAMES_A_MATCH;
    /// The numbers of games that the slider offers.
    pub const COUNTS: [usize; 8] = [5, 10, 25, 50, 100, 250, 500, Self::GAMES];

    pub(super) fn new(topic: Topic) -> Result<Self> {
        // To deal different pieces, the second agent plays a further set of games.
        let (sets, notch) = if topic == Topic::SamePieces { (2, 5) } else { (1, 0) };
        let setup = Setup::new(Self::RULES.parse()?, sets * Self::GAMES as u64);
        let comparison = Comparison::between(setup, &[Self::AGENTS[0].parse()?, Self::AGENTS[1].parse()?]);
        Ok(Self { topic, comparison, lines: None, matches: 1, notch })
    }

    pub fn is_ready(&self) -> bool {
        self.lines.is_some()
    }

    pub fn games(&self) -> usize {
        Self::COUNTS[self.notch]
    }

    /// An agent's lines in so many games from the `first` on. There are none until it is ready.
    pub fn lines(&self, agent: usize, first: usize, games: usize) -> &[f64] {
        self.lines.as_ref().and_then(|lines| lines[agent].get(first..first + games)).unwrap_or_default()
    }

    pub fn moments(&self, agent: usize, games: usize) -> Moments {
        Moments::of(self.lines(agent, 0, games))
    }

    pub fn match_lines(&self, agent: usize, nth: usize) -> &[f64] {
        self.lines(agent, nth * Self::GAMES_A_MATCH, Self::GAMES_A_MATCH)
    }

    /// The agent with more lines in a match, unless it is a draw.
    pub fn winner(&self, nth: usize) -> Option<usize> {
        let [first, second] = [0, 1].map(|agent| self.match_lines(agent, nth).iter().sum::<f64>());
        match first.total_cmp(&second) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    /// An agent's wins in the matches that the reader has seen.
    pub fn wins(&self, agent: usize) -> usize {
        (0..self.matches).filter(|&nth| self.winner(nth) == Some(agent)).count()
    }

    /// The agent with fewer lines over all the games.
    pub fn weaker(&self) -> usize {
        usize::from(self.moments(1, Self::GAMES).mean < self.moments(0, Self::GAMES).mean)
    }

    /// The first agent's lines and the second's, game by game.
    pub fn pairs(&self, deal: Deal, games: usize) -> Vec<(f64, f64)> {
        let first = if deal == Deal::Same { 0 } else { Self::GAMES };
        self.lines(0, 0, games).iter().copied().zip(self.lines(1, first, games).iter().copied()).collect()
    }

    /// Of the second agent's lines less the first's.
    pub fn lead(&self, deal: Deal, games: usize) -> Moments {
        Moments::of(&self.pairs(deal, games).iter().map(|(first, second)| second - first).collect::<Vec<_>>())
    }

    /// How many games on different pieces tell as much as one on the same pieces.
    pub fn worth_of_pairing(&self) -> Option<f64> {
        let same = width(self.lead(Deal::Same, Self::GAMES).student_interval()?);
        let different = width(self.lead(Deal::Different, Self::GAMES).student_interval()?);
        Some(different * different / (same * same))
    }
}

fn width([low, high]: [f64; 2]) -> f64 {
    high - low
}

impl Figure for Luck {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Another => self.matches = Self::MATCHES.min(self.matches + 1),
            Input::Press => self.matches = Self::MATCHES,
            Input::Restart => self.matches = 1,
            Input::Slide(notch) => self.notch = notch.min(Self::COUNTS.len() - 1),
            _ => {}
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(match self.topic {
            Topic::FiveGames => &ON_FIVE_GAMES,
            Topic::Interval => &ON_INTERVAL,
            Topic::SamePieces => &ON_SAME_PIECES,
        })
    }

    fn answer(&self) -> Option<usize> {
        if !self.is_ready() {
            return None;
        }
        match self.topic {
            Topic::FiveGames if self.matches == Self::MATCHES => {
                let upsets = self.wins(self.weaker()) as f64 / Self::MATCHES as f64;
                Some(option_for(upsets, &[0.05, 0.25]))
            }
            Topic::Interval if self.games() == Self::GAMES => {
                let [few, many] = [Self::GAMES / 4, Self::GAMES].map(|games| self.moments(0, games).skewed_interval());
                // The bounds lie halfway between the options: at three quarters of the width, and at three eighths.
                Some(option_for(width(few) / width(many), &[4.0 / 3.0, 8.0 / 3.0]))
            }
            Topic::SamePieces => {
                // With no luck left, one game would be worth infinitely many.
                Some(option_for(self.worth_of_pairing()?, &[1.2, f64::MAX]))
            }
            Topic::FiveGames | Topic::Interval => None,
        }
    }

    fn is_still(&self) -> bool {
        self.is_ready()
    }

    fn tick(&mut self, _: f64) {
        if !self.is_ready() && self.comparison.is_done() {
            self.lines = Some([0, 1].map(|agent| self.comparison.lines(agent)));
        }
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        vec![self.comparison.client()]
    }
}
