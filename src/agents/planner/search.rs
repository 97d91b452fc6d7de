//! The search: place the known pieces one after another, and after each keep only the best few states.

use std::cmp::Ordering;

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use super::objective::{DISCOUNT, TOP_OUT};
use super::pieces::Pieces;
use super::state::State;
use super::tree::{Branch, Tree};
use crate::engine::{Move, Rules, View};

/// Moves in the order in which they would be played, with what they are worth.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Plan {
    pub moves: ArrayVec<Move, { Rules::MAX_PREVIEW + 1 }>,
    /// What the moves earn.
    pub earned: f32,
    /// The worth of the state that they leave.
    pub prospect: f32,
}

impl Plan {
    pub fn worth(&self) -> f32 {
        self.earned + self.prospect
    }

    fn then(&self, branch: &Branch, discount: f32) -> Self {
        let mut moves = self.moves.clone();
        moves.push(branch.mv);
        Self { moves, earned: self.earned + discount * branch.reward, prospect: discount * branch.prospect }
    }
}

struct Node {
    state: State,
    plan: Plan,
}

/// A branch that may become a node.
#[derive(Clone, Copy)]
struct Shoot {
    worth: f32,
    parent: u32,
    branch: u32,
}

impl Shoot {
    /// Better ones come first. No two are equal, so every sort gives the same order.
    fn order(&self, other: &Self) -> Ordering {
        other.worth.total_cmp(&self.worth).then((self.parent, self.branch).cmp(&(other.parent, other.branch)))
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
}

impl Search<'_> {
    /// The best plan, unless there is no move at all.
    pub fn best_plan(&self, tree: &mut Tree<'_>) -> Option<Plan> {
        self.run(tree, |_| {})
    }

    /// The same, showing `meet` every plan that the search keeps on its way. Those of one length come best first.
    pub fn run(&self, tree: &mut Tree<'_>, mut meet: impl FnMut(&Plan)) -> Option<Plan> {
        tree.begin_search();
        let depth = self.pieces.upcoming.len();
        let width = (self.nodes.saturating_sub(1) / (depth - 1).max(1)).max(1);
        let (mut nodes, lost) = self.first_nodes(tree);
        if nodes.is_empty() {
            return lost;
        }
        let mut discount = 1.0;
        for played in 1..=depth {
            for node in &nodes {
                meet(&node.plan);
            }
            // No longer plan can beat one that finishes a dig race.
            if let Some(finished) = nodes.iter().find(|node| tree.is_finished(&node.state)) {
                return Some(finished.plan.clone());
            }
            if played == depth {
                break;
            }
            nodes.truncate(width);
            discount *= DISCOUNT;
            let next_nodes = self.next_nodes(tree, &nodes, discount, width);
            if next_nodes.is_empty() {
                return nodes.first().map(|node| Plan { prospect: TOP_OUT, ..node.plan.clone() });
            }
            nodes = next_nodes;
        }
        nodes.first().map(|node| node.plan.clone())
    }

    /// The state after each first move that does not end the game, best first, and one move that does.
    fn first_nodes(&self, tree: &mut Tree<'_>) -> (Vec<Node>, Option<Plan>) {
        let root = State::new(self.view, self.pieces.reserve, tree.aim);
        let mut nodes = Vec::new();
        let mut lost = None;
        for branch in tree.branches(&root, self.pieces.upcoming[0], self.pieces.outlook_after(1)).iter() {
            let needs_hold = branch.mv.placement.piece != self.view.current;
            if needs_hold && !self.view.can_hold || self.first_move.is_some_and(|wanted| wanted != branch.mv) {
                continue;
            }
            let (state, _) = root.after(branch.mv, branch.reserve, &tree.rules, tree.aim);
            let plan = Plan::default().then(branch, 1.0);
            if self.view.is_fatal(branch.mv) && !tree.is_finished(&state) {
                lost.get_or_insert(Plan { prospect: TOP_OUT, ..plan });
            } else {
                nodes.push(Node { state, plan });
            }
        }
        nodes.sort_by(|a, b| b.plan.worth().total_cmp(&a.plan.worth()));
        (nodes, lost)
    }

    /// The best `width` different states that one more move leads to, best first.
    fn next_nodes(&self, tree: &mut Tree<'_>, parents: &[Node], discount: f32, width: usize) -> Vec<Node> {
        /// So many times the width are sorted, to leave enough once the equal states are merged.
        const SPARE: usize = 4;
        let mut families = Vec::new();
        let mut shoots = Vec::new();
        for (parent, Node { state, plan }) in (0..).zip(parents) {
            let played = plan.moves.len();
            let branches = tree.branches(state, self.pieces.upcoming[played], self.pieces.outlook_after(played + 1));
            for (index, branch) in (0..).zip(branches.iter()).filter(|(_, branch)| !branch.tops_out) {
                let worth = plan.earned + discount * (branch.reward + branch.prospect);
                shoots.push(Shoot { worth, parent, branch: index });
            }
            families.push(branches);
        }
        if shoots.len() > SPARE * width {
            shoots.select_nth_unstable_by(SPARE * width, Shoot::order);
            shoots.truncate(SPARE * width);
        }
        shoots.sort_unstable_by(Shoot::order);

        let mut nodes = Vec::new();
        let mut reached = FxHashSet::default();
        for shoot in shoots {
            let parent = &parents[shoot.parent as usize];
            let branch = &families[shoot.parent as usize][shoot.branch as usize];
            let (state, _) = parent.state.after(branch.mv, branch.reserve, &tree.rules, tree.aim);
            if reached.insert(state) {
                nodes.push(Node { state, plan: parent.plan.then(branch, discount) });
            }
            if nodes.len() == width {
                break;
            }
        }
        nodes
    }
}
