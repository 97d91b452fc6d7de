//! The protocol's messages. Unknown ones, and unknown fields, are ignored, as it requires.

use std::io::{BufRead, Read};

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Move, Piece, ROWS, WIDTH};
use crate::error::{Result, bad_input};

const MAX_LINE: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum FromHost {
    Rules {
        #[serde(default, skip_deserializing)]
        randomizer: String,
    },
    Start(Situation),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        mv: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    /// Loosely typed, so that one malformed move does not spoil the others.
    Suggestion {
        moves: Vec<serde_json::Value>,
    },
    #[serde(other)]
    Unknown,
}

/// The game as a bot knows it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Situation {
    #[serde(with = "rows")]
    pub board: Board,
    pub hold: Option<Piece>,
    pub queue: Vec<Piece>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    #[serde(default, skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<serde_json::Value>,
}

impl Situation {
    /// Plays a move. A hold is inferred from its piece.
    pub fn play(&mut self, mv: Move) -> Result<()> {
        let piece = mv.placement.piece;
        let &current = self.queue.first().ok_or_else(|| bad_input!("the move {mv} comes with an empty queue"))?;
        if !self.board.fits(mv.placement) || piece != current && self.hold.or(self.queue.get(1).copied()) != Some(piece)
        {
            return Err(bad_input!("the move {mv} does not fit the board or the queue"));
        }
        let used = if piece != current && self.hold.replace(current).is_none() { 2 } else { 1 };
        self.queue.drain(..used);
        let (board, lines) = self.board.after(mv.placement);
        let mut chain = self.chain();
        chain.advance(lines, mv.spin, false);
        (self.board, self.combo, self.back_to_back) = (board, chain.combo, chain.back_to_back);
        Ok(())
    }

    pub fn chain(&self) -> crate::engine::Chain {
        crate::engine::Chain { combo: self.combo, back_to_back: self.back_to_back }
    }
}

/// A board as 40 rows from the floor up, of `null` or a letter.
mod rows {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Board, ROWS, WIDTH};

    pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            (0..ROWS as i8).map(|y| std::array::from_fn::<_, WIDTH, _>(|x| board.is_filled(x as i8, y).then_some('G'))),
        )
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        let rows = Vec::<[Option<String>; WIDTH]>::deserialize(deserializer)?;
        if rows.len() > ROWS {
            return Err(D::Error::custom("a board has at most 40 rows"));
        }
        let mut board = Board::default();
        for (y, row) in rows.iter().enumerate() {
            (0..WIDTH).filter(|&x| row[x].is_some()).for_each(|x| board.fill(x, y));
        }
        Ok(board)
    }
}

/// The lines of a stream that are not blank. An endless line is cut, and so fails to parse.
pub(super) fn lines(mut stream: impl BufRead) -> impl Iterator<Item = String> {
    let read = move || {
        let mut line = Vec::new();
        let length = stream.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    };
    std::iter::from_fn(read).filter(|line| !line.is_empty())
}
