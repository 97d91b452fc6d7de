//! How a sub-state agent picks a move, and what it learns from it.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};

use super::brain::{Brain, Learner, UNTRIED, WINDOWS};
use super::config::{Config, Overlap};
use super::reward::{Reward, amounts, amounts_without_lines};
use super::skyline::{Skyline, Tops};
use super::windows::Windows;
use crate::agents::linear::Linear;
use crate::agents::search::{first_best, reachable_drops};
use crate::agents::{Agent, Candidate, Choice, Explanation, Method, Settings};
use crate::engine::{Move, Placement, Random, Stream, View, WIDTH};
use crate::error::Result;

/// Exploration has halved after a twenty-fifth of the training, and the step size after a fifth.
const EXPLORATION_SPANS: f64 = 25.0;
const STEP_SPANS: f64 = 5.0;
/// A step size that is too large diverges; this bound on values keeps the table usable.
const LARGEST: f32 = 1e6;

/// A placement seen through one window.
#[derive(Clone, Copy)]
struct Action {
    placement: Placement,
    window: usize,
    score: f32,
}

/// The action to take, which is the best one unless the learner is exploring.
struct Pick {
    taken: Action,
    method: Method,
    best: Action,
}

pub(super) struct Substate {
    brain: Brain,
    config: Config,
    /// The reward for one of each.
    rates: Reward,
    fallback: Linear,
    /// The last decision's actions. Using the list again saves an allocation a move.
    actions: Vec<Action>,
}

/// The arithmetic by which the table learner took in one move.
pub struct Update {
    /// How many of each the move made.
    pub amounts: Reward,
    /// The reward for one of each.
    pub rates: Reward,
    pub reward: Reward,
    /// The placement's value until then, if it had been tried.
    pub before: Option<f32>,
    /// How far a value moves towards its target, from 0 to 1.
    pub step: f32,
}

impl Brain {
    /// Learns from a drop in a window, just as a table learner with these settings does when it picks that drop.
    pub fn teach(&mut self, settings: &Settings, view: &View<'_>, window: usize, placement: Placement) -> Update {
        let mut agent = Substate::new(&Config::of(settings), self.clone());
        let windows = Windows::new(view.board, self.kind, 0);
        let ground = windows.floors[window].into();
        let update = Update {
            amounts: amounts(view, &windows, placement, ground).0,
            rates: agent.rates,
            reward: agent.reward(view, &windows, placement, ground).0,
            before: self.tried_value(windows.contours[window], window, placement),
            step: agent.step(),
        };
        let taken = Action { placement, window, score: 0.0 };
        agent.learn(view, &windows, &Pick { taken, method: Method::Explored, best: taken });
        *self = agent.brain;
        update
    }
}

impl Substate {
    pub fn new(config: &Config, brain: Brain) -> Self {
        Self {
            brain,
            config: *config,
            rates: Reward {
                holes: -config.hole_cost,
                bumpiness: -config.bump_cost,
                landing: -config.landing_cost,
                lines: config.line_reward,
                fours: config.four_reward,
            },
            fallback: Linear::fallback(false),
            actions: Vec::new(),
        }
    }

    pub fn brain(&self) -> &Brain {
        &self.brain
    }

    pub fn into_brain(self) -> Brain {
        self.brain
    }

    /// A move's reward, with its landing measured from `ground`, and the heights that it leaves.
    #[inline(always)]
    fn reward(&self, view: &View<'_>, windows: &Windows, placement: Placement, ground: f32) -> (Reward, [u8; WIDTH]) {
        let (amounts, after) = amounts(view, windows, placement, ground);
        (self.rates.times(amounts), after)
    }

    /// The TD learner's entries for a board.
    #[inline]
    fn entries(&self, heights: &[u8; WIDTH]) -> [usize; WINDOWS] {
        let contours = self.brain.kind.contours_of(heights);
        std::array::from_fn(|window| self.brain.contour_entry(contours[window], window))
    }

    /// What a board is worth to the TD learner.
    #[inline(always)]
    fn board_value(&self, heights: &[u8; WIDTH]) -> f32 {
        self.entries(heights).iter().map(|&entry| self.brain.values[entry]).sum()
    }

    /// The two parts of the TD learner's score: the reward, and the discounted value of the next board.
    fn td_terms(&self, view: &View<'_>, windows: &Windows, placement: Placement) -> (Reward, f32) {
        let (reward, after) = self.reward(view, windows, placement, windows.mean_height());
        (reward, self.config.discount * self.board_value(&after))
    }

    /// The two parts of the table learner's score: the stored value, and the cost of the window's height.
    #[inline]
    fn table_terms(&self, windows: &Windows, window: usize, placement: Placement) -> (f32, f32) {
        let value = self.brain.values[Brain::placement_entry(windows.contours[window], window, placement)];
        (value, self.height_cost(windows, window))
    }

    #[inline]
    fn height_cost(&self, windows: &Windows, window: usize) -> f32 {
        -self.config.floor * f32::from(windows.floors[window])
    }

    /// Lists the drops that do not end the game, in the windows that count. The skyscraper rule gives way if it
    /// leaves none.
    fn list_actions(&self, view: &View<'_>, actions: &mut Vec<Action>) -> Windows {
        let mut drops: ArrayVec<Placement, 68> = reachable_drops(view, view.current).into_iter().collect();
        if let Some(piece) = view.alternative().filter(|_| self.config.hold) {
            drops.extend(reachable_drops(view, piece));
        }
        if !view.is_calm() && has_safe_move(view) {
            drops.retain(|&mut drop| !view.is_fatal(Move::plain(drop)));
        }
        let mut windows = Windows::new(view.board, self.brain.kind, self.config.cull);
        if drops.iter().all(|&drop| windows.around(drop).next().is_none()) {
            windows = Windows::new(view.board, self.brain.kind, 0);
        }
        actions.clear();
        match self.brain.kind.learner {
            Learner::Table if self.config.overlap == Overlap::Worst => {
                self.add_worst_windows(&windows, &drops, actions)
            }
            Learner::Table => self.add_every_window(&windows, &drops, actions),
            Learner::Td => dispatch!(Level::new(), simd => self.add_td_actions(simd, view, &windows, &drops, actions)),
        }
        windows
    }

    /// Adds each drop as each window sees it.
    fn add_every_window(&self, windows: &Windows, drops: &[Placement], actions: &mut Vec<Action>) {
        for &placement in drops {
            for window in windows.around(placement) {
                let (value, height_cost) = self.table_terms(windows, window, placement);
                actions.push(Action { placement, window, score: value + height_cost });
            }
        }
    }

    /// Adds each drop as the window that likes it least sees it.
    fn add_worst_windows(&self, windows: &Windows, drops: &[Placement], actions: &mut Vec<Action>) {
        // A culled window is never the worst.
        let height_costs: [f32; WINDOWS] = std::array::from_fn(|window| {
            if windows.is_culled(window) { f32::INFINITY } else { self.height_cost(windows, window) }
        });
        for from_left_to_right in drops.chunk_by(|a, b| (a.piece, a.orientation) == (b.piece, b.orientation)) {
            let Placement { piece, orientation, .. } = from_left_to_right[0];
            // By the drop's leftmost column.
            let mut worst_scores = [f32::INFINITY; WIDTH];
            let mut worst_windows = [0; WIDTH];
            // The further right a drop is within a window, the further left is the window, which wins a tie.
            for (offset, placement) in Brain::placements(piece, orientation).enumerate().rev() {
                for (window, height_cost) in height_costs.into_iter().enumerate() {
                    let score = self.brain.placement_value(windows.contours[window], placement) + height_cost;
                    let left = window + offset;
                    // Which is worse is anyone's guess, so a branch would often be mispredicted.
                    let is_worse = score < worst_scores[left];
                    worst_windows[left] = select_unpredictable(is_worse, window, worst_windows[left]);
                    worst_scores[left] = select_unpredictable(is_worse, score, worst_scores[left]);
                }
            }
            for &placement in from_left_to_right {
                let left = placement.left() as usize;
                if worst_scores[left] < f32::INFINITY {
                    actions.push(Action { placement, window: worst_windows[left], score: worst_scores[left] });
                }
            }
        }
    }

    /// The TD learner scores the whole board, so any one window will do for a drop.
    #[inline(always)]
    fn add_td_actions<S: Simd>(
        &self,
        simd: S,
        view: &View<'_>,
        windows: &Windows,
        drops: &[Placement],
        actions: &mut Vec<Action>,
    ) {
        let skyline = Skyline::new(simd, &windows.heights, self.brain.kind);
        let ground = windows.mean_height();
        for of_one_shape in drops.chunk_by(|a, b| (a.piece, a.orientation) == (b.piece, b.orientation)) {
            let tops = Tops::of(of_one_shape[0].shape());
            for &placement in of_one_shape {
                let Some(window) = windows.around(placement).next() else { continue };
                let (reward, future) = match skyline.after(placement, tops) {
                    Some(after) => {
                        let amounts = amounts_without_lines(windows, placement, ground, after.volume, after.bumpiness);
                        let value: f32 = after.entries.iter().map(|&entry| self.brain.values[usize::from(entry)]).sum();
                        (self.rates.times(amounts), self.config.discount * value)
                    }
                    None => self.td_terms(view, windows, placement),
                };
                actions.push(Action { placement, window, score: reward.total() + future });
            }
        }
    }

    fn pick(&self, view: &View<'_>, actions: &[Action]) -> Option<Pick> {
        let best = best_of(actions)?;
        if self.config.learn {
            let mut random = Random::new(Stream::Agent, view.agent_seed, view.pieces);
            if random.fraction() < self.faded(self.config.epsilon, EXPLORATION_SPANS) {
                return Some(Pick { taken: actions[random.below(actions.len())], method: Method::Explored, best });
            }
        }
        Some(Pick { taken: best, method: Method::Own, best })
    }

    /// A rate that has halved once the brain has learned from one of so many equal spans of the training.
    fn faded(&self, rate: f64, spans: f64) -> f64 {
        let span = self.config.training_pieces() as f64 / spans;
        rate * span / (span + self.brain.pieces as f64)
    }

    fn step(&self) -> f32 {
        self.faded(self.config.alpha, STEP_SPANS) as f32
    }

    fn learn(&mut self, view: &View<'_>, windows: &Windows, pick: &Pick) {
        let step = self.step();
        match self.brain.kind.learner {
            Learner::Table => self.learn_placement(view, windows, pick.taken, step),
            Learner::Td => self.learn_board(windows, pick.best, step),
        }
        self.brain.pieces = self.brain.pieces.saturating_add(1);
    }

    /// Moves the placement's value towards its reward, plus the change in the contour's own worth.
    fn learn_placement(&mut self, view: &View<'_>, windows: &Windows, taken: Action, step: f32) {
        for window in windows.around(taken.placement) {
            if self.config.overlap == Overlap::Best && window != taken.window {
                continue;
            }
            let (reward, heights) = self.reward(view, windows, taken.placement, windows.floors[window].into());
            let before = windows.contours[window];
            let after = self.brain.kind.contours_of(&heights)[window];
            let target =
                reward.total() + self.config.discount * (self.brain.mean_best(after) - self.brain.mean_best(before));
            let value = &mut self.brain.values[Brain::placement_entry(before, window, taken.placement)];
            let learned = if *value == UNTRIED { target } else { *value + step * (target - *value) };
            *value = learned.clamp(-LARGEST, LARGEST);
        }
    }

    /// The board in view is the one that the last move left, so this is TD(0) on the boards after each move.
    fn learn_board(&mut self, windows: &Windows, best: Action, step: f32) {
        let error = best.score - self.board_value(&windows.heights);
        for entry in self.entries(&windows.heights) {
            let value = &mut self.brain.values[entry];
            *value = (*value + step * error).clamp(-LARGEST, LARGEST);
        }
    }

    fn candidate(&self, view: &View<'_>, windows: &Windows, action: &Action) -> Candidate {
        let mv = Move::plain(action.placement);
        let terms = match self.brain.kind.learner {
            Learner::Table => match self.table_terms(windows, action.window, action.placement) {
                // At depth 0 it ranks behind every placement that has been tried.
                (UNTRIED, _) => return Candidate::in_view(view, mv, 0, [("Untried", 0.0)]),
                (value, height_cost) => vec![("Learned value", value), ("Window height", height_cost)],
            },
            Learner::Td => {
                let (reward, future) = self.td_terms(view, windows, action.placement);
                vec![
                    ("Holes", reward.holes),
                    ("Bumpiness", reward.bumpiness),
                    ("Landing", reward.landing),
                    ("Lines", reward.lines),
                    ("Four lines", reward.fours),
                    ("Learned contours", future),
                ]
            }
        };
        let terms = terms.into_iter().map(|(name, term)| (name, f64::from(term)));
        Candidate::in_view(view, mv, 1, terms)
    }
}

/// Whether the current piece has any move, straight drop or not, that does not end the game.
fn has_safe_move(view: &View<'_>) -> bool {
    let without_hold = View { can_hold: false, ..*view };
    without_hold.moves().iter().any(|&mv| !view.is_fatal(mv))
}

fn best_of(actions: &[Action]) -> Option<Action> {
    let (index, _) = first_best(actions.iter().map(|action| action.score))?;
    Some(actions[index])
}

impl Agent for Substate {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        let mut actions = std::mem::take(&mut self.actions);
        let windows = self.list_actions(view, &mut actions);
        self.actions = actions;
        let Some(pick) = self.pick(view, &self.actions) else {
            return Ok(Choice::fallback(self.fallback.choose(view)?.mv));
        };
        if self.config.learn {
            self.learn(view, &windows, &pick);
        }
        Ok(Choice { mv: Move::plain(pick.taken.placement), method: pick.method })
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let mut actions = Vec::new();
        let windows = self.list_actions(view, &mut actions);
        let Some(Pick { taken, method, .. }) = self.pick(view, &actions) else {
            return Explanation { fallback: true, ..self.fallback.explain(view) };
        };
        let distinct = actions.chunk_by(|a, b| a.placement == b.placement).filter_map(best_of);
        let candidates = distinct.map(|action| self.candidate(view, &windows, &action)).collect();
        Explanation::ranked(
            candidates,
            Move::plain(taken.placement),
            windows.insight(taken.window, method == Method::Explored),
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::agents::spec_text::preset;
    use crate::agents::substate::{DESIGN, OPENING};
    use crate::engine::testing::{any_board, any_piece, cases, game_on};
    use crate::engine::{Rules, straight_drops};

    proptest! {
        #![proptest_config(cases(300))]

        #[test]
        fn a_skyline_gives_the_bits_of_the_plain_score(
            board in prop_oneof![any_board(6), any_board(24)],
            piece in any_piece(),
            range in 2..=3,
        ) {
            let config = Config::of(preset(&DESIGN, &format!("{OPENING},range={range}")).settings());
            let mut brain = Brain::untrained(config.brain_kind());
            let mut random = Random::new(Stream::Lab, 1, 0);
            brain.values.fill_with(|| random.fraction() as f32);
            let agent = Substate::new(&config, brain);
            let game = game_on(Rules::GUIDELINE, board, 1);
            let (view, drops) = (game.view(), straight_drops(&board, piece));
            let windows = Windows::new(&board, config.brain_kind(), 0);

            let terms = drops.iter().map(|&drop| agent.td_terms(&view, &windows, drop));
            let plain: Vec<f32> = terms.map(|(reward, future)| reward.total() + future).collect();
            for level in [Level::new(), Level::baseline()] {
                let mut actions = Vec::new();
                dispatch!(level, simd => agent.add_td_actions(simd, &view, &windows, &drops, &mut actions));
                prop_assert_eq!(&actions.iter().map(|action| action.score).collect::<Vec<_>>(), &plain);
            }
        }
    }
}
