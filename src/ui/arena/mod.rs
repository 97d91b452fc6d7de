//! The arena, as a broadcast of a match that the visitor can reach into.

mod bar;
mod chart;
mod details;
mod forecast;
mod formula_panel;
mod ladder;
mod learning;
mod picture;
mod seat_card;
mod seat_panel;
mod setup_panel;
mod standings;
mod toolbar;
mod view;

pub(super) use picture::save_picture;
pub(super) use view::ArenaView;
