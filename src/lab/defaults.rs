//! What an experiment plays where its user has not said: rules, a measure and an effort that give an answer in
//! reasonable time. What the user has said is never changed.

use super::player::Player;
use super::setup::{Sequence, Setup};
use crate::agents::roles;
use crate::engine::{Contest, Measure, Rules};

/// Agents with a preview and hold hardly ever top out, even on six rows, so that only a bound could be given.
pub const LIFETIME_RULES: Rules = Rules::RESEARCH;

/// The planner would take minutes for a game of the default length.
const SLOW_PLAYERS_CAP: u64 = 1000;

/// What a set of games is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To see how one agent plays. Nothing is ranked.
    Run,
    Compare,
    Sweep,
    /// One generation of a tuning.
    Tune,
}

impl Purpose {
    /// What games under these rules are judged by. Where the rules make a contest, it is that contest's measure.
    pub fn default_measure(self, rules: Rules) -> Measure {
        if rules.dig > 0 || rules.rising && self != Self::Run { Measure::Pieces } else { Measure::Lines }
    }

    /// The games for each player. `pace` counts only where the rules are picked too.
    pub(super) fn default_games(self, pace: Option<Pace>) -> u64 {
        match (self, pace) {
            (Self::Run, _) => 1,
            (Self::Compare, Some(Pace::Slow)) => 12,
            (Self::Compare, _) => 200,
            (Self::Sweep, Some(Pace::Slow)) => 5,
            (Self::Sweep, _) => 100,
            (Self::Tune, Some(Pace::Slow)) => 1,
            (Self::Tune, Some(Pace::Quick)) => 10,
            (Self::Tune, None) => 20,
        }
    }
}

/// How long moves take. No clock decides that, so a command always plays the same games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Quick,
    /// Milliseconds, as for the planner or an outside bot.
    Slow,
}

impl Pace {
    /// That of the slowest.
    pub fn of(players: &[Player]) -> Self {
        let planner = roles::hint();
        let is_quick = |player: &Player| match player {
            Player::Function(_) => true,
            _ => player.spec().is_ok_and(|spec| !spec.is(planner.design)),
        };
        if players.iter().all(is_quick) { Self::Quick } else { Self::Slow }
    }
}

/// What a user has said about an experiment's games.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub rules: Option<Rules>,
    pub measure: Option<Measure>,
    /// 0 is for no cap.
    pub max_pieces: Option<u64>,
    pub games: Option<u64>,
    pub seed: Option<u64>,
    pub first_game: u64,
    pub sequences: Vec<Sequence>,
}

impl Request {
    /// The games to play, and what to judge them by.
    pub fn settle(&self, purpose: Purpose, players: &[Player]) -> (Setup, Measure) {
        let Some(contest) = self.contest_for(purpose) else {
            let rules = self.rules.unwrap_or(Rules::GUIDELINE);
            let mut default = Setup::new(rules, purpose.default_games(None));
            if self.rules.is_none() && self.sequences.is_empty() && Pace::of(players) == Pace::Slow {
                default.max_pieces = Some(SLOW_PLAYERS_CAP);
            }
            return (self.applied_to(default), self.measure.unwrap_or(purpose.default_measure(rules)));
        };
        let mut default = Setup::new(contest.rules(Rules::GUIDELINE), purpose.default_games(Some(Pace::of(players))));
        // A sequence is played to its end.
        if self.sequences.is_empty() {
            default.max_pieces = Some(contest.default_limit(default.rules));
        }
        let measure = self.measure.unwrap_or(contest.objective(default.limit()).measure());
        (self.applied_to(default), measure)
    }

    /// The contest that is picked to rank players, if the rules were left open. Under plain `guideline` rules any good
    /// agent reaches the cap, so lengths would rank nothing.
    pub fn contest_for(&self, purpose: Purpose) -> Option<Contest> {
        if purpose == Purpose::Run || self.rules.is_some() {
            return None;
        }
        let is_endless = self.max_pieces == Some(0) && self.sequences.is_empty();
        match self.measure {
            None if !is_endless => Some(Contest::Race),
            Some(measure) if !measure.is_length() && !is_endless => None,
            _ => Some(Contest::Survival),
        }
    }

    /// The bouts of a contest.
    pub fn settle_contest(&self, contest: Contest, games: u64) -> Setup {
        let rules = self.rules.unwrap_or(Rules::GUIDELINE);
        self.applied_to(Setup { max_pieces: Some(contest.default_limit(rules)), ..Setup::new(rules, games) })
    }

    /// `default`, with all that has been said in its place.
    pub fn applied_to(&self, default: Setup) -> Setup {
        let games = if self.sequences.is_empty() { self.games } else { Some(self.sequences.len() as u64) };
        Setup {
            rules: self.rules.unwrap_or(default.rules),
            aim: default.aim,
            seed: self.seed.unwrap_or(default.seed),
            first_game: self.first_game,
            games: games.unwrap_or(default.games),
            max_pieces: self.max_pieces.or(default.max_pieces).filter(|&cap| cap > 0),
            sequences: self.sequences.clone(),
        }
    }
}
