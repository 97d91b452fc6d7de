//! One contest on one seed.

use serde::{Deserialize, Serialize};

use super::turn::take_turn;
use crate::agents::Method;
use crate::engine::{Contest, Game, Referee, Start, Timing};
use crate::error::Result;
use crate::lab::host::{Deadline, Host};
use crate::lab::live_agents::LiveAgents;
use crate::lab::player::Player;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bout {
    referee: Referee,
    pub players: Vec<Player>,
    pub games: Vec<Game>,
    pub fallback_moves: Vec<u64>,
    /// If only this seat's place matters, the bout ends once it is out.
    pub watched_seat: Option<usize>,
    pub seconds: f64,
}

impl Bout {
    pub fn new(contest: Contest, start: &Start, limit: u64, players: Vec<Player>) -> Self {
        let game = Game::from_start(&contest.start(start));
        let seats = players.len();
        let referee = Referee::new(contest, limit, Timing::Turns, seats);
        Self {
            referee,
            players,
            games: vec![game; seats],
            fallback_moves: vec![0; seats],
            watched_seat: None,
            seconds: 0.0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.referee.is_decided(&self.games) || self.watched_seat.is_some_and(|seat| self.games[seat].is_lost())
    }

    pub fn places(&self) -> Vec<usize> {
        self.referee.places(&self.games)
    }

    pub fn advance(&mut self, host: &dyn Host, agents: &mut LiveAgents, until: f64) -> Result<()> {
        let mut agents = agents.seat(&self.players, host)?;
        let began = host.now();
        let mut deadline = Deadline::new(host, until);
        while !self.is_done() {
            for (seat, agent) in agents.iter_mut().enumerate() {
                if self.referee.moves_allowed(&self.games, seat) == 0 {
                    continue;
                }
                let mut sent = 0;
                if let Some(turn) = take_turn(*agent, &mut self.games[seat])? {
                    self.fallback_moves[seat] += u64::from(turn.choice.method == Method::Fallback);
                    sent = turn.sent;
                }
                self.referee.after_move(&mut self.games, seat, sent);
            }
            if deadline.has_passed() {
                break;
            }
        }
        self.seconds += host.now() - began;
        Ok(())
    }
}
