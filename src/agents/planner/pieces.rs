//! The pieces that a search plans for.

use arrayvec::ArrayVec;

use super::state::{Outlook, piece_bits};
use crate::agents::search::Supply;
use crate::engine::{Move, Piece, Randomizer, Rules, View};

const BAG: usize = Piece::ALL.len();

/// The most pieces in view: the held one, the current one and the preview.
pub(super) const MAX_PIECES: usize = Rules::MAX_PREVIEW + 2;

/// Moves in the order in which they would be played.
pub(super) type Moves = ArrayVec<Move, MAX_PIECES>;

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

    /// How many pieces are in view. The reserve can be played last, by holding whichever piece comes then.
    pub fn playable(&self) -> usize {
        self.upcoming.len() + usize::from(self.reserve.is_some())
    }

    /// How many pieces of each kind a line of this length can choose from.
    pub fn stock_for(&self, length: usize) -> [u8; BAG] {
        let mut stock = [0; BAG];
        for &piece in self.reserve.iter().chain(self.upcoming.iter().take(length)) {
            stock[piece as usize] += 1;
        }
        stock
    }

    /// The pieces in view that can follow so many moves, each with the piece in view that it leaves in reserve.
    pub fn options(&self, played: usize, reserve: Option<Piece>) -> ArrayVec<(Piece, Option<Piece>), 2> {
        match self.upcoming.get(played) {
            Some(&next) => Supply::options(next, reserve).collect(),
            None => reserve.map(|piece| (piece, None)).into_iter().collect(),
        }
    }

    /// The pieces that may arrive after so many moves, each with the outlook after it. Within the preview that is one.
    pub fn arrivals(&self, played: usize) -> ArrayVec<(Piece, Outlook), BAG> {
        if let Some(&next) = self.upcoming.get(played) {
            return [(next, self.outlook_after(played + 1))].into_iter().collect();
        }
        let bag = self.bag_after();
        let outlook_after = |piece: Piece| match bag & !piece_bits(&[piece]) {
            left if left != 0 && self.dealt_before.is_some() => Outlook::Bag(left),
            _ => Outlook::Bag(Outlook::FULL_BAG),
        };
        let in_bag = Piece::ALL.into_iter().filter(|&piece| bag & piece_bits(&[piece]) != 0);
        in_bag.map(|piece| (piece, outlook_after(piece))).collect()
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
