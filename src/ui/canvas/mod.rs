//! Boards on canvases. Nothing here knows a rule of the game: it draws a scene.

mod board;
mod layout;
mod painter;
mod palette;

pub(super) use board::BoardCanvas;
pub(super) use layout::Layout;
pub(super) use painter::paint;
pub(super) use palette::{Style, piece_colour};
