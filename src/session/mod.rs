//! The page's logic, with no browser in it. Time, storage and chance come in from outside, so plain tests reach it all.

// What views are made of.
pub(crate) mod agent_edit;
pub(crate) mod controls;
mod differences;
pub(crate) mod notices;
pub(crate) mod scene;
pub(crate) mod setups;
pub(crate) mod stage;
mod stroke;
pub(crate) mod wording;
pub(crate) mod workers;

// What the visitor owns, and how a view reaches it.
mod context;
pub(crate) mod storage;

// The views. None of them knows another.
pub(crate) mod arena;
pub(crate) mod lab;
pub(crate) mod learn;
pub(crate) mod play;
pub(crate) mod position;
pub(crate) mod replay;
pub(crate) mod settings;

pub(crate) mod app;

#[cfg(test)]
mod tests;
