//! The page's logic, with no browser in it. Time, storage and chance come in from outside, so plain tests reach it all.

// What views are made of.
pub mod agent_edit;
pub mod brush;
pub mod controls;
mod differences;
pub mod history;
pub mod notices;
pub mod scene;
pub mod setups;
pub mod stage;
pub mod wording;
pub mod workers;

// What the visitor has made.
pub mod storage;

// How a view reaches it.
pub mod context;

pub mod authoring;

// The views in which things are made. None of them knows another.
pub mod arena;
pub mod lab;
pub mod learn;
pub mod play;
pub mod position;
pub mod replay;

// Files and earlier releases, which hold things of every view.
pub mod transfer;

// The views of all that is kept.
pub mod mine;
pub mod settings;

pub mod app;

#[cfg(test)]
mod tests;
