//! The colours of a board, in the dark theme and the light. Those of the page around it are in `www/base.css`.

use crate::agents::Tone;
use crate::engine::Piece;

/// How the visitor wants boards drawn. The root of the page provides it as a context.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) struct Style {
    pub is_dark: bool,
    pub has_patterns: bool,
    pub has_motion: bool,
}

pub(super) struct Palette {
    pub well: &'static str,
    pub grid: &'static str,
    pub garbage: &'static str,
    pub text: &'static str,
    pub faint_text: &'static str,
    pub flash: &'static str,
    good: &'static str,
    warning: &'static str,
    bad: &'static str,
}

const DARK: Palette = Palette {
    well: "#090b12",
    grid: "#141925",
    garbage: "#69738c",
    text: "#f3f4f8",
    faint_text: "#9aa3b8",
    flash: "#ffffff",
    good: "#5fe0a0",
    warning: "#ffc24b",
    bad: "#ff6b7a",
};

const LIGHT: Palette = Palette {
    well: "#f1eee7",
    grid: "#e5e1d7",
    garbage: "#99968e",
    text: "#1c1d24",
    faint_text: "#62636e",
    flash: "#4b5bd6",
    good: "#0f8a52",
    warning: "#b36f00",
    bad: "#d0233a",
};

impl Palette {
    pub fn of(style: Style) -> &'static Self {
        if style.is_dark { &DARK } else { &LIGHT }
    }

    pub fn tone(&self, tone: Tone) -> &'static str {
        match tone {
            Tone::Plain => self.text,
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Bad => self.bad,
            Tone::Muted => "#7c86a0",
        }
    }
}

pub(in crate::ui) fn piece_colour(piece: Piece) -> &'static str {
    match piece {
        Piece::I => "#2cc5e0",
        Piece::J => "#5b7ff0",
        Piece::L => "#f5963a",
        Piece::O => "#edc83b",
        Piece::S => "#4cc472",
        Piece::T => "#b36ae8",
        Piece::Z => "#ee5a68",
    }
}

/// The dark rectangles that tell a piece without its colour, in eighths of a cell: left, bottom, width, height.
pub(super) fn piece_pattern(piece: Piece) -> &'static [[u8; 4]] {
    match piece {
        Piece::I => &[[1, 3, 6, 2]],
        Piece::J => &[[3, 1, 2, 6]],
        Piece::L => &[[1, 1, 6, 1], [1, 6, 6, 1]],
        Piece::O => &[[2, 2, 4, 4]],
        Piece::S => &[[1, 1, 3, 3], [4, 4, 3, 3]],
        Piece::T => &[[1, 3, 6, 2], [3, 1, 2, 2], [3, 5, 2, 2]],
        Piece::Z => &[[1, 5, 2, 2], [5, 5, 2, 2], [1, 1, 2, 2], [5, 1, 2, 2]],
    }
}
