//! The arena: agents side by side on the same pieces.

mod action;
mod commentary;
mod edits;
mod files;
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
mod working_copies;

pub use action::ArenaAction;
pub use commentary::{headline, reason};
pub use forecast::SliderForecast;
pub use ladder::{Pass, has_passed, next_challenge};
pub use lineup::{Badge, GUEST, LineupEntry};
pub use model::ArenaView;
pub use saved::SavedArena;
pub use standings::{Standing, Standings};
pub use state::{Arena, LessonTask};
pub use table_pictures::table_picture_label;
