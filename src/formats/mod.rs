//! Links, files and messages, in and out. docs/formats.md describes each format. A type that has a text of its own,
//! such as a board or a spec, reads and writes that in its own module.

pub(crate) mod bot;
pub(crate) mod document;
pub(crate) mod fumen;
pub(crate) mod fumen_moves;
pub(crate) mod link;
pub(crate) mod position;
pub(crate) mod ranks;
pub(crate) mod replay;
pub(crate) mod roster;
pub(crate) mod sequence;
pub(crate) mod sheet;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
