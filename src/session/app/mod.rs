//! The whole session: the views, the workers that serve them, and the visitor's storage.

mod action;
mod input;
mod model;
mod navigation;
mod page;
mod startup;
mod update;

pub(crate) use action::{Action, Button, Event};
pub(crate) use input::{Modifiers, shortcut_direction};
pub(crate) use model::App;
pub(crate) use page::Page;
