//! The session in the browser: its storage, workers, clock, keys and address bar.

mod address_bar;
mod audio;
mod database;
mod gamepad;
mod keyboard;
mod platform;
mod session;
mod start;
mod workers;

pub(super) use session::{Session, use_actions, use_selector, use_session};
pub(super) use start::start;
