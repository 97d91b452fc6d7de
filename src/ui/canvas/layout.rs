//! Where a board lies on its canvas. A cell is a whole number of device pixels, so edges are sharp at any zoom.

use crate::engine::WIDTH;
use crate::session::scene::Scene;

/// The hold and the queue are left out, or squeezed to one side, if they would cost the cells more than this share.
const MIN_SHARE: f64 = 0.86;

/// Where the hold and the queue stand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SideColumns {
    /// The hold on the left and the queue on the right.
    Both,
    /// Both in a narrow column on the right.
    One,
    None,
}

impl SideColumns {
    /// The cells that it takes to the left and to the right of the board.
    pub fn margins(self) -> (f64, f64) {
        match self {
            Self::Both => (4.4, 4.4),
            Self::One => (0.0, 2.7),
            Self::None => (0.0, 0.0),
        }
    }
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Layout {
    /// The size of a cell, and where the board's lower left corner is.
    pub(super) cell: f64,
    pub(super) left: f64,
    pub(super) floor: f64,
    pub(super) sides: SideColumns,
}

impl Layout {
    pub fn of(scene: &Scene, width: f64, height: f64) -> Self {
        let rows = f64::from(scene.rows + scene.sky);
        let cell_with = |sides: SideColumns| {
            let (left, right) = sides.margins();
            (width / (WIDTH as f64 + left + right)).min(height / rows)
        };
        let fits = |sides| cell_with(sides) >= MIN_SHARE * cell_with(SideColumns::None);
        let sides = match &scene.sides {
            Some(_) if fits(SideColumns::Both) => SideColumns::Both,
            Some(sides) if sides.are_needed || fits(SideColumns::One) => SideColumns::One,
            _ => SideColumns::None,
        };
        let cell = cell_with(sides).floor().max(1.0);
        let (left, right) = sides.margins();
        Self {
            cell,
            left: ((width - cell * (WIDTH as f64 + right - left)) / 2.0).round(),
            floor: ((height + cell * rows) / 2.0).round(),
            sides,
        }
    }

    /// How many more pixels lie to the right of the well than to its left.
    pub(super) fn queue_room(&self) -> f64 {
        let (left, right) = self.sides.margins();
        (right - left) * self.cell
    }

    /// A pixel in cells from the board's lower left corner. It may lie outside the board.
    pub fn point_at(&self, x: f64, y: f64) -> (f64, f64) {
        ((x - self.left) / self.cell, (self.floor - y) / self.cell)
    }

    pub fn cell_at(&self, x: f64, y: f64) -> (i32, i32) {
        let (x, y) = self.point_at(x, y);
        (x.floor() as i32, y.floor() as i32)
    }
}
