//! The features of the linear agent, for a program that uses the library.

use super::eval::{self, Feature, board_features, move_features};
use crate::engine::{Board, Move, Rules, View};
use crate::error::{ParseError, pick};

/// Numbers that describe a board or a move, under the keys that `stacklab agents linear` lists.
///
/// ```
/// use stacklab::{Board, Features, Rules};
///
/// let board: Board = "XXXX......\n\
///                     X.X.......".parse()?;
/// let features = Features::of_board(&board, &Rules::RESEARCH);
/// assert_eq!(features.get("holes")?, 2.0);
/// assert_eq!(features.get("rows_with_holes")?, 1.0);
/// assert!(features.get("wholes").is_err());
/// # Ok::<(), stacklab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features(eval::Features);

impl Features {
    /// The features of a board as it stands. Those that describe a move, such as `landing`, are 0.
    pub fn of_board(board: &Board, rules: &Rules) -> Self {
        Self(board_features(board, rules.height))
    }

    /// The features of one of [`View::moves`], and of the board that it leaves once full rows have vanished.
    ///
    /// ```
    /// use stacklab::{Features, Game, Rules};
    ///
    /// let game = Game::new(Rules::RESEARCH, 1);
    /// let view = game.view();
    /// for mv in view.moves() {
    ///     let (board, _) = view.board().after(mv.placement());
    ///     assert_eq!(Features::of_move(&view, mv).get("holes")?, f64::from(board.holes()));
    /// }
    /// # Ok::<(), stacklab::Error>(())
    /// ```
    pub fn of_move(view: &View<'_>, mv: Move) -> Self {
        Self(move_features(view.board, mv.placement, view.rules.height, Feature::ALL))
    }

    /// The value of one feature.
    ///
    /// # Errors
    /// [`ParseError::Unknown`], with the nearest key, if no feature has this one.
    pub fn get(&self, key: &str) -> Result<f64, ParseError> {
        let feature = match Feature::named(key) {
            Some(feature) => feature,
            None => {
                let keys: Vec<&str> = self.iter().map(|(key, _)| key).collect();
                Feature::ALL[pick("feature", key, &keys)?]
            }
        };
        Ok(f64::from(self.0[feature]))
    }

    /// Every key with its value. Later versions may add more.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, f64)> {
        Feature::ALL.iter().map(|&feature| (feature.row().key, f64::from(self.0[feature])))
    }
}
