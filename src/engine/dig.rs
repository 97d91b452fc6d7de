//! The garbage of a dig race: how much stands, and what is dealt next.

use serde::{Deserialize, Serialize};

use super::{Random, WIDTH};

/// Rows are added until this many stand, or only `ROWS_AFTER_A_CLEAR` if the last piece cleared a line.
const ROWS_STANDING: u32 = 9;
const ROWS_AFTER_A_CLEAR: u32 = 4;

/// How far a dig race has got. Any other game has no rows of either kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DigRows {
    /// Garbage rows on the board. They are always its lowest rows.
    pub standing: u32,
    /// Rows that have yet to rise.
    pub to_come: u32,
}

impl DigRows {
    /// The rows that are still to be cleared.
    pub fn left(self) -> u32 {
        self.standing + self.to_come
    }

    /// Takes off the garbage among the cleared rows, which are given as bits.
    pub fn clear(&mut self, rows: u64) {
        self.standing -= (rows & ((1 << self.standing) - 1)).count_ones();
    }

    /// How many rows rise after a piece. A short board has the same share of garbage as a full one.
    pub fn due(self, has_cleared: bool, height: u8) -> u32 {
        let on_twenty_rows = if has_cleared { ROWS_AFTER_A_CLEAR } else { ROWS_STANDING };
        let wanted = on_twenty_rows * u32::from(height.min(20)) / 20;
        wanted.saturating_sub(self.standing).min(self.to_come)
    }

    pub fn rise(&mut self, count: u32) {
        self.standing += count;
        self.to_come -= count;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Dig {
    pub rows: DigRows,
    last_hole: Option<usize>,
    random: Random,
}

impl Dig {
    pub fn new(rows: DigRows, random: Random) -> Self {
        Self { rows, last_hole: None, random }
    }

    /// Deals one row, and returns the column of its hole, which is never that of the row before.
    pub fn take_row(&mut self) -> usize {
        let hole = match self.last_hole {
            Some(last) => (last + 1 + self.random.below(WIDTH - 1)) % WIDTH,
            None => self.random.below(WIDTH),
        };
        self.last_hole = Some(hole);
        self.rows.rise(1);
        hole
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Cell, ColouredGame, End, Event, Game, Rules, Start, WIDTH};

    fn race(rows: u16, seed: u64) -> Start {
        Start::new(Rules { dig: rows, ..Rules::GUIDELINE }, seed, 0)
    }

    #[test]
    fn nine_rows_stand_at_the_start_and_no_hole_lies_on_another() {
        for seed in 0..50 {
            let game = Game::from_start(&race(100, seed));
            let holes_in = |y| (0..WIDTH as i8).filter(|&x| !game.board.is_filled(x, y)).collect::<Vec<_>>();
            assert_eq!((game.board.max_height(), game.view().dig.left()), (9, 100));
            for y in 0..9 {
                assert_eq!(holes_in(y).len(), 1);
                assert_ne!(holes_in(y), holes_in(y + 1));
            }
        }
        assert_eq!(Game::from_start(&race(3, 1)).board.max_height(), 3);
    }

    #[test]
    fn garbage_on_the_starting_board_counts_among_the_rows() {
        let field = crate::engine::testing::field("OO......../XXXX.XXXXX/X.XXXXXXXX");
        let coloured = ColouredGame::new(&Start { field: field.clone(), ..race(18, 1) });
        assert_eq!(coloured.game.view().dig, super::DigRows { standing: 2, to_come: 16 });
        assert_eq!(coloured.field, field);
        assert_eq!(coloured.game.board, field.board());
    }

    /// Counts the garbage by its colour, which the game itself knows nothing of.
    #[test]
    fn rows_rise_to_nine_or_after_a_clear_to_four_until_the_last_one_clears() {
        let mut finished = 0;
        for seed in 0..20 {
            let mut coloured = ColouredGame::new(&race(18, seed));
            let mut dealt = 9;
            while coloured.game.end().is_none() {
                let view = coloured.game.view();
                let cost = |mv: &crate::engine::Move| {
                    let (board, _) = view.board.after(mv.placement);
                    let heights = board.heights();
                    let bumps: u32 = heights.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1]))).sum();
                    12 * board.holes() + bumps + 3 * mv.placement.top() as u32
                };
                let own_moves = view.moves().into_iter().filter(|mv| mv.placement.piece == view.current);
                let mv = own_moves.min_by_key(cost).unwrap();
                let lock = coloured.apply(Event::Lock { mv, drop_points: 0 }).unwrap();
                dealt += lock.holes.len();
                let is_garbage = |y: usize| (0..WIDTH).any(|x| coloured.field.rows[y][x] == Cell::Garbage);
                let standing = (0..30).filter(|&y| is_garbage(y)).count();
                let wanted = if lock.clear.lines > 0 { 4 } else { 9 };
                assert_eq!(coloured.field.board(), coloured.game.board);
                assert_eq!(coloured.game.view().dig.standing as usize, standing);
                assert!(coloured.game.is_lost() || dealt == 18 || standing >= wanted);
                assert!(dealt <= 18);
                assert!(lock.holes.is_empty() || standing <= wanted);
                assert_eq!(coloured.game.end() == Some(End::Cleared), dealt == 18 && standing == 0);
            }
            finished += u32::from(coloured.game.end() == Some(End::Cleared));
        }
        assert!(finished >= 10, "{finished}");
    }
}
