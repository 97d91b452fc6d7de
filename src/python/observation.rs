//! Games as flat arrays, one board after another.

use super::afterstates::Afterstates;
use super::episode::{Episode, Options};
use crate::engine::{Board, Piece, View, WIDTH};
use crate::error::{Result, bad_input};
use crate::text::grouped;

/// The most ways to drop a piece straight down.
const MAX_DROPS: usize = 34;
/// Room for a piece that can be tucked and spun. No bound that can be proved is small enough to use, and play that
/// builds overhangs on purpose has reached about half of this.
const ROOM_FOR_A_STEERED_PIECE: usize = 192;
/// A piece that locks in the top visible row can reach so far above it.
const HIDDEN_ROWS: usize = 4;

const MAX_BOARDS: usize = 1_000_000;
const MAX_MOVES: usize = 4096;
/// A failed allocation would end the interpreter.
const MAX_BYTES: u64 = 1 << 30;

/// What `hold` is while the slot is empty.
const NO_PIECE: i64 = Piece::ALL.len() as i64;

/// The lengths of an [`Observation`]'s axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// Games that are played side by side.
    pub boards: usize,
    /// Of a board.
    pub rows: usize,
    /// Of a board.
    pub columns: usize,
    /// The piece in play and the preview.
    pub queue: usize,
    /// The room for legal moves.
    pub moves: usize,
    /// The numbers that describe a move.
    pub features: usize,
}

impl Sizes {
    pub(super) fn new(options: &Options, boards: usize, features: usize) -> Result<Self> {
        let rules = options.rules;
        let only_drops = rules.set.drops_from_above() && !rules.budget;
        let for_a_piece = if only_drops { MAX_DROPS } else { ROOM_FOR_A_STEERED_PIECE };
        let moves = options.max_moves.unwrap_or(if rules.hold { 2 * for_a_piece } else { for_a_piece });
        if !(1..=MAX_BOARDS).contains(&boards) {
            return Err(bad_input!("num_envs is from 1 to {}, not {boards}", grouped(MAX_BOARDS as f64, 0)));
        }
        if !(1..=MAX_MOVES).contains(&moves) {
            return Err(bad_input!("max_moves is from 1 to {}, not {moves}", grouped(MAX_MOVES as f64, 0)));
        }
        let rows = usize::from(rules.height) + if rules.set.has_hidden_rows() { HIDDEN_ROWS } else { 0 };
        let bytes_a_move = features * size_of::<f32>() + if options.boards { rows * WIDTH } else { 0 };
        if boards as u64 * (moves * bytes_a_move) as u64 > MAX_BYTES {
            return Err(bad_input!("an observation may take at most 1 GB; use fewer environments or features"));
        }
        Ok(Self { boards, rows, columns: WIDTH, queue: 1 + usize::from(rules.preview), moves, features })
    }

    fn cells(self) -> usize {
        self.rows * self.columns
    }
}

/// What the players see. Whatever belongs to no legal move is 0.
#[derive(Debug, PartialEq)]
pub struct Observation {
    /// The lengths of the axes that are named below.
    pub sizes: Sizes,
    /// By board, row from the top, and column: 1 where a cell is filled.
    pub board: Vec<i8>,
    /// By board and place in the queue: a piece, as its place in [`Piece::ALL`].
    pub queue: Vec<i64>,
    /// By board: the held piece, or 7.
    pub hold: Vec<i64>,
    /// By board and move: 1 where it is legal.
    pub action_mask: Vec<i8>,
    /// By board and move: 1 where [`View::is_fatal`].
    pub fatal: Vec<i8>,
    /// By board, move and feature.
    pub afterstates: Vec<f32>,
    /// By board, move, row and column, if they were asked for: the cells that the move leaves.
    pub boards: Option<Vec<i8>>,
}

impl Observation {
    pub(super) fn blank(sizes: Sizes, has_boards: bool) -> Self {
        let moves = sizes.boards * sizes.moves;
        Self {
            sizes,
            board: vec![0; sizes.boards * sizes.cells()],
            queue: vec![0; sizes.boards * sizes.queue],
            hold: vec![NO_PIECE; sizes.boards],
            action_mask: vec![0; moves],
            fatal: vec![0; moves],
            afterstates: vec![0.0; moves * sizes.features],
            boards: has_boards.then(|| vec![0; moves * sizes.cells()]),
        }
    }

    pub(super) fn add_position(&mut self, board: usize, view: &View<'_>) {
        draw(view.board, part(&mut self.board, board, self.sizes.cells()));
        let pieces = std::iter::once(&view.current).chain(view.preview);
        for (slot, &piece) in part(&mut self.queue, board, self.sizes.queue).iter_mut().zip(pieces) {
            *slot = piece as i64;
        }
        if let Some(piece) = view.held {
            self.hold[board] = piece as i64;
        }
    }

    pub(super) fn add_moves(&mut self, board: usize, view: &View<'_>, afterstates: &Afterstates) -> Result<()> {
        let Afterstates { moves, values, .. } = afterstates;
        let room = self.sizes.moves;
        if moves.len() > room {
            return Err(bad_input!(
                "a position has {} legal moves, and the arrays have room for {room}; make the environment with a \
                 larger max_moves",
                moves.len()
            ));
        }
        part(&mut self.action_mask, board, room)[..moves.len()].fill(1);
        part(&mut self.afterstates, board, room * self.sizes.features)[..values.len()].copy_from_slice(values);
        if !view.is_calm() {
            for (slot, &mv) in part(&mut self.fatal, board, room).iter_mut().zip(moves) {
                *slot = view.is_fatal(mv).into();
            }
        }
        if let Some(boards) = &mut self.boards {
            for (index, mv) in moves.iter().enumerate() {
                let (after, _) = view.board.after(mv.placement);
                draw(&after, part(boards, board * room + index, self.sizes.cells()));
            }
        }
        Ok(())
    }
}

/// The `index`th run of `length` values.
fn part<T>(values: &mut [T], index: usize, length: usize) -> &mut [T] {
    &mut values[index * length..][..length]
}

/// Marks the filled cells in blank rows that run from the top down.
fn draw(board: &Board, cells: &mut [i8]) {
    let from_the_floor = cells.chunks_exact_mut(WIDTH).rev();
    for (y, row) in from_the_floor.take(board.max_height().into()).enumerate() {
        for (cell, column) in row.iter_mut().zip(board.columns()) {
            *cell = (column >> y & 1) as i8;
        }
    }
}

/// Facts about each board's game.
#[derive(Debug, PartialEq, Eq)]
pub struct Info {
    /// Whether the last action was masked.
    pub illegal: Vec<bool>,
    /// With `game`, it decides the pieces.
    pub seed: Vec<u64>,
    /// The game's index among those of its seed.
    pub game: Vec<u64>,
    /// Placed so far.
    pub pieces: Vec<i64>,
    /// Cleared so far.
    pub lines: Vec<i64>,
    /// The points so far.
    pub score: Vec<i64>,
}

impl Info {
    pub(super) fn of(episodes: &[Episode]) -> Self {
        Self {
            illegal: episodes.iter().map(|episode| episode.was_illegal).collect(),
            seed: episodes.iter().map(|episode| episode.seed).collect(),
            game: episodes.iter().map(|episode| episode.index).collect(),
            pieces: episodes.iter().map(|episode| episode.game.pieces() as i64).collect(),
            lines: episodes.iter().map(|episode| episode.game.lines() as i64).collect(),
            score: episodes.iter().map(|episode| episode.game.score() as i64).collect(),
        }
    }
}
