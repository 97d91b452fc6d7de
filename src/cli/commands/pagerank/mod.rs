//! The commands that belong to the PageRank agent.

pub(super) mod ranks;
pub(super) mod stack;
