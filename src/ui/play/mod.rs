//! The play view: a person's board, perhaps an opponent's, and the choices around them.

mod agent;
mod banner;
mod controls;
mod figures;
mod history;
mod keys;
mod modes;
mod opponents;
mod practice;
mod sidebar;
mod twin;
mod view;

pub(super) use controls::ControlsCard;
pub(super) use view::PlayView;
