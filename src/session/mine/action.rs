//! All that a visitor can do in Mine, besides opening an item.

use crate::session::history::Direction;
use crate::session::storage::Id;

#[derive(Clone, Debug)]
pub enum MineAction {
    Search(String),
    /// Only the items of one of the [`GROUPS`](super::GROUPS), or all.
    ShowGroup(Option<&'static str>),
    ShowStarred(bool),
    ShowMore,
    Rename(Id, String),
    SetStarred(Id, bool),
    Delete(Id),
    History(Direction),
}
