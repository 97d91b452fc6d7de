//! Links, files and messages, in and out. docs/formats.md describes each format. A type that has a text of its own,
//! such as a board or a spec, reads and writes that in its own module.

pub mod bot;
pub mod document;
pub mod fumen;
pub mod fumen_moves;
pub mod link;
pub mod position;
pub mod ranks;
pub mod replay;
pub mod roster;
pub mod sequence;
pub mod sheet;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
