//! The lab view: a form that becomes an experiment, and what that finds.

mod action;
mod class_list;
mod experiment;
mod form;
mod kind;
mod model;
mod run;
mod saved;

pub use action::LabAction;
pub use class_list::ClassList;
pub use form::Form;
pub use kind::{FormField, Kind, Topic};
pub use model::LabView;
pub use run::Run;
pub use saved::{RunStatus, SavedRun};
