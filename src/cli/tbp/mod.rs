//! Outside bots, which speak the Tetris Bot Protocol over their standard input and output.

mod guest;
mod launch;
mod process;
mod process_group;
mod suggestion;

pub(super) use guest::Guest;
pub(super) use launch::Launch;
pub(super) use process_group::kill_all_bots;
