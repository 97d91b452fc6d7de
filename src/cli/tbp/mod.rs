//! Outside bots, which speak the Tetris Bot Protocol over their standard input and output.

mod bot;
mod options;
mod process;
mod process_group;
mod suggestion;

pub(super) use bot::OutsideBot;
pub(super) use options::BotOptions;
pub(super) use process_group::kill_all_bots;
