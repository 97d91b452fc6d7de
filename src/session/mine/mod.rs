//! Mine: the one list of all that the visitor has made.

mod action;
mod model;

pub(crate) use action::MineAction;
pub(crate) use model::{GROUPS, MineView};
