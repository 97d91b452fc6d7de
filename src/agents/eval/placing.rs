//! Puts a piece into each lane: either all of its straight drops, or moves from a list.

use super::lanes::Lanes;
use crate::engine::{Code, Orientation, Piece, Placement, WIDTH};

/// The piece in each lane.
pub(super) struct Placed<L> {
    pub cells: [L; WIDTH],
    /// Its lowest row plus its highest, which is twice its middle.
    pub twice_middle: L,
}

/// Room for 34 drops in whole vectors of any width.
const LANES: usize = 64;

/// What is known of a piece before there is a board. The arrays of [`LANES`] have an entry for each straight drop.
#[repr(align(64))]
pub(super) struct PieceLanes {
    /// The piece's cells in each column when its lowest row is row 0.
    cells: [[u16; LANES]; WIDTH],
    /// How far the piece's underside is above its lowest row; more than any height where it has no cell.
    underside: [[u16; LANES]; WIDTH],
    /// The piece's height less one.
    span: [u16; LANES],
    on_floor: [Placement; LANES],
    pub drops: usize,

    /// The cells of each column of each orientation, `stride` entries an orientation. The last of those is empty.
    shape_columns: [u8; 16],
    stride: usize,
    span_by_orientation: [u8; 16],
}

static LAYOUTS: [PieceLanes; 7] = {
    let mut layouts = [const { PieceLanes::new(Piece::I) }; 7];
    let mut index = 0;
    while index < layouts.len() {
        layouts[Piece::ALL[index] as usize] = PieceLanes::new(Piece::ALL[index]);
        index += 1;
    }
    layouts
};

impl PieceLanes {
    #[inline(always)]
    pub fn of(piece: Piece) -> &'static Self {
        &LAYOUTS[piece as usize]
    }

    const fn new(piece: Piece) -> Self {
        let mut layout = Self {
            cells: [[0; LANES]; WIDTH],
            underside: [[u16::MAX; LANES]; WIDTH],
            span: [0; LANES],
            on_floor: [Placement::at_corner(piece, Orientation::North, 0, 0); LANES],
            drops: 0,
            shape_columns: [0; 16],
            stride: 16 / piece.orientations().len(),
            span_by_orientation: [0; 16],
        };
        let mut turn = 0;
        while turn < piece.orientations().len() {
            let orientation = piece.orientations()[turn];
            let shape = piece.shape(orientation);
            layout.span_by_orientation[turn] = shape.height - 1;
            let mut column = 0;
            while column < shape.width {
                layout.shape_columns[turn * layout.stride + column] = shape.columns[column];
                column += 1;
            }
            let mut left = 0;
            while left + shape.width <= WIDTH {
                layout.add_drop(Placement::at_corner(piece, orientation, left as i8, 0));
                left += 1;
            }
            turn += 1;
        }
        layout
    }

    const fn add_drop(&mut self, on_floor: Placement) {
        let lane = self.drops;
        let shape = on_floor.shape();
        let mut column = 0;
        while column < shape.width {
            let x = on_floor.left() as usize + column;
            self.cells[x][lane] = shape.columns[column] as u16;
            self.underside[x][lane] = shape.underside(column) as u16;
            column += 1;
        }
        self.span[lane] = shape.height as u16 - 1;
        self.on_floor[lane] = on_floor;
        self.drops += 1;
    }

    /// Where one straight drop ends.
    #[inline(always)]
    pub fn drop(&self, index: usize, heights: &[u8; WIDTH]) -> Placement {
        let on_floor = self.on_floor[index];
        let mut bottom = 0;
        // Always four columns: a loop over just the piece's own would be mispredicted.
        let left = (on_floor.left() as usize).min(WIDTH - 4);
        for x in left..left + 4 {
            bottom = bottom.max(u16::from(heights[x]).saturating_sub(self.underside[x][index]));
        }
        on_floor.shifted(0, bottom as i8)
    }

    /// The straight drops from the `first` on, onto columns of these heights.
    #[inline(always)]
    pub fn place_drops<L: Lanes>(&self, first: usize, heights: &[L; WIDTH]) -> Placed<L> {
        let zero = heights[0].all(0);
        // The piece stops on the first column that its underside meets.
        let mut bottom = zero;
        for x in 0..WIDTH {
            bottom = bottom.greater(heights[x].excess(zero.load(&self.underside[x][first..])));
        }
        let lift = bottom.power_of_two();
        let mut cells = [zero; WIDTH];
        for x in 0..WIDTH {
            cells[x] = zero.load(&self.cells[x][first..]) * lift;
        }
        Placed { cells, twice_middle: bottom + bottom + zero.load(&self.span[first..]) }
    }

    /// The moves whose [`Code`] each lane holds.
    #[inline(always)]
    pub fn place_listed<L: Lanes>(&self, codes: L) -> Placed<L> {
        let orientation = codes.down(Code::ORIENTATION_SHIFT);
        let left = codes.down(Code::LEFT_SHIFT) & codes.all(Code::LEFT_MASK.into());
        let bottom = codes.down(Code::BOTTOM_SHIFT) & codes.all(Code::BOTTOM_MASK.into());
        let lift = bottom.power_of_two();
        let shape_start = orientation * codes.all(self.stride as u64);
        let mut cells = [codes; WIDTH];
        for x in 0..WIDTH {
            // Left of the piece the difference wraps round, so both sides come to the empty last entry.
            let column = (codes.all(x as u64) - left).at_most(self.stride as u64 - 1);
            cells[x] = (shape_start + column).look_up(self.shape_columns) * lift;
        }
        Placed { cells, twice_middle: bottom + bottom + orientation.look_up(self.span_by_orientation) }
    }
}
