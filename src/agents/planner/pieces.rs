//! The pieces that a search plans for.

use arrayvec::ArrayVec;

use super::state::{Outlook, piece_bits};
use crate::agents::search::Supply;
use crate::engine::{Piece, Randomizer, Rules, View};

const BAG: usize = Piece::ALL.len();

pub(super) struct Pieces {
    pub reserve: Option<Piece>,
    pub upcoming: ArrayVec<Piece, { Rules::MAX_PREVIEW + 1 }>,
    /// How many pieces the bag had dealt before the upcoming ones, if they come from a bag.
    dealt_before: Option<usize>,
}

impl Pieces {
    /// The pieces in view, with at most `lookahead` of the preview.
    pub fn new(view: &View<'_>, lookahead: usize) -> Self {
        let Supply { reserve, upcoming } = Supply::new(view, lookahead, true);
        // A player who has just held cannot do so again now, but can with the next piece.
        let reserve = reserve.or(view.held.filter(|_| view.rules.hold));
        let is_from_bag = view.rules.randomizer == Randomizer::Bag && !view.scripted;
        let dealt = (view.pieces % BAG as u64) as usize + usize::from(reserve.is_some());
        Self { reserve, upcoming, dealt_before: is_from_bag.then_some(dealt % BAG) }
    }

    /// What is known of the pieces once so many are played.
    pub fn outlook_after(&self, played: usize) -> Outlook {
        Outlook::after(played, &self.upcoming, self.bag_after())
    }

    /// What the bag holds after the upcoming pieces, as far as they tell.
    fn bag_after(&self) -> u8 {
        let Some(dealt_before) = self.dealt_before else { return Outlook::FULL_BAG };
        let from_last_bag = (dealt_before + self.upcoming.len()) % BAG;
        Outlook::FULL_BAG & !piece_bits(&self.upcoming[self.upcoming.len().saturating_sub(from_last_bag)..])
    }

    /// What the bag held before the upcoming pieces, as far as they tell.
    pub fn bag_before(&self) -> u8 {
        let left = self.dealt_before.and_then(|dealt| self.upcoming.get(..BAG - dealt));
        left.map_or(Outlook::FULL_BAG, piece_bits)
    }
}
