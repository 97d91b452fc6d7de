//! The valued moves from each state that the search has expanded. It is kept from one move to the next.
//!
//! A state's branches follow from its key alone, and the budget counts a kept state like a new one. So a kept tree
//! saves time and changes no move.

use std::rc::Rc;

use fearless_simd::{Level, Simd, dispatch};
use rustc_hash::FxHashMap;

use super::inputs::Facts;
use super::network::{FIRST, Network};
use super::objective::DISCOUNT;
use super::state::{MoveEffect, Outlook, SearchState};
use super::style::PlayStyle;
use crate::agents::search::Supply;
use crate::engine::{Aim, Move, Piece, Rules, legal_moves};

/// One move from a state.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub mv: Move,
    pub reserve: Option<Piece>,
    pub reward: f32,
    /// The worth of the state that it leads to, already discounted by this move.
    pub prospect: f32,
    pub tops_out: bool,
}

/// A state, the piece that arrives in it, and the outlook after that piece.
type ExpansionKey = (SearchState, Piece, Outlook);

pub(super) struct Tree<'a> {
    pub rules: Rules,
    pub aim: Aim,
    network: &'a Network,
    style: PlayStyle,
    /// The branches that this search has asked for, and those that only the last one did.
    current: FxHashMap<ExpansionKey, Rc<[Branch]>>,
    previous: FxHashMap<ExpansionKey, Rc<[Branch]>>,
    /// How many states it has had to expand, since they were not kept.
    pub expanded: usize,
    /// Room for one piece's moves, their results, and the network's first layer for each.
    moves: Vec<Move>,
    afters: Vec<(SearchState, MoveEffect)>,
    units: Vec<[f32; FIRST]>,
}

impl<'a> Tree<'a> {
    pub fn new(rules: Rules, aim: Aim, network: &'a Network, style: PlayStyle) -> Self {
        let (current, previous) = (FxHashMap::default(), FxHashMap::default());
        Self {
            rules,
            aim,
            network,
            style,
            current,
            previous,
            expanded: 0,
            moves: Vec::new(),
            afters: Vec::new(),
            units: Vec::new(),
        }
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
            None => dispatch!(Level::new(), simd => self.expand(simd, state, next, outlook)),
        };
        self.current.insert(key, branches.clone());
        branches
    }

    #[inline(always)]
    fn expand(&mut self, simd: impl Simd, state: &SearchState, next: Piece, outlook: Outlook) -> Rc<[Branch]> {
        self.expanded += 1;
        let mut shared = Facts(self.network.begin(simd));
        shared.add_outlook(outlook);

        let mut branches = Vec::with_capacity(80);
        for (piece, reserve) in Supply::options(next, state.reserve) {
            self.moves.clear();
            legal_moves(&self.rules, &state.board, piece, &mut self.moves);
            // Each step is a loop of its own, so that the processor can work on several moves at once.
            self.afters.clear();
            for &mv in &self.moves {
                self.afters.push(state.after(mv, reserve, &self.rules, self.aim));
            }
            self.units.clear();
            for (after, _) in &self.afters {
                let mut facts = Facts(shared.0);
                facts.add_state(simd, after, self.aim, self.rules.height);
                self.units.push(facts.0.units());
            }
            for ((&mv, (after, effect)), units) in self.moves.iter().zip(&self.afters).zip(&self.units) {
                let worth = self.network.worth(simd, units) + self.style.board_terms(after);
                branches.push(Branch {
                    mv,
                    reserve,
                    reward: self.style.reward(self.aim, *effect, after, &self.rules),
                    prospect: if self.is_finished(after) { 0.0 } else { DISCOUNT * worth },
                    tops_out: self.rules.locks_out(mv.placement) || after.is_topped_out(&self.rules),
                });
            }
        }
        branches.into()
    }

    /// Whether a dig race is over.
    #[inline(always)]
    pub fn is_finished(&self, state: &SearchState) -> bool {
        self.aim == Aim::Dig && state.dig.left() == 0
    }
}
