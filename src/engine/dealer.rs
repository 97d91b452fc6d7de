//! The order in which pieces arrive.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Piece, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Randomizer {
    Uniform,
    /// Each run of seven holds every piece once.
    Bag,
    /// Up to four rolls to avoid the last four pieces.
    History,
}

/// Deals the scripted pieces, then random ones if it has a source of chance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Dealer {
    script: Arc<Vec<Piece>>,
    dealt_from_script: usize,
    random: Option<Random>,
    /// What is left in the bag, or the last four pieces.
    memory: ArrayVec<Piece, 7>,
}

impl Dealer {
    pub fn new(script: Arc<Vec<Piece>>, random: Option<Random>) -> Self {
        Self { script, dealt_from_script: 0, random, memory: ArrayVec::new() }
    }

    pub fn has_script(&self) -> bool {
        !self.script.is_empty()
    }

    /// Draws from another source of chance from here on. What is left in the bag stays.
    pub fn reseed(&mut self, random: Random) {
        self.random = Some(random);
    }

    pub fn is_exhausted(&self) -> bool {
        self.random.is_none() && self.dealt_from_script == self.script.len()
    }

    #[inline]
    pub fn deal(&mut self, randomizer: Randomizer) -> Option<Piece> {
        if let Some(&piece) = self.script.get(self.dealt_from_script) {
            self.dealt_from_script += 1;
            return Some(piece);
        }
        let random = self.random.as_mut()?;
        Some(match randomizer {
            Randomizer::Uniform => any_piece(random),
            Randomizer::Bag => draw_from_bag(random, &mut self.memory),
            Randomizer::History => avoid_history(random, &mut self.memory),
        })
    }
}

#[inline]
fn any_piece(random: &mut Random) -> Piece {
    Piece::ALL[random.below(7)]
}

fn draw_from_bag(random: &mut Random, bag: &mut ArrayVec<Piece, 7>) -> Piece {
    if bag.is_empty() {
        *bag = Piece::ALL.into();
    }
    bag.swap_remove(random.below(bag.len()))
}

fn avoid_history(random: &mut Random, history: &mut ArrayVec<Piece, 7>) -> Piece {
    const ROLLS: usize = 4;
    let mut piece;
    if history.is_empty() {
        history.extend([Piece::Z; 4]);
        // An S, a Z or an O as the first piece can force a hole.
        piece = [Piece::I, Piece::J, Piece::L, Piece::T][random.below(4)];
    } else {
        piece = any_piece(random);
        for _ in 1..ROLLS {
            if history.contains(&piece) {
                piece = any_piece(random);
            }
        }
    }
    history.remove(0);
    history.push(piece);
    piece
}
