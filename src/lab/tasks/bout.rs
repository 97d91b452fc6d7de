//! One contest on one seed.

use serde::{Deserialize, Serialize};

use super::turn::{MoveOutcome, take_turn};
use crate::agents::Method;
use crate::engine::{Contest, Game, Move, Record, Referee, Start, Timing};
use crate::error::Result;
use crate::lab::forfeit::Forfeit;
use crate::lab::host::{Deadline, Host};
use crate::lab::live_agents::LiveAgents;
use crate::lab::player::Player;

/// A replay names no file or command.
pub fn name_in_replay(player: &Player) -> String {
    match player {
        Player::Function(_) => player.to_string(),
        _ => player.spec().map_or("an outside bot".to_owned(), ToString::to_string),
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bout {
    referee: Referee,
    /// That of its games.
    index: u64,
    pub players: Vec<Player>,
    pub games: Vec<Game>,
    pub fallback_moves: Vec<u64>,
    pub forfeits: Vec<Forfeit>,
    /// Every turn in order, if they are to be kept: the seat, and its move unless it forfeited.
    pub turns: Option<Vec<(usize, Option<Move>)>>,
    pub seconds: f64,
}

impl Bout {
    pub fn new(contest: Contest, start: &Start, limit: u64, players: Vec<Player>) -> Self {
        let game = Game::from_start(&contest.start(start));
        let seats = players.len();
        let referee = Referee::new(contest, limit, Timing::Turns, seats);
        Self {
            referee,
            index: start.index,
            players,
            games: vec![game; seats],
            fallback_moves: vec![0; seats],
            forfeits: Vec::new(),
            turns: None,
            seconds: 0.0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.referee.is_decided(&self.games)
    }

    pub fn places(&self) -> Vec<usize> {
        self.referee.places(&self.games)
    }

    /// Plays the turns that it kept again, from the start that it was given, for each seat's record.
    pub fn records(&self, start: &Start) -> Vec<Record> {
        let (contest, seats) = (self.referee.contest(), self.players.len());
        let mut referee = Referee::new(contest, self.referee.limit(), Timing::Turns, seats);
        let mut records = vec![Record::new(contest.start(start)); seats];
        for (record, player) in records.iter_mut().zip(&self.players) {
            record.set_player(&name_in_replay(player));
        }
        for &(seat, mv) in self.turns.iter().flatten() {
            let mut sent = 0;
            match mv {
                Some(mv) => sent = records[seat].play(mv).sent,
                None => records[seat].coloured.game.forfeit(),
            }
            referee.after_move(&mut records, seat, sent);
        }
        records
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
                let sent = match take_turn(*agent, &mut self.games[seat])? {
                    MoveOutcome::Played { choice, sent } => {
                        self.fallback_moves[seat] += u64::from(choice.method == Method::Fallback);
                        if let Some(turns) = &mut self.turns {
                            turns.push((seat, Some(choice.mv)));
                        }
                        sent
                    }
                    MoveOutcome::Forfeited { reason } => {
                        self.forfeits.push(Forfeit::new(self.index, &self.games[seat], reason));
                        if let Some(turns) = &mut self.turns {
                            turns.push((seat, None));
                        }
                        0
                    }
                };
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
