//! The game as a bot knows it: the body of the `start` message.

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Chain, Move, Piece, Randomizer, View};
use crate::error::{Result, bad_input};

/// The randomizers that the protocol has names for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PieceOrder {
    Uniform,
    SevenBag,
    #[default]
    Unknown,
}

impl PieceOrder {
    pub fn of(view: &View<'_>) -> Self {
        match view.rules.randomizer {
            // A given sequence follows no rule.
            _ if view.scripted => Self::Unknown,
            Randomizer::Uniform => Self::Uniform,
            Randomizer::Bag => Self::SevenBag,
            Randomizer::History => Self::Unknown,
        }
    }
}

/// The randomizer as it stands at the end of the queue.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct RandomizerState {
    #[serde(rename = "type")]
    pub order: PieceOrder,
    /// What is left in the bag, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bag_state: Option<Vec<Piece>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Situation {
    #[serde(with = "rows")]
    pub board: Board,
    pub hold: Option<Piece>,
    /// The current piece, then the preview.
    pub queue: Vec<Piece>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    #[serde(skip_deserializing)]
    pub randomizer: RandomizerState,
}

impl Situation {
    pub fn new(view: &View<'_>, randomizer: RandomizerState) -> Self {
        Self {
            board: *view.board,
            hold: view.held,
            queue: [&[view.current], view.preview].concat(),
            combo: view.chain.combo,
            back_to_back: view.chain.back_to_back,
            randomizer,
        }
    }

    pub fn chain(&self) -> Chain {
        Chain { combo: self.combo, back_to_back: self.back_to_back }
    }

    /// Plays a move. A hold is inferred from its piece.
    pub fn play(&mut self, mv: Move) -> Result<()> {
        let piece = mv.placement.piece;
        let &current = self.queue.first().ok_or_else(|| bad_input!("the move {mv} comes with an empty queue"))?;
        let after_hold = self.hold.or(self.queue.get(1).copied());
        if !self.board.fits(mv.placement) || piece != current && Some(piece) != after_hold {
            return Err(bad_input!("the move {mv} does not fit the board or the queue"));
        }
        self.queue.remove(0);
        if piece != current {
            if self.hold.is_none() {
                self.queue.remove(0);
            }
            self.hold = Some(current);
        }
        let (board, lines) = self.board.after(mv.placement);
        let mut chain = self.chain();
        chain.advance(lines, mv.spin, board.is_empty());
        self.board = board;
        self.combo = chain.combo;
        self.back_to_back = chain.back_to_back;
        Ok(())
    }

    /// The pieces that have joined the queue, if that is all that differs in `later`.
    pub fn new_pieces<'a>(&self, later: &'a Self) -> Option<&'a [Piece]> {
        if self.board != later.board || self.hold != later.hold || self.chain() != later.chain() {
            return None;
        }
        later.queue.strip_prefix(self.queue.as_slice())
    }
}

/// A board as 40 rows from the floor up, of `null` or a letter.
mod rows {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::engine::{Board, ROWS, WIDTH};

    pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |y| -> [Option<char>; WIDTH] { std::array::from_fn(|x| board.is_filled(x as i8, y).then_some('G')) };
        serializer.collect_seq((0..ROWS as i8).map(row))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        let rows = Vec::<[Option<String>; WIDTH]>::deserialize(deserializer)?;
        if rows.len() > ROWS {
            return Err(D::Error::custom(format_args!("a board has at most {ROWS} rows")));
        }
        let mut board = Board::default();
        for (y, row) in rows.iter().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                if cell.is_some() {
                    board.fill(x, y);
                }
            }
        }
        Ok(board)
    }
}
