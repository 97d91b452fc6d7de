//! Where each surface lies in a table, and in the builder's blocks.
//!
//! A surface is two halves, each read from the middle column outwards, so swapping them gives its mirror image. Both
//! have the same rank, since the mirror image of a piece is a piece. With a row for each left half and a column for each
//! right half the ranks are therefore symmetric, and a table keeps the triangle up to the diagonal.
//!
//! The nine heights sum, modulo 9, to a function of the surface: its class, to which each half adds a share. A band is
//! the halves with one share and one first digit, and a block is the surfaces with each half from one band.

use std::ops::Range;

use super::square::TILE;
use super::surface::Surface;

pub(super) const CLASSES: usize = 9;

/// Four height differences from the middle column outwards, each plus the range.
pub(super) type Half = [u8; 4];

/// Where a half lies among all halves.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// Halves are numbered band by band.
    number: u16,
    pub band: u8,
    share: u8,
}

impl Place {
    /// The class of the surface that two halves make.
    #[inline]
    pub fn class_with(self, other: Self) -> u8 {
        (self.share + other.share) % CLASSES as u8
    }

    /// Where that surface lies in a table.
    #[inline]
    pub fn index_with(self, other: Self) -> u32 {
        triangle(self.number.max(other.number).into()) + u32::from(self.number.min(other.number))
    }
}

/// How many entries the first so many rows of a table have.
#[inline]
fn triangle(rows: u32) -> u32 {
    rows * (rows + 1) / 2
}

/// The bands of its left and right halves.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Block {
    pub left: usize,
    pub right: usize,
}

impl Block {
    pub fn mirrored(self) -> Self {
        Self { left: self.right, right: self.left }
    }

    pub fn is_diagonal(self) -> bool {
        self.left == self.right
    }
}

/// As much of a block's row as a table keeps.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub block: Block,
    pub number: usize,
    first_cell: usize,
    len: usize,
}

impl Row {
    /// Where it lies in its block's square.
    pub fn cells(self) -> Range<usize> {
        self.first_cell..self.first_cell + self.len
    }
}

pub(super) struct TableLayout {
    pub range: u8,
    /// How many values a digit can take.
    base: usize,
    /// By share and then by first digit. Each is in the order of its digits.
    pub bands: Vec<Vec<Half>>,
    /// The number of each band's first half.
    firsts: Vec<usize>,
    /// By a half's digits, read as a number.
    places: Vec<Place>,
    /// The side of a square that holds any block.
    pub side: usize,
}

impl TableLayout {
    pub fn new(range: u8) -> Self {
        let base = 2 * usize::from(range) + 1;
        let mut bands = vec![Vec::new(); CLASSES * base];
        for digits in 0..base.pow(4) {
            let half = [3, 2, 1, 0].map(|place| (digits / base.pow(place) % base) as u8);
            // A difference lifts every column beyond it: 4 of them for the first, 1 for the last.
            let lifts = half.iter().zip([4, 3, 2, 1]).map(|(&digit, columns)| (digit as i8 - range as i8) * columns);
            let share = lifts.sum::<i8>().rem_euclid(CLASSES as i8) as usize;
            bands[share * base + usize::from(half[0])].push(half);
        }

        let mut places = vec![Place::default(); base.pow(4)];
        let mut firsts = Vec::new();
        let mut number = 0;
        for (band, halves) in bands.iter().enumerate() {
            firsts.push(number.into());
            for half in halves {
                places[as_number(half, base)] = Place { number, band: band as u8, share: (band / base) as u8 };
                number += 1;
            }
        }
        let side = bands.iter().map(Vec::len).max().unwrap_or(0).next_multiple_of(TILE);
        Self { range, base, bands, firsts, places, side }
    }

    pub fn table_size(&self) -> usize {
        triangle(self.places.len() as u32) as usize
    }

    #[inline]
    pub fn place(&self, half: &[u8]) -> Place {
        self.places[as_number(half, self.base)]
    }

    /// Those of a surface's left and right halves.
    #[inline]
    pub fn places(&self, surface: Surface) -> [Place; 2] {
        [self.place(&surface.mirrored(self.range).0[4..]), self.place(&surface.0[4..])]
    }

    /// How many halves come before this one in its band.
    pub fn within_band(&self, place: Place) -> usize {
        usize::from(place.number) - self.firsts[usize::from(place.band)]
    }

    /// A surface's block, and where it lies in that block's square.
    pub fn locate(&self, surface: Surface) -> (Block, usize) {
        let [left, right] = self.places(surface);
        let block = Block { left: left.band.into(), right: right.band.into() };
        (block, self.within_band(left) * self.side + self.within_band(right))
    }

    pub fn surface(&self, block: Block, row: usize, column: usize) -> Surface {
        let (left, right) = (self.bands[block.left][row], self.bands[block.right][column]);
        Surface(std::array::from_fn(|i| if i < 4 { 2 * self.range - left[3 - i] } else { right[i - 4] }))
    }

    /// How many blocks a class has.
    pub fn slots(&self) -> usize {
        self.bands.len() * self.base
    }

    /// A block's number among those of its class.
    pub fn slot(&self, block: Block) -> usize {
        block.left * self.base + block.right % self.base
    }

    pub fn blocks(&self, class: usize) -> impl Iterator<Item = Block> + use<> {
        let base = self.base;
        (0..self.bands.len()).flat_map(move |left| {
            let share = (class + CLASSES - left / base) % CLASSES;
            (0..base).map(move |digit| Block { left, right: share * base + digit })
        })
    }

    /// The blocks of a class up to the diagonal. The others are their mirror images.
    pub fn kept_blocks(&self, class: usize) -> impl Iterator<Item = Block> + use<> {
        self.blocks(class).filter(|block| block.right <= block.left)
    }

    pub fn kept_rows(&self, class: usize) -> impl Iterator<Item = Row> {
        self.kept_blocks(class).flat_map(move |block| {
            (0..self.bands[block.left].len()).map(move |number| {
                let len = if block.is_diagonal() { number + 1 } else { self.bands[block.right].len() };
                Row { block, number, first_cell: number * self.side, len }
            })
        })
    }

    /// Where a row starts in a table.
    pub fn first_index(&self, row: Row) -> usize {
        triangle((self.firsts[row.block.left] + row.number) as u32) as usize + self.firsts[row.block.right]
    }
}

#[inline]
fn as_number(digits: &[u8], base: usize) -> usize {
    digits.iter().fold(0, |number, &digit| number * base + usize::from(digit))
}
