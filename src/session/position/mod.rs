//! The position view: one board to edit, and each agent's ranking of the moves on it.

mod action;
mod model;
mod opinion;
mod study;

pub use action::PositionAction;
pub use model::PositionView;
pub use opinion::{Opinion, describe_move};
