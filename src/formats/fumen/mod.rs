//! Fumen, the community's board format. It is written in version 115, and read in that and in 110.
//!
//! A fumen is a list of pages in base 64. Each has its field as run-length coded differences from what the page
//! before leaves, then a piece with flags, then perhaps a comment.

mod decode;
mod encode;
mod find;
mod page;
mod quiz;

#[cfg(test)]
mod tests;

pub use encode::encode;
pub use find::{decode, has_version, in_file, is_fumen};
pub use page::{FUMEN_ROWS, Page};
pub use quiz::Quiz;
