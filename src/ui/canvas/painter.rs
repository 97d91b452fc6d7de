//! Draws a scene. All lengths here are in cells, with y up.

use web_sys::CanvasRenderingContext2d;

use super::layout::{Layout, SideColumns};
use super::palette::{Palette, Style, piece_colour, piece_pattern};
use crate::agents::{Mark, Tone};
use crate::engine::{Cell, Orientation, Piece, Placement, ROWS, WIDTH};
use crate::session::scene::{Flash, Ghost, Scene, Sides};

const COLUMNS: f64 = WIDTH as f64;

struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    layout: Layout,
    style: Style,
    palette: &'static Palette,
}

/// Paints over what is there, in an area of so many pixels from the context's origin.
pub(in crate::ui) fn paint(context: &CanvasRenderingContext2d, scene: &Scene, style: Style, width: f64, height: f64) {
    let painter = Painter { context, layout: Layout::of(scene, width, height), style, palette: Palette::of(style) };
    painter.well(scene.rows);
    painter.field(scene);
    for ghost in &scene.ghosts {
        painter.ghost(ghost);
    }
    painter.ghost_labels(&scene.ghosts);
    if let Some(active) = scene.active {
        painter.piece(active, 0.0, 0.0, 1.0);
    }
    if let Some(flash) = scene.flash {
        painter.flash(flash);
    }
    for mark in &scene.marks {
        painter.mark(mark);
    }
    if let Some(sides) = &scene.sides {
        painter.garbage_meter(sides.pending, scene.rows.into());
        painter.hold_and_queue(sides, scene.rows.into());
    }
    context.set_global_alpha(1.0);
}

/// Plain shapes.
impl Painter<'_> {
    fn set_fill(&self, colour: &str, alpha: f64) {
        self.context.set_fill_style_str(colour);
        self.context.set_global_alpha(alpha);
    }

    /// The width of a fine line.
    fn hairline(&self) -> f64 {
        (self.layout.cell / 20.0).round().max(1.0) / self.layout.cell
    }

    fn pixel(&self, x: f64, y: f64) -> (f64, f64) {
        ((self.layout.left + x * self.layout.cell).round(), (self.layout.floor - y * self.layout.cell).round())
    }

    fn rect(&self, x: f64, y: f64, width: f64, height: f64) {
        let (left, bottom) = self.pixel(x, y);
        let (right, top) = self.pixel(x + width, y + height);
        self.context.fill_rect(left, top, right - left, bottom - top);
    }

    fn cell(&self, (x, y): (i8, i8)) {
        self.rect(x.into(), y.into(), 1.0, 1.0);
    }

    fn frame(&self, x: f64, y: f64, width: f64, height: f64, line: f64) {
        self.rect(x, y, width, line);
        self.rect(x, y + height - line, width, line);
        self.rect(x, y + line, line, height - 2.0 * line);
        self.rect(x + width - line, y + line, line, height - 2.0 * line);
    }

    /// Text centred on a point.
    fn text(&self, text: &str, x: f64, y: f64, size: f64) {
        let (x, y) = self.pixel(x, y);
        self.context.set_font(&format!("600 {}px Figtree, system-ui, sans-serif", (size * self.layout.cell) as u32));
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        self.context.fill_text(text, x, y).ok();
    }
}

/// The parts of a scene.
impl Painter<'_> {
    fn well(&self, rows: u8) {
        self.set_fill(self.palette.well, 1.0);
        self.rect(0.0, 0.0, COLUMNS, rows.into());
        self.set_fill(self.palette.grid, 1.0);
        for x in 1..WIDTH {
            self.rect(x as f64 - self.hairline(), 0.0, self.hairline(), rows.into());
        }
        for y in 1..rows {
            self.rect(0.0, y.into(), COLUMNS, self.hairline());
        }
    }

    /// Cells of one piece, or of garbage, each given by its lower left corner. Changing the fill is slow, so all get
    /// one layer before any gets the next.
    fn blocks(&self, piece: Option<Piece>, corners: &[(f64, f64)], size: f64, alpha: f64) {
        let hairline = self.hairline();
        self.set_fill(piece.map_or(self.palette.garbage, piece_colour), alpha);
        for &(x, y) in corners {
            self.rect(x, y + hairline, size - hairline, size - hairline);
        }
        self.set_fill("#fff", 0.22 * alpha);
        for &(x, y) in corners {
            self.rect(x, y + size - 2.0 * hairline, size - hairline, 2.0 * hairline);
        }
        if self.style.has_patterns
            && let Some(piece) = piece
        {
            self.patterns(piece, corners, size, alpha);
        }
    }

    fn patterns(&self, piece: Piece, corners: &[(f64, f64)], size: f64, alpha: f64) {
        let hairline = self.hairline();
        self.set_fill("#000", 0.55 * alpha);
        for part in piece_pattern(piece) {
            let [left, bottom, width, height] = part.map(|eighths| f64::from(eighths) * (size - hairline) / 8.0);
            for &(x, y) in corners {
                self.rect(x + left, y + hairline + bottom, width, height);
            }
        }
    }

    fn field(&self, scene: &Scene) {
        let alpha = if scene.dimmed { 0.45 } else { 1.0 };
        for piece in Piece::ALL.map(Some).into_iter().chain([None]) {
            let kind = piece.map_or(Cell::Garbage, Cell::Piece);
            let mut corners = Vec::new();
            for (y, row) in scene.field.rows.iter().take(usize::from(scene.rows + scene.sky)).enumerate() {
                corners.extend((0..WIDTH).filter(|&x| row[x] == kind).map(|x| (x as f64, y as f64)));
            }
            if !corners.is_empty() {
                self.blocks(piece, &corners, 1.0, alpha);
            }
        }
    }

    /// A piece with cells of `size`, moved by `x` and `y`.
    fn piece(&self, placement: Placement, x: f64, y: f64, size: f64) {
        let corners = placement.cells().map(|(dx, dy)| (x + f64::from(dx) * size, y + f64::from(dy) * size));
        self.blocks(Some(placement.piece), &corners, size, 1.0);
    }

    fn ghost(&self, ghost: &Ghost) {
        let colour = piece_colour(ghost.placement.piece);
        let cells = ghost.placement.cells();
        self.set_fill(colour, if ghost.strong { 0.6 } else { 0.16 });
        for cell in cells {
            self.cell(cell);
        }
        // The outline of the whole piece, so that ghosts that overlap stay apart.
        self.set_fill(if ghost.strong { self.palette.text } else { colour }, 0.9);
        let line = if ghost.strong { 2.0 * self.hairline() } else { self.hairline() };
        for (x, y) in cells {
            let (left, bottom) = (f64::from(x), f64::from(y));
            let edges = [
                ((x - 1, y), [left, bottom, line, 1.0]),
                ((x + 1, y), [left + 1.0 - line, bottom, line, 1.0]),
                ((x, y - 1), [left, bottom, 1.0, line]),
                ((x, y + 1), [left, bottom + 1.0 - line, 1.0, line]),
            ];
            for (neighbour, [x, y, width, height]) in edges {
                if !cells.contains(&neighbour) {
                    self.rect(x, y, width, height);
                }
            }
        }
    }

    /// Writes each label in a cell of its own, and where it can in one that no other ghost covers.
    fn ghost_labels(&self, ghosts: &[Ghost]) {
        let covering = |cell: &(i8, i8)| ghosts.iter().filter(|ghost| ghost.placement.cells().contains(cell)).count();
        let mut taken = Vec::new();
        for ghost in ghosts.iter().rev().filter(|ghost| !ghost.label.is_empty()) {
            let free = ghost.placement.cells().into_iter().filter(|cell| !taken.contains(cell));
            let Some((x, y)) = free.min_by_key(covering) else { continue };
            taken.push((x, y));
            self.set_fill(self.palette.text, if ghost.strong { 1.0 } else { 0.75 });
            self.text(&ghost.label, f64::from(x) + 0.5, f64::from(y) + 0.47, 0.75);
        }
    }

    fn flash(&self, flash: Flash) {
        if flash.rows == 0 {
            self.set_fill("#fff", 0.4 * flash.strength);
            for cell in flash.placement.cells() {
                self.cell(cell);
            }
            return;
        }
        self.set_fill(self.palette.flash, 0.6 * flash.strength);
        for y in (0..ROWS).filter(|y| flash.rows >> y & 1 == 1) {
            self.rect(0.0, y as f64 + (1.0 - flash.strength) / 2.0, COLUMNS, flash.strength);
        }
    }

    fn mark(&self, mark: &Mark) {
        match mark {
            &Mark::Area { left, bottom, width, height, tone } => {
                let [left, bottom, width, height] = [left, bottom, width, height].map(f64::from);
                self.set_fill(self.palette.tone(tone), 0.22);
                self.rect(left, bottom, width, height);
                self.set_fill(self.palette.tone(tone), 1.0);
                let line = if tone == Tone::Muted { self.hairline() } else { 2.0 * self.hairline() };
                self.frame(left, bottom, width, height, line);
            }
            Mark::Label { x, y, width, text, tone } => {
                // A digit is about 0.6 as wide as the font's size.
                let size_that_fits = f64::from(*width) / (0.6 * text.chars().count() as f64);
                self.set_fill(self.palette.tone(*tone), 1.0);
                self.text(text, (*x).into(), (*y).into(), size_that_fits.min(0.62));
            }
            Mark::Contour(heights) => self.contour(heights),
        }
    }

    fn contour(&self, heights: &[u8]) {
        let half = 1.5 * self.hairline();
        self.set_fill(self.palette.text, 1.0);
        for (x, &height) in heights.iter().enumerate() {
            let next = heights.get(x + 1).copied().unwrap_or(height);
            let step = f64::from(height.abs_diff(next));
            self.rect(x as f64, f64::from(height) - half, 1.0, 2.0 * half);
            self.rect(x as f64 + 1.0 - half, f64::from(height.min(next)) - half, 2.0 * half, step + 2.0 * half);
        }
    }

    fn garbage_meter(&self, pending: u32, rows: f64) {
        self.set_fill(self.palette.tone(Tone::Bad), 1.0);
        self.rect(COLUMNS - 0.25, 0.0, 0.25, f64::from(pending).min(rows));
    }

    fn hold_and_queue(&self, sides: &Sides, rows: f64) {
        let (left, right) = self.layout.sides.margins();
        let queue_centre = COLUMNS + right / 2.0 + 0.1;
        let slots = sides.queue.len() as f64 + 1.0;
        match self.layout.sides {
            SideColumns::None => {}
            SideColumns::Both => {
                let size = (rows / (3.0 * slots)).min(0.8);
                self.hold(sides, -left / 2.0, rows, size);
                self.queue(sides, queue_centre, rows, size);
            }
            SideColumns::One => {
                let size = ((rows - 2.0) / (3.0 * slots)).min(0.55);
                self.queue(sides, queue_centre, rows, size);
                self.hold(sides, queue_centre, 1.0 + 3.0 * size, size);
            }
        }
    }

    fn hold(&self, sides: &Sides, centre: f64, top: f64, size: f64) {
        if sides.has_hold {
            self.column("HOLD", sides.held.as_slice(), centre, top, size);
        }
    }

    fn queue(&self, sides: &Sides, centre: f64, top: f64, size: f64) {
        if !sides.queue.is_empty() {
            self.column("NEXT", &sides.queue, centre, top, size);
        }
    }

    /// Small pieces under a heading, from `top` down.
    fn column(&self, heading: &str, pieces: &[Piece], centre: f64, top: f64, size: f64) {
        self.set_fill(self.palette.faint_text, 1.0);
        self.text(heading, centre, top - 0.45, size.clamp(0.5, 0.58));
        for (slot, &piece) in pieces.iter().enumerate() {
            let placement = Placement::at_corner(piece, Orientation::North, 0, 0);
            let width = placement.shape().width as f64 * size;
            let height = f64::from(placement.shape().height) * size;
            let middle = top - 1.0 - (3.0 * slot as f64 + 1.4) * size;
            self.piece(placement, centre - width / 2.0, middle - height / 2.0, size);
        }
    }
}
