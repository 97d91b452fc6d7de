//! The frame around the views: the root, the header, sharing and notices.

mod header;
mod notices;
mod root;
mod share;

pub use root::main;
