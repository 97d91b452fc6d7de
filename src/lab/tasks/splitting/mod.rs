//! One repeat of multilevel splitting: an estimate of how often an agent tops out, however rare that is.
//!
//! A board's *danger* grows with its height and holes. A pilot run finds which dangers are usual for the agent. Normal
//! play then gathers boards that have just risen from a calm danger to a high one. From those, paths on fresh pieces
//! climb one level of danger at a time, and the few that get up are copied for the next.

mod climb;
mod danger;
mod gather;
mod pilot;

use serde::{Deserialize, Serialize};

use self::climb::Climb;
use self::gather::Gather;
use self::pilot::Pilot;
use super::turn::take_turn;
use crate::engine::{Aim, Game, Random, Rules, Start, Stream};
use crate::error::Result;
use crate::lab::host::{Deadline, Host};
use crate::lab::live_agents::LiveAgents;
use crate::lab::player::Player;

/// What a repeat has found: so many top-outs are to be expected in the play that clears so many lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Repeat {
    pub lines: f64,
    pub top_outs: f64,
    /// If no path topped out: the most top-outs that could well have gone unseen.
    pub unseen_top_outs: f64,
    /// All that it played.
    pub pieces: u64,
}

impl Repeat {
    pub fn is_lower_bound(&self) -> bool {
        self.top_outs == 0.0
    }

    /// Lines a game by this repeat alone, or a lower bound. It is at least 1, so that it has a logarithm.
    pub fn lifetime(&self) -> f64 {
        let top_outs = if self.is_lower_bound() { self.unseen_top_outs } else { self.top_outs };
        (self.lines / top_outs).max(1.0)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Phase {
    Pilot(Pilot),
    Gather(Gather),
    Climb(Climb),
    Done,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Splitting {
    pub player: Player,
    /// How many paths are played from each level.
    paths: usize,
    random: Random,
    phase: Phase,
    /// The game or path in play.
    game: Game,
    pub repeat: Repeat,
    pub seconds: f64,
}

/// A game whose player is told to last.
fn new_game(rules: Rules, seed: u64) -> Game {
    Game::from_start(&Start { aim: Aim::Survival, ..Start::new(rules, seed, 0) })
}

impl Splitting {
    /// Repeats with another seed or index are independent of this one.
    pub fn new(player: Player, rules: Rules, seed: u64, index: u64, paths: usize) -> Self {
        let mut random = Random::new(Stream::Splitting, seed, index);
        let game = new_game(rules, random.bits());
        let phase = Phase::Pilot(Pilot::new(paths));
        Self { player, paths, random, phase, game, repeat: Repeat::default(), seconds: 0.0 }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    pub fn advance(&mut self, host: &dyn Host, agents: &mut LiveAgents, until: f64) -> Result<()> {
        let agent = agents.only(&self.player, host)?;
        let began = host.now();
        let mut deadline = Deadline::new(host, until);
        while !self.is_done() {
            take_turn(agent, &mut self.game)?;
            self.repeat.pieces += 1;
            self.after_move();
            if deadline.has_passed() {
                break;
            }
        }
        self.seconds += host.now() - began;
        Ok(())
    }

    /// Shows the game to the phase, and leaves the game in which the next move is due.
    fn after_move(&mut self) {
        match &mut self.phase {
            Phase::Pilot(pilot) => {
                if let Some(levels) = pilot.watch(&self.game) {
                    self.phase = Phase::Gather(Gather::new(levels, self.paths));
                    self.start_afresh();
                } else if self.game.is_lost() {
                    self.start_afresh();
                }
            }
            Phase::Gather(gather) => {
                if let Some(gathered) = gather.watch(&self.game) {
                    self.repeat.lines = gathered.lines;
                    self.phase = Phase::Climb(Climb::new(gathered, self.paths));
                    self.start_next_path();
                } else if self.game.is_lost() {
                    self.start_afresh();
                }
            }
            Phase::Climb(climb) => {
                if climb.path_ends(&self.game, &mut self.random) {
                    self.start_next_path();
                }
            }
            Phase::Done => {}
        }
    }

    fn start_afresh(&mut self) {
        self.game = new_game(self.game.rules, self.random.bits());
    }

    fn start_next_path(&mut self) {
        let Phase::Climb(climb) = &mut self.phase else { return };
        match climb.next_path(&mut self.random) {
            Some(game) => self.game = game,
            None => {
                self.repeat.top_outs = climb.top_outs();
                self.repeat.unseen_top_outs = climb.unseen_top_outs();
                self.phase = Phase::Done;
            }
        }
    }
}
