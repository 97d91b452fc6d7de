//! Most sums over cells ask only what kind of cell it is and how high it lies. Such an expression is worked out ahead,
//! for every kind and row, and costs nothing where it is 0.

use crate::agents::formula::language::plain::{Evaluation, Scene};
use crate::agents::formula::language::program::Op;
use crate::agents::formula::lookups::Lookups;
use crate::agents::formula::scenes;
use crate::engine::{Board, ROWS, Rules};

/// Every cell below a column's top is of one of these kinds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cell {
    /// Filled, with no hole below it.
    Grounded,
    Cover,
    Hole,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct CellValue {
    pub y: u8,
    pub cell: Cell,
    pub value: f32,
}

/// The values that are not 0, from the floor up.
pub(super) type CellTable = Vec<CellValue>;

/// A board with a column for each kind of cell. The hole's is left empty.
pub(super) fn sample_scene() -> Scene {
    let mut board = Board::default();
    for y in 0..ROWS {
        board.fill(Cell::Grounded as usize, y);
        if y > 0 {
            board.fill(Cell::Cover as usize, y);
        }
    }
    scenes::standing(&board, Rules::RESEARCH.height, &Lookups::default())
}

/// The table of an expression that depends on nothing but the cell's kind and row, given its formula's evaluation on
/// the [`sample_scene`].
pub(super) fn tabulate(evaluation: &Evaluation<'_>, expression: &[Op]) -> CellTable {
    let mut entries = Vec::new();
    for y in 0..ROWS as u8 {
        for cell in [Cell::Grounded, Cell::Cover, Cell::Hole] {
            let value = evaluation.value_at(expression, cell as usize, y);
            if value != 0.0 {
                entries.push(CellValue { y, cell, value });
            }
        }
    }
    entries
}
