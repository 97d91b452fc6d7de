//! One player's run of games: the task behind most experiments.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::turn::{MoveOutcome, take_turn};
use crate::agents::Method;
use crate::engine::{End, Game, Move, Outcome};
use crate::error::Result;
use crate::lab::forfeit::Forfeit;
use crate::lab::host::{Deadline, Host};
use crate::lab::live_agents::LiveAgents;
use crate::lab::player::Player;
use crate::lab::setup::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub game: u64,
    pub lines: u64,
    pub pieces: u64,
    pub score: u64,
    pub tetrises: u64,
    pub attack: u64,
    pub fallback_moves: u64,
    pub end: End,
    /// In a dig race, the garbage rows that it did not clear.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rows_left: Option<u32>,
}

impl GameResult {
    pub fn new(index: u64, game: &Game, end: End, fallback_moves: u64) -> Self {
        Self {
            game: index,
            lines: game.lines(),
            pieces: game.pieces(),
            score: game.score(),
            tetrises: game.tetrises,
            attack: game.attack,
            fallback_moves,
            end,
            rows_left: (game.rules.dig > 0).then(|| game.view().dig.left()),
        }
    }

    /// Whether the game was stopped while alive, so that its lines are only a lower bound.
    pub fn is_censored(&self) -> bool {
        !self.end.is_loss() && self.end != End::Cleared
    }
}

impl From<&GameResult> for Outcome {
    fn from(result: &GameResult) -> Self {
        let GameResult { lines, pieces, score, attack, rows_left, end, .. } = *result;
        Self { lines, pieces, score, attack, rows_left: rows_left.unwrap_or(0), end: Some(end) }
    }
}

/// How many games to put into the next task, after `finished` of them have taken `seconds`. The first tasks hold one
/// each, so that a first result comes early.
pub(in crate::lab) fn games_for_a_task(finished: u64, seconds: f64) -> u64 {
    /// Long against a message, and short against a visitor's patience.
    const TASK_SECONDS: f64 = 0.03;
    let would_fit = TASK_SECONDS * finished as f64 / seconds.max(1e-6);
    (would_fit as u64).min(2 * finished).clamp(1, 1000)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Games {
    pub player: Player,
    setup: Setup,
    /// The games still to finish.
    left: Range<u64>,
    /// The first of those, as far as it has got.
    game: Game,
    fallback_moves: u64,
    pub results: Vec<GameResult>,
    pub forfeits: Vec<Forfeit>,
    /// Every move, if they are to be kept.
    pub moves: Option<Vec<Move>>,
    pub seconds: f64,
}

impl Games {
    pub fn new(player: Player, setup: Setup, games: Range<u64>) -> Self {
        let game = Game::from_start(&setup.start(games.start));
        Self {
            player,
            setup,
            left: games,
            game,
            fallback_moves: 0,
            results: Vec::new(),
            forfeits: Vec::new(),
            moves: None,
            seconds: 0.0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.left.is_empty()
    }

    pub fn advance(&mut self, host: &dyn Host, agents: &mut LiveAgents, until: f64) -> Result<()> {
        let agent = agents.only(&self.player, host)?;
        let began = host.now();
        let mut deadline = Deadline::new(host, until);
        let limit = self.setup.limit();
        while !self.is_done() {
            self.game.cap_at(limit);
            if let Some(end) = self.game.end() {
                self.finish_game(end);
                continue;
            }
            match take_turn(agent, &mut self.game)? {
                MoveOutcome::Played { choice, .. } => {
                    self.fallback_moves += u64::from(choice.method == Method::Fallback);
                    if let Some(moves) = &mut self.moves {
                        moves.push(choice.mv);
                    }
                }
                MoveOutcome::Forfeited { reason } => {
                    self.forfeits.push(Forfeit::new(self.game_index(), &self.game, reason))
                }
            }
            if deadline.has_passed() {
                break;
            }
        }
        self.seconds += host.now() - began;
        Ok(())
    }

    fn game_index(&self) -> u64 {
        self.setup.first_game + self.left.start
    }

    fn finish_game(&mut self, end: End) {
        self.results.push(GameResult::new(self.game_index(), &self.game, end, self.fallback_moves));
        self.left.start += 1;
        self.game = Game::from_start(&self.setup.start(self.left.start));
        self.fallback_moves = 0;
    }
}
