//! Chapter 1, "Try every move".

mod cover_up;
mod painting;
mod placing;
mod searches;
mod text;
mod towers;

pub(super) use text::{CREDIT, cover_up, penalty, place, search, towers};
