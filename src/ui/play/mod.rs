//! The play view: a person's board, perhaps an opponent's, and the choices around them.

mod agent;
mod banner;
mod earlier_games;
mod figures;
mod handling;
mod history;
mod keys;
mod modes;
mod practice;
mod retry;
mod sidebar;
mod view;

pub(super) use handling::HandlingControls;
pub(super) use keys::KeyList;
pub(super) use view::PlayView;
