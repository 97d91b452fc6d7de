//! The lab view: a form that becomes an experiment, and what that finds.

mod action;
mod form;
mod job;
mod kept;
mod kind;
mod model;
mod run;

pub(crate) use action::LabAction;
pub(crate) use form::Form;
pub(crate) use kind::{FormField, Kind};
pub(crate) use model::{LabView, describe_run};
pub(crate) use run::Run;
