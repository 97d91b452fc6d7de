//! The page's logic, with no browser in it. Time, storage and chance come in from outside, so plain tests reach it all.

// What views are made of.
pub(crate) mod agent_edit;
pub(crate) mod brush;
pub(crate) mod controls;
mod differences;
pub(crate) mod history;
pub(crate) mod notices;
pub(crate) mod scene;
pub(crate) mod setups;
pub(crate) mod stage;
pub(crate) mod wording;
pub(crate) mod workers;

// What the visitor has made.
pub(crate) mod storage;

// How a view reaches it.
pub(crate) mod context;

pub(crate) mod authoring;

// The views in which things are made. None of them knows another.
pub(crate) mod arena;
pub(crate) mod lab;
pub(crate) mod learn;
pub(crate) mod play;
pub(crate) mod position;
pub(crate) mod replay;

// Files and earlier releases, which hold things of every view.
pub(crate) mod transfer;

// The views of all that is kept.
pub(crate) mod mine;
pub(crate) mod settings;

pub(crate) mod app;

#[cfg(test)]
mod tests;
