//! Mine: the one list of all that the visitor has made.

mod action;
mod model;

pub use action::MineAction;
pub use model::{GROUPS, MineView};
