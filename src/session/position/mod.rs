//! The position view: one board to edit, and each agent's ranking of the moves on it.

mod action;
mod editor;
mod model;
mod opinion;
mod saved;
mod study;

pub(crate) use action::PositionAction;
pub(crate) use editor::Editor;
pub(crate) use model::PositionView;
pub(crate) use opinion::{Opinion, describe_move};
