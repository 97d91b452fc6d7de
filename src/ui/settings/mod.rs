//! The settings view: appearance, keys and backups.

mod view;

pub(super) use view::SettingsView;
