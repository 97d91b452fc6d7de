//! The language: from a text to a checked formula, and what that means.

mod cursor;
mod expression;
pub(super) mod lexer;
pub(super) mod names;
pub(super) mod parser;
pub(super) mod plain;
pub(super) mod program;
pub(super) mod rewrite;
mod scope;
