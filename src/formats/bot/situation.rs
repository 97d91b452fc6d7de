//! The game as a bot knows it: the body of the `start` message.

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Chain, Field, Move, Piece, ROWS, Randomizer, View, take_piece};
use crate::error::{Result, bad_input};

/// The randomizers that the protocol has names for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceOrder {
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
pub struct RandomizerState {
    #[serde(rename = "type")]
    pub order: PieceOrder,
    /// What is left in the bag, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bag_state: Option<Vec<Piece>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    #[serde(rename = "board", with = "rows")]
    pub field: Field,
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
    /// A view has no colours, so they come from `before`: the same game after its last move.
    pub fn new(view: &View<'_>, before: Option<&Self>, randomizer: RandomizerState) -> Self {
        Self {
            field: coloured(view.board, before.map(|before| &before.field)),
            hold: view.held,
            queue: view.queue(),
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
        let mut board = self.field.board();
        if !board.fits(mv.placement) {
            return Err(bad_input!("the move {mv} does not fit the board"));
        }
        if !take_piece(mv.placement.piece, &mut self.hold, &mut self.queue) {
            return Err(bad_input!("the move {mv} is not of a piece that can be played now"));
        }
        board.place(mv.placement);
        let cleared_rows = board.clear_full_rows();
        self.field.place(mv.placement);
        self.field.remove_rows(cleared_rows);
        let mut chain = self.chain();
        chain.advance(cleared_rows.count_ones(), mv.spin, board.is_empty());
        self.combo = chain.combo;
        self.back_to_back = chain.back_to_back;
        Ok(())
    }

    /// The pieces that have joined the queue, if that is all that differs in `later`.
    pub fn new_pieces<'a>(&self, later: &'a Self) -> Option<&'a [Piece]> {
        if self.field != later.field || self.hold != later.hold || self.chain() != later.chain() {
            return None;
        }
        later.queue.strip_prefix(self.queue.as_slice())
    }
}

/// The board with the colours of `before`, beneath which garbage may have risen since.
fn coloured(board: &Board, before: Option<&Field>) -> Field {
    let with_garbage = |risen: usize| {
        let mut field = before.cloned().unwrap_or_default();
        field.raise_from(board, risen);
        field
    };
    (0..ROWS).map(with_garbage).find(|field| field.board() == *board).unwrap_or_else(|| with_garbage(ROWS))
}

/// A field as 40 rows from the floor up. A cell is `null`, its piece's letter, or `G` for garbage.
mod rows {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::engine::{Cell, Field, Piece, ROWS, WIDTH};

    pub fn serialize<S: Serializer>(field: &Field, serializer: S) -> Result<S::Ok, S::Error> {
        let letter = |cell: Cell| match cell {
            Cell::Empty => None,
            Cell::Garbage => Some('G'),
            Cell::Piece(piece) => Some(piece.letter()),
        };
        serializer.collect_seq(field.rows.iter().map(|row| row.map(letter)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Field, D::Error> {
        let rows = Vec::<[Option<String>; WIDTH]>::deserialize(deserializer)?;
        if rows.len() > ROWS {
            return Err(D::Error::custom(format_args!("a board has at most {ROWS} rows")));
        }
        let cell = |written: Option<String>| {
            let Some(letter) = written else { return Cell::Empty };
            Piece::ALL.into_iter().find(|piece| letter.starts_with(piece.letter())).map_or(Cell::Garbage, Cell::Piece)
        };
        let mut field = Field::default();
        for (y, row) in rows.into_iter().enumerate() {
            field.rows[y] = row.map(cell);
        }
        Ok(field)
    }
}
