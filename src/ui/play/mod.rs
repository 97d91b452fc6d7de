//! The play view: a person's board, perhaps an opponent's, and the choices around them.

mod agent;
mod banner;
mod figures;
mod history;
mod keys;
mod practice;
mod sidebar;
mod view;

pub(super) use view::PlayView;
