//! The position view: a board to edit, and each agent's opinion of it.

mod editor;
mod opinion;
mod view;

pub(super) use view::PositionView;
