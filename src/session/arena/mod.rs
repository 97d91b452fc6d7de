//! The arena: agents side by side on the same pieces.

mod action;
mod commentary;
mod edits;
mod forecast;
mod ladder;
mod lineup;
mod model;
mod round;
mod routes;
mod saved;
mod scoreboard;
mod standings;
mod state;
mod table_pictures;
mod tables;

pub(crate) use action::ArenaAction;
pub(crate) use commentary::{headline, reason};
pub(crate) use forecast::SliderForecast;
pub(crate) use ladder::{Pass, has_passed, next_challenge};
pub(crate) use lineup::{Badge, GUEST, LineupEntry};
pub(crate) use model::ArenaView;
pub(crate) use saved::SavedArena;
pub(crate) use standings::{Standing, Standings};
pub(crate) use state::{Arena, Assignment};
pub(crate) use table_pictures::table_picture_label;
