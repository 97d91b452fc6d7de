//! The settings view: appearance, and what the visitor owns.

mod view;

pub(super) use view::SettingsView;
