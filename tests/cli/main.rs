//! The `stacklab` program, as a user runs it.

#[path = "../common/mod.rs"]
mod common;

mod bots;
mod class;
mod commands;
mod files;
mod formulas;
mod imitate;
mod networks;
mod strain;
