//! A board in colour, for drawing and for formats that keep colours.

use super::{Board, Piece, Placement, ROWS, WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    #[default]
    Empty,
    Garbage,
    Piece(Piece),
}

pub type Row = [Cell; WIDTH];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// From the floor up.
    pub rows: [Row; ROWS],
}

impl Default for Field {
    fn default() -> Self {
        Self { rows: [[Cell::Empty; WIDTH]; ROWS] }
    }
}

impl Field {
    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &cell) in row.iter().enumerate() {
                if cell != Cell::Empty {
                    board.fill(x, y);
                }
            }
        }
        board
    }

    pub fn height(&self) -> usize {
        self.rows.iter().rposition(|row| *row != [Cell::Empty; WIDTH]).map_or(0, |y| y + 1)
    }

    /// How many rows from the floor up are garbage with one hole.
    pub fn garbage_rows(&self) -> u32 {
        let count = |row: &Row, kind: Cell| row.iter().filter(|&&cell| cell == kind).count();
        let is_garbage = |row: &&Row| count(row, Cell::Garbage) == WIDTH - 1 && count(row, Cell::Empty) == 1;
        self.rows.iter().take_while(is_garbage).count() as u32
    }

    /// Paints the piece's cells. Any outside the field are lost.
    pub fn place(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            if let Some(cell) = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
                *cell = Cell::Piece(placement.piece);
            }
        }
    }

    /// Removes the rows whose bits are set.
    pub fn remove_rows(&mut self, mut rows: u64) {
        // The highest first, so that the others stay where they are.
        while let Some(y) = rows.checked_ilog2() {
            self.rows.copy_within(y as usize + 1.., y as usize);
            self.rows[ROWS - 1] = [Cell::Empty; WIDTH];
            rows ^= 1 << y;
        }
    }

    /// Pushes in so many of a board's lowest rows from below, as garbage.
    pub fn raise_from(&mut self, board: &Board, rows: usize) {
        for y in (0..rows as i8).rev() {
            self.raise(std::array::from_fn(|x| if board.is_filled(x as i8, y) { Cell::Garbage } else { Cell::Empty }));
        }
    }

    /// Pushes in a row from below.
    pub fn raise(&mut self, row: Row) {
        self.rows.copy_within(..ROWS - 1, 1);
        self.rows[0] = row;
    }
}
