//! Live games side by side, as the arena and the play view both show them.

mod animation;
mod clock;
mod controller;
mod countdown;
mod figures;
mod history;
mod model;
mod points;
mod requests;
mod seat;
mod sound;

pub(crate) use controller::{FallingPiece, Gravity};
pub(crate) use figures::{Figures, KeyCounts};
pub(crate) use history::{Reading, Sample};
pub(crate) use model::Stage;
pub(crate) use points::Source;
pub(crate) use seat::{Counts, Seat, SeatId};
pub(crate) use sound::Sound;
