//! Chapter 1, "Try every move".

pub(super) mod painting;
pub(super) mod placing;
pub(super) mod searches;
pub(super) mod text;
pub(super) mod towers;
