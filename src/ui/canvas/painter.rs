//! Draws a scene. All lengths here are in cells, with y up.

use std::cell::Cell;

use web_sys::CanvasRenderingContext2d;

use super::layout::{Layout, SideColumns};
use super::palette::{Palette, Style, piece_colour, piece_pattern};
use crate::agents::{Mark, Tone};
use crate::engine::{self, Orientation, Piece, Placement, ROWS, WIDTH};
use crate::session::scene::{Flash, Ghost, Scene, Sides};

const COLUMNS: f64 = WIDTH as f64;

/// A rectangle of cells.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    bottom: f64,
    right: f64,
    top: f64,
}

impl Area {
    const EVERYWHERE: Self = Self { left: f64::MIN, bottom: f64::MIN, right: f64::MAX, top: f64::MAX };

    /// The smallest that holds these cells.
    fn around(cells: &[(i8, i8)]) -> Option<Self> {
        let (xs, ys) = (cells.iter().map(|&(x, _)| x), cells.iter().map(|&(_, y)| y));
        Some(Self {
            left: xs.clone().min()?.into(),
            bottom: ys.clone().min()?.into(),
            right: f64::from(xs.max()?) + 1.0,
            top: f64::from(ys.max()?) + 1.0,
        })
    }

    fn meets(self, x: f64, y: f64, width: f64, height: f64) -> bool {
        x < self.right && x + width > self.left && y < self.top && y + height > self.bottom
    }
}

struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    layout: Layout,
    style: Style,
    palette: &'static Palette,
    /// What lies wholly outside it is left out.
    area: Area,
    /// A colour and its opacity. The context is told only when something is drawn in them.
    next_fill: Cell<Option<(&'static str, f64)>>,
}

/// Paints over what is there, in an area of so many pixels from the context's origin.
pub(in crate::ui) fn paint(context: &CanvasRenderingContext2d, scene: &Scene, style: Style, width: f64, height: f64) {
    Painter::new(context, Layout::of(scene, width, height), style, Area::EVERYWHERE).scene(scene);
}

/// Paints a scene over one that differs from it only in its falling piece and its flash, which were `before`. Neither
/// is drawn outside its own cells, so clearing those and painting every layer there gives the same pixels as [`paint`].
pub(super) fn paint_motion(
    context: &CanvasRenderingContext2d,
    scene: &Scene,
    before: (Option<Placement>, Option<Flash>),
    style: Style,
    layout: Layout,
) {
    let (active, flash) = before;
    let mut changes: Vec<Vec<(i8, i8)>> = Vec::new();
    if active != scene.active {
        changes.push(active.into_iter().chain(scene.active).flat_map(Placement::cells).collect());
    }
    if flash != scene.flash {
        changes.push(flash.into_iter().chain(scene.flash).flat_map(flashing_cells).collect());
    }
    for area in changes.iter().filter_map(|cells| Area::around(cells)) {
        let painter = Painter::new(context, layout, style, area);
        let ((left, top), (right, bottom)) =
            (painter.pixel(area.left, area.top), painter.pixel(area.right, area.bottom));
        context.save();
        context.begin_path();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        context.clear_rect(left, top, right - left, bottom - top);
        painter.scene(scene);
        context.restore();
    }
}

fn flashing_cells(flash: Flash) -> Vec<(i8, i8)> {
    if flash.rows == 0 {
        return flash.placement.cells().into();
    }
    let rows = (0..ROWS as i8).filter(|y| flash.rows >> y & 1 == 1);
    rows.flat_map(|y| (0..WIDTH as i8).map(move |x| (x, y))).collect()
}

/// Plain shapes.
impl<'a> Painter<'a> {
    fn new(context: &'a CanvasRenderingContext2d, layout: Layout, style: Style, area: Area) -> Self {
        Self { context, layout, style, palette: Palette::of(style), area, next_fill: Cell::new(None) }
    }

    fn set_fill(&self, colour: &'static str, alpha: f64) {
        self.next_fill.set(Some((colour, alpha)));
    }

    fn apply_fill(&self) {
        if let Some((colour, alpha)) = self.next_fill.take() {
            self.context.set_fill_style_str(colour);
            self.context.set_global_alpha(alpha);
        }
    }

    /// The width of a fine line.
    fn hairline(&self) -> f64 {
        (self.layout.cell / 20.0).round().max(1.0) / self.layout.cell
    }

    fn pixel(&self, x: f64, y: f64) -> (f64, f64) {
        ((self.layout.left + x * self.layout.cell).round(), (self.layout.floor - y * self.layout.cell).round())
    }

    fn rect(&self, x: f64, y: f64, width: f64, height: f64) {
        if !self.area.meets(x, y, width, height) {
            return;
        }
        self.apply_fill();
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
        // No letter is wider than the size of its font.
        let width = size * text.len() as f64;
        if !self.area.meets(x - width / 2.0, y - size, width, 2.0 * size) {
            return;
        }
        self.apply_fill();
        let (x, y) = self.pixel(x, y);
        self.context.set_font(&format!("600 {}px Figtree, system-ui, sans-serif", (size * self.layout.cell) as u32));
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        self.context.fill_text(text, x, y).ok();
    }
}

/// The parts of a scene.
impl Painter<'_> {
    fn scene(&self, scene: &Scene) {
        self.well(scene.rows);
        self.field(scene);
        for ghost in &scene.ghosts {
            self.ghost(ghost);
        }
        self.ghost_labels(&scene.ghosts);
        if let Some(active) = scene.active {
            self.piece(active, 0.0, 0.0, 1.0);
        }
        if let Some(flash) = scene.flash {
            self.flash(flash);
        }
        for mark in &scene.marks {
            self.mark(mark);
        }
        if let Some(sides) = &scene.sides {
            self.garbage_meter(sides.pending, scene.rows.into());
            self.hold_and_queue(sides, scene.rows.into());
        }
        self.context.set_global_alpha(1.0);
    }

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
            let kind = piece.map_or(engine::Cell::Garbage, engine::Cell::Piece);
            let mut corners = Vec::new();
            for (y, row) in scene.field.rows.iter().take(usize::from(scene.rows + scene.sky)).enumerate() {
                if self.area.meets(0.0, y as f64, COLUMNS, 1.0) {
                    corners.extend((0..WIDTH).filter(|&x| row[x] == kind).map(|x| (x as f64, y as f64)));
                }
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
