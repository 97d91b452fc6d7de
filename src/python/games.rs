//! The games of an environment: one on each board, all stepped together.

use super::afterstates::Afterstates;
use super::episode::{Episode, Options};
use super::observation::{Info, Observation, Sizes};
use crate::engine::{Move, Piece};
use crate::error::{Result, bad_input};

/// What one step did on each board.
#[derive(Debug, Default, PartialEq)]
pub struct Steps {
    /// The gain in the measure.
    pub rewards: Vec<f64>,
    /// Whether the game has ended.
    pub terminated: Vec<bool>,
    /// Whether it has reached the limit of pieces alive.
    pub truncated: Vec<bool>,
}

/// Games that are played side by side. Actions refer to the moves of the last [`Games::observe`].
pub struct Games {
    options: Options,
    sizes: Sizes,
    afterstates: Afterstates,
    episodes: Vec<Episode>,
}

impl Games {
    /// So many boards, each with the first game of seed 0.
    ///
    /// # Errors
    /// If a feature is unknown, or an observation would be too large.
    pub fn new(options: Options, boards: usize) -> Result<Self> {
        let afterstates = Afterstates::new(&options.features)?;
        let sizes = Sizes::new(&options, boards, afterstates.width())?;
        let episodes = vec![Episode::new(options.rules, 0, 0); boards];
        Ok(Self { options, sizes, afterstates, episodes })
    }

    /// The lengths of an observation's arrays.
    pub fn sizes(&self) -> Sizes {
        self.sizes
    }

    /// Deals a new game on one board. With no seed, that stays. With no index, it is a given seed's first game, or
    /// else the next.
    pub fn reset(&mut self, board: usize, seed: Option<u64>, index: Option<u64>) {
        let episode = &mut self.episodes[board];
        *episode = match (seed, index) {
            (None, None) => episode.next(),
            _ => Episode::new(self.options.rules, seed.unwrap_or(episode.seed), index.unwrap_or(0)),
        };
    }

    /// Places a piece on each board.
    ///
    /// # Errors
    /// If an action lies outside the arrays, or is masked where that is an error. No board has then changed.
    pub fn step(&mut self, actions: &[i64]) -> Result<Steps> {
        self.check(actions)?;
        let mut steps = Steps::default();
        for (episode, &action) in self.episodes.iter_mut().zip(actions) {
            let mut reward = 0;
            if episode.is_due_for_reset(&self.options) {
                *episode = episode.next();
            } else {
                let before = self.options.measure.count(&episode.game);
                episode.play(action as usize);
                reward = self.options.measure.count(&episode.game) - before;
            }
            steps.rewards.push(reward as f64);
            steps.terminated.push(episode.is_terminated());
            steps.truncated.push(episode.is_truncated(self.options.max_pieces));
        }
        Ok(steps)
    }

    fn check(&self, actions: &[i64]) -> Result<()> {
        self.check_count("action", actions.len())?;
        for (board, (episode, &action)) in self.episodes.iter().zip(actions).enumerate() {
            if episode.is_due_for_reset(&self.options) {
                continue;
            }
            let (legal, room) = (episode.moves.len(), self.sizes.moves);
            let error = if !(0..room as i64).contains(&action) {
                bad_input!("an action is from 0 to {}, not {action}", room - 1)
            } else if self.options.strict && action as usize >= legal {
                bad_input!("action {action} is masked: there are {legal} legal moves")
            } else {
                continue;
            };
            return Err(if self.episodes.len() > 1 { error.at(format_args!("environment {board}")) } else { error });
        }
        Ok(())
    }

    fn check_count(&self, what: &str, count: usize) -> Result<()> {
        if count != self.episodes.len() {
            return Err(bad_input!(
                "each of the {} environments needs one {what}, but {count} were given",
                self.episodes.len()
            ));
        }
        Ok(())
    }

    /// Puts another piece in play on each board, by its place in [`Piece::ALL`].
    ///
    /// # Errors
    /// If a number is no piece. No board has then changed.
    pub fn set_pieces(&mut self, pieces: &[i64]) -> Result<()> {
        self.check_count("piece", pieces.len())?;
        if let Some(wrong) = pieces.iter().find(|&piece| !(0..Piece::ALL.len() as i64).contains(piece)) {
            return Err(bad_input!("a piece is from 0 to {}, not {wrong}", Piece::ALL.len() - 1));
        }
        for (episode, &piece) in self.episodes.iter_mut().zip(pieces) {
            episode.game.current = Piece::ALL[piece as usize];
            episode.moves.clear();
        }
        Ok(())
    }

    /// What the players see. A game that has ended has no moves.
    ///
    /// # Errors
    /// If a position has more moves than the arrays have room for.
    pub fn observe(&mut self) -> Result<Observation> {
        let mut observation = Observation::blank(self.sizes, self.options.boards);
        for (board, episode) in self.episodes.iter_mut().enumerate() {
            let view = episode.game.view();
            observation.add_position(board, &view);
            if !episode.is_terminated() {
                self.afterstates.measure(&view);
                observation.add_moves(board, &view, &self.afterstates)?;
                episode.moves.clone_from(&self.afterstates.moves);
            }
        }
        Ok(observation)
    }

    /// Which games these are, and their totals.
    pub fn info(&self) -> Info {
        Info::of(&self.episodes)
    }

    /// What a board's actions stand for.
    pub fn moves(&self, board: usize) -> &[Move] {
        &self.episodes[board].moves
    }

    /// All of the state, for [`Games::restore`] in the same release.
    pub fn save(&self) -> String {
        serde_json::json!((&self.options, &self.episodes)).to_string()
    }

    /// # Errors
    /// If the text is not from this release's [`Games::save`].
    pub fn restore(saved: &str) -> Result<Self> {
        let (options, episodes): (Options, Vec<Episode>) = serde_json::from_str(saved)
            .map_err(|error| bad_input!("this environment was not pickled by this version of Stacklab: {error}"))?;
        let games = Self::new(options, episodes.len())?;
        Ok(Self { episodes, ..games })
    }
}
