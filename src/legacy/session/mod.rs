//! The page's logic, with no browser in it. Time, storage and chance come in from outside, so plain tests reach it all.

pub(crate) mod app;
pub(crate) mod arena;
pub(crate) mod clients;
pub(crate) mod controls;
pub(crate) mod editor;
pub(crate) mod lab;
pub(crate) mod library;
pub(crate) mod pilot;
pub(crate) mod play;
pub(crate) mod pool;
pub(crate) mod scene;
pub(crate) mod seat;
pub(crate) mod service;
pub(crate) mod settings;
pub(crate) mod stage;
pub(crate) mod tour;
pub(crate) mod vault;
pub(crate) mod viewer;

#[cfg(test)]
mod tests;
