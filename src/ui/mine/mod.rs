//! Mine: the one list of all that the visitor has made.

mod row;
mod view;

pub(super) use view::MineView;
