//! The empty cells that a perfect clear must fill, and every way in which one piece can fill four of them.
//!
//! Rows keep the numbers that they have at the start. So a piece that is played after a clear may appear in two parts,
//! above and below the cleared row, as this L does:
//!
//! ```text
//! L.........
//! IIIIXXXXXX
//! LLL.......
//! ```

use crate::engine::{Board, Orientation, Piece, Placement, WIDTH};

const KINDS: usize = Piece::ALL.len();

/// A piece on four cells of a [`Space`].
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub piece: Piece,
    orientation: Orientation,
    left: usize,
    pub cells: u32,
    /// The rows in which it has cells, as bits.
    rows: u64,
    /// The rows that lie between its parts, and so must be cleared before it is played.
    skipped_rows: u64,
}

impl Tile {
    /// Whether each of the two waits for a row that the other has to fill.
    pub fn is_deadlocked_with(&self, other: &Self) -> bool {
        self.skipped_rows & other.rows != 0 && other.skipped_rows & self.rows != 0
    }

    /// Where it lies once these rows are cleared, if it is whole by then.
    pub fn placement(&self, cleared_rows: u64) -> Option<Placement> {
        let lowest = self.rows.trailing_zeros();
        let bottom = lowest - (cleared_rows & below(lowest as usize)).count_ones();
        let placement = Placement::at_corner(self.piece, self.orientation, self.left as i8, bottom as i8);
        (self.skipped_rows & !cleared_rows == 0).then_some(placement)
    }
}

/// At most 32 cells, each a bit. They are numbered up each column, from the left.
pub(super) struct Space {
    /// The bit of each cell, by row and column. A filled cell has 0.
    bits: Vec<[u32; WIDTH]>,
    /// The bits of each row together.
    row_cells: Vec<u32>,
    /// By their first cell, and then by their piece.
    tiles: Vec<[Vec<Tile>; KINDS]>,
}

impl Space {
    /// The empty cells of the lowest `rows` rows, with the tiles of every kind of piece that is in `stock`.
    pub fn new(board: &Board, rows: usize, stock: [u8; KINDS]) -> Self {
        let mut bits = vec![[0; WIDTH]; rows];
        let mut count = 0;
        for x in 0..WIDTH {
            for (y, row) in bits.iter_mut().enumerate() {
                if !board.is_filled(x as i8, y as i8) {
                    row[x] = 1 << count;
                    count += 1;
                }
            }
        }
        let row_cells = bits.iter().map(|row| row.iter().sum()).collect();
        let mut space = Self { bits, row_cells, tiles: vec![Default::default(); count] };
        for piece in Piece::ALL.into_iter().filter(|&piece| stock[piece as usize] > 0) {
            for &orientation in piece.orientations() {
                for left in 0..=WIDTH - piece.shape(orientation).width {
                    space.add_tiles(Tile { piece, orientation, left, cells: 0, rows: 0, skipped_rows: 0 }, 0);
                }
            }
        }
        space
    }

    /// Adds every tile that completes `part`, which has the lowest rows of its piece, in the rows from `first_row` up.
    fn add_tiles(&mut self, part: Tile, first_row: usize) {
        let shape = part.piece.shape(part.orientation);
        let piece_row = part.rows.count_ones() as u8;
        if piece_row == shape.height {
            let skipped_rows = below(first_row) & !below(part.rows.trailing_zeros() as usize) & !part.rows;
            self.tiles[part.cells.trailing_zeros() as usize][part.piece as usize].push(Tile { skipped_rows, ..part });
            return;
        }
        for y in first_row..self.bits.len() {
            let columns = shape.cells_from_corner.iter().filter(|cell| cell.1 == piece_row);
            let bits = columns.map(|cell| self.bits[y][part.left + usize::from(cell.0)]);
            if bits.clone().all(|bit| bit != 0) {
                let cells = part.cells | bits.sum::<u32>();
                self.add_tiles(Tile { cells, rows: part.rows | 1 << y, ..part }, y + 1);
            }
        }
    }

    pub fn cells(&self) -> u32 {
        self.row_cells.iter().sum()
    }

    /// The tiles of a piece whose first cell has this number.
    pub fn tiles_from(&self, cell: u32, piece: Piece) -> &[Tile] {
        &self.tiles[cell as usize][piece as usize]
    }

    /// The rows that these cells complete, as bits.
    pub fn full_rows(&self, filled: u32) -> u64 {
        let mut rows = 0;
        for (y, cells) in self.row_cells.iter().enumerate() {
            rows |= u64::from(cells & !filled == 0) << y;
        }
        rows
    }
}

/// The rows beneath one, as bits.
fn below(row: usize) -> u64 {
    (1 << row) - 1
}
