//! Paired comparison for a program that uses the library, with agents of its own.

use std::fmt;

use super::defaults::Purpose;
use super::paired::{PairTotals, Paired, Verdict};
use super::setup::Setup;
use super::tasks::games::GameResult;
use crate::agents::Agent;
use crate::engine::{Game, IllegalMove, Measure, Rules, Start};
use crate::error::Error;

/// Plays two agents on the same games, and says which is better and how surely.
///
/// These are the games and the statistics of `stacklab compare`, on the calling thread. Every move is checked.
///
/// ```
/// use stacklab::{AgentSpec, Comparison};
///
/// let mut usual = "heuristic".parse::<AgentSpec>()?.build()?;
/// let mut blind_to_height = "heuristic:h=0".parse::<AgentSpec>()?.build()?;
/// let comparison = Comparison::new("research:height=10".parse()?).games(30);
/// let difference = comparison.run(&mut *usual, &mut *blind_to_height)?;
/// let [low, high] = difference.ci95();
/// assert!(0.0 < low);
/// assert!(low < difference.mean());
/// assert!(difference.mean() < high);
/// assert_eq!(difference.winner(), Some(0));
/// # Ok::<(), stacklab::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison {
    setup: Setup,
    measure: Measure,
}

impl Comparison {
    /// 200 games from seed 1, judged by lines or, in a dig race or under rising garbage, by pieces.
    /// Each stops at 10,000 pieces, or at 10
    /// for each row to dig if that is more. Under `research` rules on up to 10 rows it is played to its end.
    pub fn new(rules: Rules) -> Self {
        Self { setup: Setup::new(rules, 200), measure: Purpose::Compare.default_measure(rules) }
    }

    /// Sets how many games each agent plays.
    #[must_use]
    pub fn games(mut self, games: u64) -> Self {
        self.setup.games = games;
        self
    }

    /// Sets the seed, which decides every game's pieces.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    /// Sets where each game stops, if anywhere.
    #[must_use]
    pub fn max_pieces(mut self, max_pieces: Option<u64>) -> Self {
        self.setup.max_pieces = max_pieces;
        self
    }

    /// Sets what the games are judged by.
    #[must_use]
    pub fn measure(mut self, measure: Measure) -> Self {
        self.measure = measure;
        self
    }

    /// Plays the games.
    ///
    /// # Errors
    /// If there are fewer than two games, or an agent fails or chooses a move that is not legal.
    pub fn run(&self, first: &mut dyn Agent, second: &mut dyn Agent) -> Result<Difference, ComparisonError> {
        let objective = self.setup.objective(self.measure);
        let mut totals = PairTotals::default();
        let mut sums = [0.0; 2];
        for nth in 0..self.setup.games {
            let a = self.play(0, first, nth)?;
            let b = self.play(1, second, nth)?;
            totals.extend(&[a], &[b], objective);
            sums[0] += objective.merit(&a).value as f64;
            sums[1] += objective.merit(&b).value as f64;
        }
        match totals.paired(objective) {
            Some(paired @ Paired { ci95: Some(ci95), .. }) => {
                Ok(Difference { paired, ci95, means: sums.map(|sum| sum / paired.games as f64) })
            }
            _ => Err(ComparisonError::TooFewGames),
        }
    }

    fn play(&self, seat: usize, agent: &mut dyn Agent, nth: u64) -> Result<GameResult, ComparisonError> {
        let mut game = Game::from_start(&Start { aim: self.measure.aim(self.setup.rules), ..self.setup.start(nth) });
        loop {
            game.cap_at(self.setup.limit());
            if let Some(end) = game.end() {
                return Ok(GameResult::new(nth, &game, end, 0));
            }
            match agent.choose(&game.view()) {
                Ok(choice) => {
                    game.check(choice.mv).map_err(|cause| ComparisonError::IllegalMove {
                        agent: seat,
                        game: nth,
                        cause,
                    })?;
                    game.apply(choice.mv);
                }
                Err(Error::Forfeit(_)) => game.forfeit(),
                Err(cause) => return Err(ComparisonError::AgentFailed { agent: seat, game: nth, cause }),
            }
        }
    }
}

const AGENTS: [&str; 2] = ["the first agent", "the second agent"];

/// Why a [`Comparison`] has no result. `?` turns it into an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ComparisonError {
    /// One game has no spread to judge by.
    #[error("a comparison needs at least two games")]
    TooFewGames,
    /// An agent chose a move that it could not play.
    #[error("{}: {cause}", AGENTS[*agent])]
    IllegalMove {
        /// 0 for the first, and 1 for the second.
        agent: usize,
        /// From 0.
        game: u64,
        /// What is wrong with the move.
        cause: IllegalMove,
    },
    /// An agent returned an error other than a forfeit.
    #[error("{}: {cause}", AGENTS[*agent])]
    AgentFailed {
        /// 0 for the first, and 1 for the second.
        agent: usize,
        /// From 0.
        game: u64,
        /// The agent's own error.
        cause: Error,
    },
}

impl From<ComparisonError> for Error {
    fn from(error: ComparisonError) -> Self {
        match error {
            ComparisonError::AgentFailed { agent, cause, .. } => cause.at(AGENTS[agent]),
            _ => Self::Input(error.to_string()),
        }
    }
}

/// What a [`Comparison`] found: the first agent's results less the second's. It is displayed as a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    paired: Paired,
    ci95: [f64; 2],
    means: [f64; 2],
}

impl Difference {
    /// The mean difference in a game.
    pub fn mean(&self) -> f64 {
        self.paired.difference
    }

    /// The low and high ends of the mean difference's 95% interval.
    pub fn ci95(&self) -> [f64; 2] {
        self.ci95
    }

    /// Each agent's own mean. A dig race that is not finished counts as the cap, and a piece for each row left.
    pub fn means(&self) -> [f64; 2] {
        self.means
    }

    /// 0 if the first agent is clearly better, and 1 if the second is. This asks for more than [`Difference::ci95`]
    /// does, so that you may add games until there is a winner without fooling yourself.
    pub fn winner(&self) -> Option<usize> {
        match self.paired.verdict {
            Verdict::Better => Some(0),
            Verdict::Worse => Some(1),
            Verdict::TooClose | Verdict::Identical | Verdict::Capped => None,
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.paired.in_words("The first agent", "the second"))
    }
}
