//! The valued moves from each state that the search has expanded. It is kept from one move to the next.
//!
//! A state's branches follow from its key alone, and the budget counts a kept state like a new one. So a kept tree
//! saves time and changes no move.

use std::rc::Rc;

use fearless_simd::Level;
use rustc_hash::FxHashMap;

use super::batch::{Branch, Judge, Workspace};
use super::network::Network;
use super::state::{Outlook, SearchState};
use super::style::PlayStyle;
use crate::engine::{Aim, Piece, Rules};

/// A state, the piece that arrives in it, and the outlook after that piece.
type ExpansionKey = (SearchState, Piece, Outlook);

pub(super) struct Tree<'a> {
    pub judge: Judge<'a>,
    /// The branches that this search has asked for, and those that only the last one did.
    current: FxHashMap<ExpansionKey, Rc<[Branch]>>,
    previous: FxHashMap<ExpansionKey, Rc<[Branch]>>,
    /// How many states it has had to expand, since they were not kept.
    pub expanded: usize,
    room: Workspace,
}

impl<'a> Tree<'a> {
    pub fn new(rules: Rules, aim: Aim, network: &'a Network, style: PlayStyle) -> Self {
        let (current, previous) = (FxHashMap::default(), FxHashMap::default());
        let judge = Judge { rules, aim, network, style };
        Self { judge, current, previous, expanded: 0, room: Workspace::default() }
    }

    /// Forgets whatever the last search did not use.
    pub fn begin_search(&mut self) {
        std::mem::swap(&mut self.current, &mut self.previous);
        self.current.clear();
    }

    pub fn branches(&mut self, state: &SearchState, next: Piece, outlook: Outlook) -> Rc<[Branch]> {
        let key = (*state, next, outlook);
        let branches = match self.previous.get(&key).or_else(|| self.current.get(&key)) {
            Some(kept) => kept.clone(),
            None => self.expand(state, next, outlook),
        };
        self.current.insert(key, branches.clone());
        branches
    }

    fn expand(&mut self, state: &SearchState, next: Piece, outlook: Outlook) -> Rc<[Branch]> {
        self.expanded += 1;
        self.judge.branches(Level::new(), state, next, outlook, &mut self.room)
    }

    /// The state that a branch leads to.
    pub fn after(&self, state: &SearchState, branch: &Branch) -> SearchState {
        state.after(branch.mv, branch.reserve, &self.judge.rules, self.judge.aim).0
    }
}
