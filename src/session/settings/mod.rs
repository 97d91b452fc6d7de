//! The visitor's preferences. The settings view shows most of them, but any view may change them.

mod action;
mod model;

pub(crate) use action::SettingsAction;
pub(crate) use model::SettingsView;
