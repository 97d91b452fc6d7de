//! Live games side by side, as the arena and the play view both show them.

mod animation;
mod clock;
mod controller;
mod figures;
mod model;
mod mover;
mod points;
mod requests;
mod seat;
mod sound;
mod timeline;

pub(crate) use controller::{FallingPiece, Gravity};
pub(crate) use figures::{Figures, KeyCounts};
pub(crate) use model::Stage;
pub(crate) use mover::Mover;
pub(crate) use points::PointSource;
pub(crate) use seat::{Counts, Seat, SeatId};
pub(crate) use sound::Sound;
pub(crate) use timeline::{Snapshot, Statistic};
