//! The settings view: appearance, and what the visitor owns.

mod agents;
mod tables;
mod view;

pub(super) use view::SettingsView;
