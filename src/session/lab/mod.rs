//! The lab view: a form that becomes an experiment, and what that finds.

mod action;
mod class_list;
mod experiment;
mod form;
mod kind;
mod model;
mod run;
mod saved;

pub(crate) use action::LabAction;
pub(crate) use class_list::ClassList;
pub(crate) use form::Form;
pub(crate) use kind::{FormField, Kind, Topic};
pub(crate) use model::LabView;
pub(crate) use run::Run;
pub(crate) use saved::{RunStatus, SavedRun};
