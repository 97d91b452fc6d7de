//! Live games side by side, as the arena and the play view both show them.

mod animation;
mod figures;
mod history;
mod model;
mod pilot;
mod points;
mod seat;

pub(crate) use figures::{Figures, KeyCounts};
pub(crate) use history::{Reading, Sample};
pub(crate) use model::{Sound, Stage};
pub(crate) use pilot::{FallingPiece, Gravity};
pub(crate) use points::Source;
pub(crate) use seat::{Counts, Seat, SeatId};
