//! A picture of what a table holds, as plain data that the page can draw without knowing the agent.

use serde::{Deserialize, Serialize};

use crate::engine::Placement;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TablePicture {
    /// Menus that choose which part of the table is in view. To change the view, ask the table for its picture again,
    /// with the chosen option of each.
    pub selectors: Vec<Selector>,
    pub grids: Vec<TileGrid>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selector {
    pub label: String,
    pub help: String,
    pub options: Vec<String>,
    pub chosen: usize,
}

/// A captioned grid of tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileGrid {
    pub caption: String,
    /// Tiles in a row of the grid.
    pub across: usize,
    /// The height of each tile's picture, in cells.
    pub rows: u8,
    pub tiles: Vec<Tile>,
}

/// A few columns of a stack, with what they are worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    pub heights: Vec<u8>,
    /// A piece that rests on those columns.
    pub piece: Option<Placement>,
    pub value: String,
    /// Smaller print, which may be empty.
    pub note: String,
    /// How strongly to shade it in a heat map, from 0 to 1.
    pub heat: Option<f32>,
}
