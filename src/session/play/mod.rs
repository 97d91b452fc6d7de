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

pub(crate) use action::{Help, PlayAction};
pub(crate) use coach::Mistake;
pub(crate) use game::PersonsGame;
pub(crate) use model::PlayView;
pub(crate) use par::Par;
pub(crate) use result::{GameResult, garbage_received};
pub(crate) use retry::Retry;
pub(crate) use seats::{PERSON, RIVAL};
pub(crate) use trend::{Trend, history_items, past_games};
