//! Which first move leaves the most good ways to go on.
//!
//! The best plan is best only for the pieces in view. One more piece will be in view before its second move is due, and
//! another plan may then suit that piece better. So each plan is taken one move further with every piece that may come,
//! and a first move is rated by all the plans that it leaves open.

use super::objective::TOP_OUT;
use super::pieces::Pieces;
use super::state::SearchState;
use super::tree::Tree;

/// About how far later pieces will change a plan's worth. A plan that is so much worse counts 1/e times as much.
const DOUBT: f32 = 0.3;
/// One that is so much worse counts for nothing.
const FAR_BEHIND: f32 = 6.0 * DOUBT;

/// A set of first moves, as the bits of their places in order of worth. The worst of very many have none.
pub(super) type FirstMoves = u64;
const MAX_FIRST_MOVES: usize = FirstMoves::BITS as usize;

/// Where a plan ends.
pub(super) struct Ending<'a> {
    pub state: &'a SearchState,
    pub earned: f32,
    /// Every first move from which the search has reached this state.
    pub first_moves: FirstMoves,
}

/// What each first move is worth, given the `endings` of the plans, best first. It expands at most so many `nodes`, or
/// one for each piece. A further move counts by the `discount`. A move that leads to none that it tried has no worth.
pub(super) fn worths(
    tree: &mut Tree<'_>,
    pieces: &Pieces,
    endings: &[Ending<'_>],
    discount: f32,
    nodes: usize,
) -> [Option<f32>; MAX_FIRST_MOVES] {
    let arrivals = pieces.arrivals(pieces.upcoming.len());
    let endings = &endings[..endings.len().min((nodes / arrivals.len()).max(1))];
    let mut means = [None; MAX_FIRST_MOVES];
    for &(piece, outlook) in &arrivals {
        let mut worths = Vec::with_capacity(endings.len());
        for ending in endings {
            let branches = tree.branches(ending.state, piece, outlook);
            let safe = branches.iter().filter(|branch| !branch.tops_out);
            let best = soft_maximum(safe.map(|branch| branch.reward + branch.prospect)).unwrap_or(TOP_OUT);
            worths.push(ending.earned + discount * best);
        }
        for (place, mean) in means.iter_mut().enumerate() {
            let open = endings.iter().zip(&worths).filter(|(ending, _)| ending.first_moves >> place & 1 == 1);
            if let Some(worth) = soft_maximum(open.map(|(_, &worth)| worth)) {
                *mean.get_or_insert(0.0) += worth / arrivals.len() as f32;
            }
        }
    }
    means
}

/// The greatest of some worths, and somewhat more for each other that comes near it.
fn soft_maximum(worths: impl Iterator<Item = f32> + Clone) -> Option<f32> {
    let greatest = worths.clone().reduce(f32::max)?;
    let near = worths.filter(|&worth| worth > greatest - FAR_BEHIND);
    let count: f32 = near.map(|worth| libm::expf((worth - greatest) / DOUBT)).sum();
    Some(greatest + DOUBT * libm::logf(count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_plan_is_worth_just_itself() {
        assert_eq!(soft_maximum([1.5].into_iter()), Some(1.5));
    }

    #[test]
    fn two_good_plans_beat_one_that_is_a_little_better() {
        assert!(soft_maximum([1.0, 1.0].into_iter()) > soft_maximum([1.1, -1.0].into_iter()));
    }
}
