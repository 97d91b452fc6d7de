//! The whole session: the views, the workers that serve them, and the visitor's storage.

mod action;
mod input;
mod model;
mod navigation;
mod page;
mod startup;
mod update;

pub use action::{Action, Button, Event};
pub use input::{Modifiers, shortcut_direction};
pub use model::App;
pub use page::Page;
