//! Draws a scene. A cell is a whole number of device pixels, so edges are sharp at any zoom.

use web_sys::CanvasRenderingContext2d;

use crate::agents::{Mark, Tone};
use crate::engine::{Cell, Orientation, Piece, Placement, WIDTH};
use crate::legacy::session::scene::{Flash, Ghost, Scene, Sides};

/// In the order of [`Piece::ALL`].
pub(super) const COLOURS: [&str; 7] = ["#2cc5e0", "#5b7ff0", "#f5963a", "#edc83b", "#4cc472", "#b36ae8", "#ee5a68"];

/// For each piece, the dark rectangles of its pattern in eighths of a cell: left, bottom, width, height.
const PATTERNS: [&[[u8; 4]]; 7] = [
    &[[1, 3, 6, 2]],
    &[[3, 1, 2, 6]],
    &[[1, 1, 6, 1], [1, 6, 6, 1]],
    &[[2, 2, 4, 4]],
    &[[1, 1, 3, 3], [4, 4, 3, 3]],
    &[[1, 3, 6, 2], [3, 1, 2, 2], [3, 5, 2, 2]],
    &[[1, 5, 2, 2], [5, 5, 2, 2], [1, 1, 2, 2], [5, 1, 2, 2]],
];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub dark: bool,
    pub patterns: bool,
}

/// The size of a cell in device pixels, and where the board's lower left corner is.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub cell: f64,
    pub left: f64,
    pub floor: f64,
}

impl Layout {
    pub fn of(scene: &Scene, [width, height]: [f64; 2]) -> Self {
        let (columns, rows) = scene.size();
        let cell = (width / columns).min(height / rows).floor().max(1.0);
        Self {
            cell,
            left: ((width - cell * WIDTH as f64) / 2.0).round(),
            floor: ((height + cell * rows) / 2.0).round(),
        }
    }
}

struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    layout: Layout,
    style: Style,
}

pub(super) fn paint(context: &CanvasRenderingContext2d, scene: &Scene, style: Style, size: [u32; 2]) {
    let size = size.map(f64::from);
    context.clear_rect(0.0, 0.0, size[0], size[1]);
    let brush = Brush { context, layout: Layout::of(scene, size), style };
    brush.well(scene.rows.into());
    brush.field(scene);
    scene.ghosts.iter().for_each(|ghost| brush.ghost(ghost));
    brush.ghost_labels(&scene.ghosts);
    scene.active.into_iter().for_each(|active| brush.piece(active, (0.0, 0.0), 1.0));
    scene.flash.into_iter().for_each(|flash| brush.flash(flash));
    scene.marks.iter().for_each(|mark| brush.mark(mark));
    scene.sides.iter().for_each(|sides| brush.sides(sides, scene.rows.into()));
}

impl Brush<'_> {
    fn pick(&self, dark: &'static str, light: &'static str) -> &'static str {
        if self.style.dark { dark } else { light }
    }

    fn ink(&self, colour: &str, alpha: f64) {
        self.context.set_fill_style_str(colour);
        self.context.set_global_alpha(alpha);
    }

    /// The width of a fine line, in cells.
    fn hair(&self) -> f64 {
        (self.layout.cell / 20.0).round().max(1.0) / self.layout.cell
    }

    fn point(&self, x: f64, y: f64) -> (f64, f64) {
        ((self.layout.left + x * self.layout.cell).round(), (self.layout.floor - y * self.layout.cell).round())
    }

    fn rect(&self, x: f64, y: f64, width: f64, height: f64) {
        let ((left, bottom), (right, top)) = (self.point(x, y), self.point(x + width, y + height));
        self.context.fill_rect(left, top, right - left, bottom - top);
    }

    fn frame(&self, x: f64, y: f64, width: f64, height: f64, line: f64) {
        self.rect(x, y, width, line);
        self.rect(x, y + height - line, width, line);
        self.rect(x, y + line, line, height - 2.0 * line);
        self.rect(x + width - line, y + line, line, height - 2.0 * line);
    }

    fn text(&self, text: &str, x: f64, y: f64, size: f64) {
        let (x, y) = self.point(x, y);
        self.context.set_font(&format!("600 {}px Inter, system-ui, sans-serif", (size * self.layout.cell) as u32));
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        self.context.fill_text(text, x, y).ok();
    }

    fn well(&self, rows: f64) {
        self.ink(self.pick("#0b0e17", "#eef1f7"), 1.0);
        self.rect(0.0, 0.0, 10.0, rows);
        self.ink(self.pick("#171c2b", "#e0e4ee"), 1.0);
        (1..WIDTH).for_each(|x| self.rect(x as f64 - self.hair(), 0.0, self.hair(), rows));
        (1..rows as u8).for_each(|y| self.rect(0.0, f64::from(y), 10.0, self.hair()));
    }

    /// Cells of one kind, each given by its lower left corner.
    fn blocks(&self, kind: Cell, corners: &[(f64, f64)], size: f64, alpha: f64) {
        let (hair, piece) = (self.hair(), if let Cell::Piece(piece) = kind { Some(piece) } else { None });
        self.ink(piece.map_or(self.pick("#69738c", "#8f99b0"), |piece| COLOURS[piece as usize]), alpha);
        corners.iter().for_each(|&(x, y)| self.rect(x, y + hair, size - hair, size - hair));
        self.ink("#fff", 0.22 * alpha);
        corners.iter().for_each(|&(x, y)| self.rect(x, y + size - 2.0 * hair, size - hair, 2.0 * hair));
        self.ink("#000", 0.55 * alpha);
        let eighth = (size - hair) / 8.0;
        for part in piece.filter(|_| self.style.patterns).map_or(&[][..], |piece| PATTERNS[piece as usize]) {
            let [left, bottom, width, height] = part.map(|eighths| f64::from(eighths) * eighth);
            corners.iter().for_each(|&(x, y)| self.rect(x + left, y + hair + bottom, width, height));
        }
    }

    fn field(&self, scene: &Scene) {
        let rows = &scene.field.rows[..usize::from(scene.rows + scene.sky)];
        for kind in Piece::ALL.map(Cell::Piece).into_iter().chain([Cell::Garbage]) {
            let cells = (0..rows.len() * WIDTH).filter(|at| rows[at / WIDTH][at % WIDTH] == kind);
            let corners: Vec<(f64, f64)> = cells.map(|at| ((at % WIDTH) as f64, (at / WIDTH) as f64)).collect();
            self.blocks(kind, &corners, 1.0, if scene.dimmed { 0.45 } else { 1.0 });
        }
    }

    fn piece(&self, placement: Placement, (x, y): (f64, f64), size: f64) {
        let corners = placement.cells().map(|(dx, dy)| (x + f64::from(dx) * size, y + f64::from(dy) * size));
        self.blocks(Cell::Piece(placement.piece), &corners, size, 1.0);
    }

    fn ghost(&self, ghost: &Ghost) {
        let (hair, colour, cells) = (self.hair(), COLOURS[ghost.placement.piece as usize], ghost.placement.cells());
        self.ink(colour, if ghost.strong { 0.6 } else { 0.16 });
        cells.iter().for_each(|&(x, y)| self.rect(x.into(), y.into(), 1.0, 1.0));
        // The outline of the whole piece, so that ghosts that overlap stay apart.
        self.ink(if ghost.strong { self.pick("#fff", "#1a2033") } else { colour }, 0.9);
        let line = hair * if ghost.strong { 2.0 } else { 1.0 };
        for (x, y) in cells {
            for (dx, dy) in
                [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter(|(dx, dy)| !cells.contains(&(x + dx, y + dy)))
            {
                let edge = |at: i8, side: i8| {
                    (f64::from(at) + if side > 0 { 1.0 - line } else { 0.0 }, if side == 0 { 1.0 } else { line })
                };
                let ((left, width), (bottom, height)) = (edge(x, dx), edge(y, dy));
                self.rect(left, bottom, width, height);
            }
        }
    }

    /// Writes each label in a cell of its own, and where it can in one that no other ghost covers.
    fn ghost_labels(&self, ghosts: &[Ghost]) {
        let mut taken = Vec::new();
        for ghost in ghosts.iter().rev().filter(|ghost| !ghost.label.is_empty()) {
            let covering =
                |cell: &(i8, i8)| ghosts.iter().filter(|other| other.placement.cells().contains(cell)).count();
            let Some((x, y)) =
                ghost.placement.cells().into_iter().filter(|cell| !taken.contains(cell)).min_by_key(covering)
            else {
                continue;
            };
            taken.push((x, y));
            self.ink(self.pick("#fff", "#1a2033"), if ghost.strong { 1.0 } else { 0.75 });
            self.text(&ghost.label, f64::from(x) + 0.5, f64::from(y) + 0.47, 0.75);
        }
    }

    fn flash(&self, Flash { placement, rows, strength }: Flash) {
        if rows == 0 {
            self.ink("#fff", 0.4 * strength);
            return placement.cells().into_iter().for_each(|(x, y)| self.rect(x.into(), y.into(), 1.0, 1.0));
        }
        self.ink(self.pick("#fff", "#4b5bd6"), 0.6 * strength);
        (0..40_u8)
            .filter(|y| rows >> y & 1 == 1)
            .for_each(|y| self.rect(0.0, f64::from(y) + (1.0 - strength) / 2.0, 10.0, strength));
    }

    fn tone(&self, tone: Tone) -> &'static str {
        match tone {
            Tone::Plain => self.pick("#f2f4fa", "#1a2033"),
            Tone::Good => self.pick("#5fe0a0", "#0f8a52"),
            Tone::Warning => self.pick("#ffc24b", "#c27a00"),
            Tone::Bad => self.pick("#ff6b7a", "#d0233a"),
            Tone::Muted => "#7c86a0",
        }
    }

    fn mark(&self, mark: &Mark) {
        match mark {
            &Mark::Area { left, bottom, width, height, tone } => {
                let [left, bottom, width, height] = [left, bottom, width, height].map(f64::from);
                self.ink(self.tone(tone), 0.22);
                self.rect(left, bottom, width, height);
                self.ink(self.tone(tone), 1.0);
                self.frame(left, bottom, width, height, self.hair() * if tone == Tone::Muted { 1.0 } else { 2.0 });
            }
            Mark::Label { x, y, text, tone } => {
                self.ink(self.tone(*tone), 1.0);
                self.text(text, (*x).into(), (*y).into(), 0.62);
            }
            Mark::Contour(heights) => {
                let half = 1.5 * self.hair();
                self.ink(self.tone(Tone::Plain), 1.0);
                for (x, &height) in heights.iter().enumerate() {
                    let (left, next) = (x as f64, heights.get(x + 1).copied().unwrap_or(height));
                    self.rect(left, f64::from(height) - half, 1.0, 2.0 * half);
                    self.rect(
                        left + 1.0 - half,
                        f64::from(height.min(next)) - half,
                        2.0 * half,
                        f64::from(height.abs_diff(next)) + 2.0 * half,
                    );
                }
            }
        }
    }

    fn sides(&self, sides: &Sides, rows: f64) {
        let (left, right) = (-Scene::SIDE / 2.0, 10.0 + Scene::SIDE / 2.0);
        let size = ((rows - 1.0) / (3.0 * sides.queue.len().max(1) as f64)).min(0.8);
        let small = |piece: Piece, centre: f64, slot: usize| {
            let placement = Placement::at_corner(piece, Orientation::North, 0, 0);
            let (width, height) = (placement.shape().width as f64 * size, f64::from(placement.shape().height) * size);
            self.piece(
                placement,
                (centre - width / 2.0, rows - 1.0 - (3.0 * slot as f64 + 1.4) * size - height / 2.0),
                size,
            );
        };
        sides.hold.flatten().into_iter().for_each(|piece| small(piece, left, 0));
        sides.queue.iter().enumerate().for_each(|(slot, &piece)| small(piece, right, slot));
        self.ink(self.pick("#9aa3ba", "#5a6379"), 1.0);
        self.text(if sides.hold.is_some() { "HOLD" } else { "" }, left, rows - 0.45, 0.58);
        self.text(if sides.queue.is_empty() { "" } else { "NEXT" }, right, rows - 0.45, 0.58);
        self.ink(self.tone(Tone::Bad), 1.0);
        self.rect(10.1, 0.0, 0.3, f64::from(sides.pending).min(rows));
    }
}
