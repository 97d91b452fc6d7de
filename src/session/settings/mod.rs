//! The visitor's preferences and kept things. The settings view shows most of them, but any view may change them.

mod action;
mod model;

pub(crate) use action::SettingsAction;
pub(crate) use model::SettingsView;
