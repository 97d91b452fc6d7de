//! The search: place the known pieces one after another, and after each keep only the best few states.
//!
//! So narrow a search loses a line whose reward comes late. It can therefore be given *guides*: lines that it keeps
//! however poor they look on the way, such as a perfect clear or what a player went on to do.

use rustc_hash::FxHashMap;

use super::batch::Branch;
use super::objective::{DISCOUNT, TOP_OUT};
use super::pieces::{Moves, Pieces};
use super::state::SearchState;
use super::tree::Tree;
use super::vote::{self, Ending, FirstMoves};
use crate::engine::{Move, View};

/// Moves in the order in which they would be played, with what they are worth.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Plan {
    pub moves: Moves,
    /// What the moves earn.
    pub earned: f32,
    /// The worth of the state that they leave.
    pub prospect: f32,
    /// What its first move gains by the other plans that it leaves open, where the search has weighed that.
    pub latitude: Option<f32>,
}

impl Plan {
    pub fn worth(&self) -> f32 {
        self.earned + self.prospect
    }

    fn then(&self, branch: &Branch, discount: f32) -> Self {
        let mut moves = self.moves.clone();
        moves.push(branch.mv);
        Self {
            moves,
            earned: self.earned + discount * branch.reward,
            prospect: discount * branch.prospect,
            latitude: None,
        }
    }
}

#[derive(Clone)]
struct Node {
    state: SearchState,
    plan: Plan,
    /// The first moves from which this state was reached. The plan has just one of them.
    first_moves: FirstMoves,
}

/// A branch that may become a node, as one number that is quick to sort: its worth, its parent and its place there.
/// Better ones come first. No two are equal, so every sort gives the same order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer(u64);

impl Offer {
    /// No state has so many moves as these bits can count.
    const BRANCH_BITS: u32 = 12;
    const WORST: Self = Self(u64::MAX);

    fn new(worth: f32, parent: usize, branch: usize) -> Self {
        // A float's bits rise as it falls below 0. Those of any other are turned over, so that they do too.
        let bits = worth.to_bits();
        let rank = if worth.is_sign_negative() { bits } else { !bits & u32::MAX >> 1 };
        Self(u64::from(rank) << 32 | (parent << Self::BRANCH_BITS | branch) as u64)
    }

    fn parent(self) -> usize {
        (self.0 as u32 >> Self::BRANCH_BITS) as usize
    }

    fn branch(self) -> usize {
        self.0 as usize % (1 << Self::BRANCH_BITS)
    }
}

/// What to search.
pub(super) struct Search<'a> {
    pub view: &'a View<'a>,
    pub pieces: &'a Pieces,
    /// The most states to expand.
    pub nodes: usize,
    /// Only plans that begin with this move are wanted.
    pub first_move: Option<Move>,
    /// Each counts as far as it can be played with the pieces.
    pub guides: &'a [Moves],
    /// Whether the plans [`vote`] on the first move, which takes up to as many nodes again.
    pub votes: bool,
}

impl Search<'_> {
    /// The best plan, counting any latitude, unless there is no move at all. It shows `meet` every plan that it keeps
    /// on its way. Those of one length come best first.
    pub fn run(&self, tree: &mut Tree<'_>, mut meet: impl FnMut(&Plan)) -> Option<Plan> {
        tree.begin_search();
        let depth = self.pieces.upcoming.len();
        let width = (self.nodes.saturating_sub(1) / (depth - 1).max(1)).max(1);
        let (mut nodes, lost) = self.first_nodes(tree);
        if nodes.is_empty() {
            return lost;
        }
        let guided: Vec<Node> = self.guides.iter().flat_map(|guide| self.follow(tree, &nodes, guide)).collect();
        let guided_after = |played: usize| guided.iter().filter(move |node| node.plan.moves.len() == played).cloned();
        let first_moves: Vec<Move> = nodes.iter().map(|node| node.plan.moves[0]).collect();
        let mut discount = 1.0;
        for played in 1..=depth {
            let finished = nodes.iter().position(|node| node.state.is_finished(tree.judge.aim));
            if self.votes && played == depth && finished.is_none() {
                self.weigh_latitude(tree, &mut nodes, &first_moves, discount * DISCOUNT);
            }
            for node in &nodes {
                meet(&node.plan);
            }
            // No longer plan can beat one that finishes a dig race.
            if let Some(finished) = finished {
                return Some(nodes[finished].plan.clone());
            }
            if played == depth {
                break;
            }
            nodes.truncate(width);
            nodes.extend(guided_after(played));
            discount *= DISCOUNT;
            let mut next_nodes = self.next_nodes(tree, &nodes, discount, width);
            next_nodes.extend(guided_after(played + 1));
            if next_nodes.is_empty() {
                return nodes.first().map(|node| Plan { prospect: TOP_OUT, ..node.plan.clone() });
            }
            nodes = next_nodes;
            sort_best_first(&mut nodes);
        }
        // A guide may go one move further, and play the reserve too.
        nodes.extend(guided_after(depth + 1));
        sort_best_first(&mut nodes);
        let rated = nodes.iter().filter_map(|node| Some((node, node.plan.worth() + node.plan.latitude?)));
        let voted = rated.reduce(|best, other| if other.1 > best.1 { other } else { best });
        voted.map(|(node, _)| node).or(nodes.first()).map(|node| node.plan.clone())
    }

    /// Gives the best plan of each first move its latitude. The nodes come best first.
    fn weigh_latitude(&self, tree: &mut Tree<'_>, nodes: &mut [Node], first_moves: &[Move], discount: f32) {
        if nodes.iter().all(|node| node.plan.moves[0] == nodes[0].plan.moves[0]) {
            return;
        }
        let endings: Vec<Ending<'_>> = nodes
            .iter()
            .map(|node| Ending { state: &node.state, earned: node.plan.earned, first_moves: node.first_moves })
            .collect();
        let worths = vote::worths(tree, self.pieces, &endings, discount, self.nodes);
        for (&mv, worth) in first_moves.iter().zip(worths) {
            if let Some(Node { plan, .. }) = nodes.iter_mut().find(|node| node.plan.moves[0] == mv) {
                plan.latitude = worth.map(|worth| worth - plan.worth());
            }
        }
    }

    /// The node after each move of a guide, up to the first that cannot be played or ends the game.
    fn follow(&self, tree: &mut Tree<'_>, first_nodes: &[Node], guide: &[Move]) -> Vec<Node> {
        let first = first_nodes.iter().find(|node| node.plan.moves.first() == guide.first());
        let mut nodes: Vec<Node> = first.into_iter().cloned().collect();
        let mut discount = 1.0;
        for &mv in guide.iter().take(self.pieces.playable()).skip(1) {
            let Some(last) = nodes.last() else { break };
            let Some(branch) = self.branch_of(tree, last, mv) else { break };
            discount *= DISCOUNT;
            let state = tree.after(&last.state, &branch);
            nodes.push(Node { state, plan: last.plan.then(&branch, discount), first_moves: last.first_moves });
        }
        nodes
    }

    /// One move from a node. Where the next piece is not in view, its prospect is the mean over those that may come.
    fn branch_of(&self, tree: &mut Tree<'_>, node: &Node, mv: Move) -> Option<Branch> {
        let mut branches = Vec::new();
        for (next, outlook) in self.pieces.arrivals(node.plan.moves.len()) {
            let all = tree.branches(&node.state, next, outlook);
            branches.push(*all.iter().find(|branch| branch.mv == mv && !branch.tops_out)?);
        }
        let prospect = branches.iter().map(|branch| branch.prospect).sum::<f32>() / branches.len() as f32;
        Some(Branch { prospect, ..*branches.first()? })
    }

    /// Whether a plan may begin with this move.
    pub fn allows_first(&self, mv: Move) -> bool {
        let needs_hold = mv.placement.piece != self.view.current;
        (self.view.can_hold || !needs_hold) && self.first_move.is_none_or(|wanted| wanted == mv)
    }

    /// The state after each first move that does not end the game, best first, and one move that does.
    fn first_nodes(&self, tree: &mut Tree<'_>) -> (Vec<Node>, Option<Plan>) {
        let root = SearchState::new(self.view, self.pieces.reserve, tree.judge.aim);
        let mut nodes = Vec::new();
        let mut lost = None;
        for branch in tree.branches(&root, self.pieces.upcoming[0], self.pieces.outlook_after(1)).iter() {
            if !self.allows_first(branch.mv) {
                continue;
            }
            let state = tree.after(&root, branch);
            let plan = Plan::default().then(branch, 1.0);
            if self.view.is_fatal(branch.mv) && !state.is_finished(tree.judge.aim) {
                lost.get_or_insert(Plan { prospect: TOP_OUT, ..plan });
            } else {
                nodes.push(Node { state, plan, first_moves: 0 });
            }
        }
        sort_best_first(&mut nodes);
        for (place, node) in (0..FirstMoves::BITS).zip(&mut nodes) {
            node.first_moves = 1 << place;
        }
        (nodes, lost)
    }

    /// The best `width` different states that one more move leads to, best first.
    fn next_nodes(&self, tree: &mut Tree<'_>, parents: &[Node], discount: f32, width: usize) -> Vec<Node> {
        /// So many times the width are sorted, to leave enough once the equal states are merged.
        const SPARE: usize = 4;
        let mut families = Vec::new();
        let mut offers = Vec::new();
        // Any worse offer than this has enough others before it.
        let mut worst = Offer::WORST;
        for (parent, Node { state, plan, .. }) in parents.iter().enumerate() {
            let played = plan.moves.len();
            let branches = tree.branches(state, self.pieces.upcoming[played], self.pieces.outlook_after(played + 1));
            for (index, branch) in branches.iter().enumerate() {
                let offer = Offer::new(plan.earned + discount * (branch.reward + branch.prospect), parent, index);
                if offer < worst && !branch.tops_out {
                    offers.push(offer);
                }
            }
            if offers.len() > 2 * SPARE * width {
                worst = *offers.select_nth_unstable(SPARE * width).1;
                offers.truncate(SPARE * width);
            }
            families.push(branches);
        }
        offers.sort_unstable();
        offers.truncate(SPARE * width);

        let room = width.min(offers.len());
        let mut nodes: Vec<Node> = Vec::with_capacity(room);
        let mut places = FxHashMap::with_capacity_and_hasher(room, Default::default());
        for offer in offers {
            let parent = &parents[offer.parent()];
            let branch = &families[offer.parent()][offer.branch()];
            let state = tree.after(&parent.state, branch);
            let place = *places.entry(state).or_insert(nodes.len());
            match nodes.get_mut(place) {
                Some(known) => known.first_moves |= parent.first_moves,
                None => nodes.push(Node { state, plan: parent.plan.then(branch, discount), ..*parent }),
            }
            if nodes.len() == width {
                break;
            }
        }
        nodes
    }
}

/// Equal ones keep their order.
fn sort_best_first(nodes: &mut [Node]) {
    nodes.sort_by(|a, b| b.plan.worth().total_cmp(&a.plan.worth()));
}
