//! The position view: one board to edit, and each agent's ranking of the moves on it.

mod action;
mod model;
mod opinion;
mod study;

pub(crate) use action::PositionAction;
pub(crate) use model::PositionView;
pub(crate) use opinion::{Opinion, describe_move};
