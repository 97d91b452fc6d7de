//! Contests that end. All count time in pieces, so thinking for longer gains nothing.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::games::MOVES_A_GLANCE;
use super::player::ask;
use super::{Player, Workshop};
use crate::agents::Method;
use crate::engine::{End, Game, Rules, Start};
use crate::error::{Error, Result, pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    /// The highest score after a set number of pieces.
    Race,
    /// The most pieces under the same rising garbage.
    Survival,
    /// The last one standing, where clears send garbage; at the limit, the most garbage earned.
    Battle,
}

impl Contest {
    pub const ALL: [Self; 3] = [Self::Race, Self::Survival, Self::Battle];
    pub const NAMES: [&'static str; 3] = ["race", "survival", "battle"];

    pub fn rules(self, rules: Rules) -> Rules {
        Rules { rising: rules.rising || self == Self::Survival, ..rules }
    }

    /// The usual limit of pieces for each player.
    pub fn pieces(self) -> u64 {
        [150, 10_000, 1000][self as usize]
    }

    pub fn is_decided(self, games: &[&Game]) -> bool {
        let standing = games.iter().filter(|game| game.end() != Some(End::ToppedOut)).count();
        games.iter().all(|game| game.end().is_some()) || self == Self::Battle && games.len() > 1 && standing <= 1
    }

    /// Each player's place, from 1. Equals share a place.
    pub fn places(self, games: &[&Game]) -> Vec<usize> {
        let merit = |game: &Game| match (self, game.end()) {
            (Self::Race, _) => (0, game.score()),
            (_, Some(End::ToppedOut)) => (0, game.pieces()),
            (Self::Survival, _) => (1, 0),
            (Self::Battle, _) => (1, game.attack),
        };
        games.iter().map(|game| 1 + games.iter().filter(|other| merit(other) > merit(game)).count()).collect()
    }

    /// Who receives a player's garbage in a battle: the next in line that is still playing.
    pub fn target(games: &[&Game], from: usize) -> Option<usize> {
        (1..games.len()).map(|step| (from + step) % games.len()).find(|&seat| games[seat].end().is_none())
    }
}

impl FromStr for Contest {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        pick("contest", text, &Self::NAMES).map(|index| Self::ALL[index])
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

crate::formats::serde_as_text!(Contest);

/// One contest on one seed. Everyone moves once, then garbage is delivered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bout {
    contest: Contest,
    limit: u64,
    pub players: Vec<Player>,
    pub games: Vec<Game>,
    pub fallback_moves: Vec<u64>,
}

impl Bout {
    pub fn new(contest: Contest, start: &Start, limit: u64, players: Vec<Player>) -> Self {
        let game = Game::from_start(&Start { rules: contest.rules(start.rules), ..start.clone() });
        Self { contest, limit, games: vec![game; players.len()], fallback_moves: vec![0; players.len()], players }
    }

    fn all(&self) -> Vec<&Game> {
        self.games.iter().collect()
    }

    pub fn is_done(&self) -> bool {
        self.contest.is_decided(&self.all())
    }

    pub fn places(&self) -> Vec<usize> {
        self.contest.places(&self.all())
    }

    pub fn advance(&mut self, shop: &dyn Workshop, until: f64) -> Result<()> {
        let mut agents = self.players.iter().map(|player| player.build(shop)).collect::<Result<Vec<_>>>()?;
        for round in 1_u64.. {
            if self.is_done() || round.is_multiple_of(MOVES_A_GLANCE / 4) && shop.now() > until {
                break;
            }
            let mut sent = Vec::new();
            for (seat, game) in self.games.iter_mut().enumerate().filter(|(_, game)| game.end().is_none()) {
                let choice = ask(&mut *agents[seat], game)?;
                self.fallback_moves[seat] += u64::from(choice.method == Method::Fallback);
                sent.push((seat, game.apply(choice.mv).sent));
                game.cap_at(self.limit);
            }
            for (seat, lines) in sent.into_iter().filter(|_| self.contest == Contest::Battle) {
                Contest::target(&self.all(), seat).into_iter().for_each(|target| self.games[target].receive(lines));
            }
        }
        Ok(())
    }
}
