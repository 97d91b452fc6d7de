//! The order in which pieces arrive.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Piece, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Randomizer {
    Uniform,
    /// Each run of seven holds every piece once.
    Bag,
    /// Up to four rolls to avoid the last four pieces.
    History,
}

impl Randomizer {
    pub const ALL: [Self; 3] = [Self::Uniform, Self::Bag, Self::History];
    pub const NAMES: [&'static str; 3] = ["uniform", "bag", "history"];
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

    pub fn is_exhausted(&self) -> bool {
        self.random.is_none() && self.dealt_from_script == self.script.len()
    }

    #[inline]
    pub fn deal(&mut self, randomizer: Randomizer) -> Option<Piece> {
        if let Some(&piece) = self.script.get(self.dealt_from_script) {
            self.dealt_from_script += 1;
            return Some(piece);
        }
        let (random, memory) = (self.random.as_mut()?, &mut self.memory);
        Some(match randomizer {
            Randomizer::Uniform => Piece::ALL[random.below(7)],
            Randomizer::Bag => {
                if memory.is_empty() {
                    *memory = Piece::ALL.into();
                }
                memory.swap_remove(random.below(memory.len()))
            }
            Randomizer::History => {
                let piece = if memory.is_empty() {
                    memory.extend([Piece::Z; 4]);
                    [Piece::I, Piece::J, Piece::L, Piece::T][random.below(4)]
                } else {
                    let mut roll = || Piece::ALL[random.below(7)];
                    (0..3).map(|_| roll()).find(|piece| !memory.contains(piece)).unwrap_or_else(roll)
                };
                memory.remove(0);
                memory.push(piece);
                piece
            }
        })
    }
}
