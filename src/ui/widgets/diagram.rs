//! Small boards of any size, drawn in layers. Positions are in cells, with y running up from the floor.

use yew::prelude::*;

use crate::agents::{Mark, Tone};
use crate::engine::{Board, Orientation, Piece, Placement};
use crate::session::scene::stack;
use crate::session::wording::signed;
use crate::ui::canvas::piece_colour;

/// The side of a cell, in the picture's own units.
const CELL: f32 = 20.0;
/// A block is drawn this much smaller than its cell, and rounded out again by its stroke.
const INSET: f32 = 2.5;

pub(in crate::ui) struct Diagram {
    columns: usize,
    rows: u8,
    layers: Vec<Html>,
}

impl Diagram {
    pub fn new(columns: usize, rows: u8) -> Self {
        Self { columns, rows, layers: Vec::new() }
    }

    /// With a faint square in every cell.
    pub fn ruled(columns: usize, rows: u8) -> Self {
        let diagram = Self::new(columns, rows);
        let cells = diagram.cells();
        diagram.blocks("space", cells)
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    pub fn stack(self, board: &Board) -> Self {
        let filled = self.cells().into_iter().filter(|&(x, y)| board.is_filled(x, y)).collect();
        self.blocks("stack", filled)
    }

    /// A dot in each hole.
    pub fn holes(mut self, board: &Board) -> Self {
        for (x, y) in self.cells() {
            if !board.is_filled(x, y) && (y as u8) < board.height(x as usize) {
                let (cx, cy) = (self.x(f32::from(x) + 0.5), self.y(f32::from(y) + 0.5));
                self.layers.push(html! { <circle class="hole" cx={cx.to_string()} cy={cy.to_string()} r="3.5" /> });
            }
        }
        self
    }

    pub fn piece(mut self, placement: impl Into<Option<Placement>>) -> Self {
        if let Some(placement) = placement.into() {
            let style = format!("color:{}", piece_colour(placement.piece));
            self.layers.push(html! { <path class="blocks" {style} d={self.outline(placement.cells().into())} /> });
        }
        self
    }

    /// A board with a piece on it, before any line is cleared, and the holes that they leave.
    pub fn with_move(self, board: &Board, placement: impl Into<Option<Placement>>) -> Self {
        let placement = placement.into();
        let mut after = *board;
        if let Some(placement) = placement {
            after.place(placement);
        }
        self.stack(board).piece(placement).holes(&after)
    }

    pub fn area(mut self, class: &'static str, [left, bottom, width, height]: [f32; 4]) -> Self {
        let [x, y, width, height] =
            [self.x(left), self.y(bottom + height), width * CELL, height * CELL].map(|at| at.to_string());
        self.layers.push(html! { <rect class={classes!("area", class)} {x} {y} {width} {height} rx="3" /> });
        self
    }

    /// Text centred on a point.
    pub fn label(mut self, class: &'static str, x: f32, y: f32, text: String) -> Self {
        self.layers.push(html! { <text {class} x={self.x(x).to_string()} y={self.y(y).to_string()}>{ text }</text> });
        self
    }

    /// A line along the tops of the columns from `left` on.
    pub fn skyline(mut self, left: usize, heights: &[u8]) -> Self {
        let mut d = format!("M{} {}", self.x(left as f32), self.y(heights[0].into()));
        for &height in heights {
            d += &format!("V{}h{CELL}", self.y(height.into()));
        }
        self.layers.push(html! { <path class="skyline" {d} /> });
        self
    }

    /// The steps between the columns from `left` on, written along the top row.
    pub fn steps(mut self, left: usize, heights: &[u8]) -> Self {
        let y = f32::from(self.rows) - 0.5;
        for (x, pair) in (left + 1..).zip(heights.windows(2)) {
            self = self.label("step", x as f32, y, signed(i16::from(pair[1]) - i16::from(pair[0]), 0));
        }
        self
    }

    /// What an agent draws on its board.
    pub fn marks<'a>(mut self, marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        for mark in marks {
            self = match *mark {
                Mark::Area { left, bottom, width, height, tone } => {
                    self.area(tone_class(tone), [left, bottom, width, height])
                }
                Mark::Label { x, y, ref text, .. } => self.label("", x, y, text.clone()),
                Mark::Contour(ref heights) => self.skyline(0, heights),
            };
        }
        self
    }

    /// `description` is for a reader who cannot see it. It is empty where the text around it says the same.
    pub fn draw(self, description: &str) -> Html {
        let size = format!("0 0 {} {}", self.x(self.columns as f32), self.y(0.0));
        let is_described = !description.is_empty();
        html! {
            <svg
                class="diagram"
                viewBox={size}
                role={is_described.then_some("img")}
                aria-label={is_described.then(|| description.to_owned())}
                aria-hidden={(!is_described).then_some("true")}
            >
                { for self.layers }
            </svg>
        }
    }

    fn x(&self, x: f32) -> f32 {
        x * CELL
    }

    fn y(&self, y: f32) -> f32 {
        (f32::from(self.rows) - y) * CELL
    }

    fn cells(&self) -> Vec<(i8, i8)> {
        (0..self.columns as i8).flat_map(|x| (0..self.rows as i8).map(move |y| (x, y))).collect()
    }

    fn blocks(mut self, class: &'static str, cells: Vec<(i8, i8)>) -> Self {
        self.layers.push(html! { <path class={classes!("blocks", format!("of-{class}"))} d={self.outline(cells)} /> });
        self
    }

    fn outline(&self, cells: Vec<(i8, i8)>) -> String {
        let side = CELL - 2.0 * INSET;
        let square = |(x, y): (i8, i8)| {
            format!("M{} {}h{side}v{side}h-{side}z", self.x(x.into()) + INSET, self.y(f32::from(y) + 1.0) + INSET)
        };
        cells.into_iter().map(square).collect()
    }
}

fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "is-good",
        Tone::Warning => "is-warning",
        Tone::Bad => "is-bad",
        Tone::Plain | Tone::Muted => "is-plain",
    }
}

/// A surface on a floor one cell thick, so that a flat one can be seen, with any piece that rests on it.
pub(in crate::ui) fn thumbnail(heights: &[u8], rows: u8, piece: Option<Placement>) -> Html {
    let raised: Vec<u8> = heights.iter().map(|height| height + 1).collect();
    Diagram::new(heights.len(), rows).with_move(&stack(&raised), piece.map(|piece| piece.shifted(0, 1))).draw("")
}

pub(in crate::ui) fn piece_icon(piece: Piece) -> Html {
    let shape = piece.shape(Orientation::North);
    let icon = Diagram::new(shape.width, shape.height).piece(Placement::at_corner(piece, Orientation::North, 0, 0));
    html! { <span class="piece-icon" style={format!("--columns:{}", shape.width)}>{ icon.draw("") }</span> }
}
