//! The play view: a person's game, alone or against an agent.

mod action;
mod coach;
mod game;
mod model;
mod par;
mod practice;
mod result;
mod retry;
mod seats;
mod trend;
mod twin;

pub use action::{Help, PlayAction};
pub use coach::Mistake;
pub use game::PersonsGame;
pub use model::PlayView;
pub use par::Par;
pub use result::{GameResult, garbage_received};
pub use retry::Retry;
pub use seats::{PERSON, RIVAL};
pub use trend::{Trend, history_items, past_games};
pub use twin::kept_twin;
