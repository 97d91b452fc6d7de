//! The visitor's preferences. The settings view shows most of them, but any view may change them.

mod action;
mod model;

pub use action::SettingsAction;
pub use model::SettingsView;
