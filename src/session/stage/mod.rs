//! Live games side by side, as the arena and the play view both show them.

mod animation;
mod clock;
mod controller;
mod figures;
mod gesture;
mod model;
mod mover;
mod points;
mod requests;
mod seat;
mod sound;
mod timeline;

pub use controller::{FallingPiece, Gravity};
pub use figures::{Figures, KeyCounts};
pub use gesture::{Touch, TouchPhase};
pub use model::{Stage, Status};
pub use mover::Mover;
pub use points::PointSource;
pub use seat::{Counts, Seat, SeatId};
pub use sound::Sound;
pub use timeline::{Snapshot, Statistic};
