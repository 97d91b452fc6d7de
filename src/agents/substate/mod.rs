//! Sam Sarjant's contoured sub-states: a learner that sees the board four columns at a time.

pub(super) mod brain;
mod config;
pub(super) mod map;
mod windows;

use arrayvec::ArrayVec;
pub(crate) use brain::{Brain, BrainKind, Learner, WINDOWS};

use self::brain::UNTRIED;
use self::config::{BASES, Config, Overlap};
use self::windows::Windows;
use super::linear::Linear;
use super::search::{first_best, reachable_drops};
use super::{
    Agent, Candidate, Choice, Design, Explanation, LearnedKind, LearnedTable, Method, Needs, Settings, Suggestion,
    Tables, missing,
};
use crate::engine::{Move, Placement, Random, Stream, View, WIDTH};
use crate::error::Result;

/// Exploration has halved after this many pieces, and the step size after this many.
const EXPLORATION_SPAN: f64 = 2e5;
const STEP_SPAN: f64 = 1e6;
/// A step size that is too large diverges; this bound on values keeps the table usable.
const LARGEST: f32 = 1e6;

pub(crate) const DESIGN: Design = Design {
    nickname: "Learns by playing",
    legend: "Each bar is a window of four columns. To exploit is to play the best move known.",
    bases: BASES,
    presets: &[
        ("Table learner", ""),
        ("Best window, as Sarjant", "overlap=best"),
        ("With the skyscraper rule", "cull=4"),
        ("6,000 values", "range=2"),
        ("TD learner", "learner=td"),
    ],
    suggestions: &[
        Suggestion { question: "Give it the smaller table: does it miss the detail?", key: "range", value: 2.0 },
        Suggestion { question: "Turn on the skyscraper rule: does it help?", key: "cull", value: 2.0 },
    ],
    needs: |settings| Needs { computed: Vec::new(), learned: Some(LearnedKind(Config::of(settings).brain_kind())) },
    learned_table,
    ..Design::new("substate", "Sub-state", "Sarjant: learn from small contours", Config::params, build)
};

fn build(settings: &Settings, tables: Tables) -> Result<Box<dyn Agent>> {
    let config = Config::of(settings);
    let table = tables.learned.ok_or_else(|| missing("the learned table"))?;
    Ok(Box::new(Substate {
        brain: table.brain().clone(),
        cull: config.cull,
        floor: config.floor,
        cautious: config.overlap == Overlap::Worst,
        learns: config.learn,
        epsilon: config.epsilon,
        alpha: config.alpha,
        discount: config.discount,
        rewards: [-config.hole_cost, -config.bump_cost, -config.landing_cost, config.line_reward],
        fallback: Linear::fallback(false),
    }))
}

fn learned_table(agent: &dyn Agent) -> Option<LearnedTable> {
    let substate = (agent as &dyn std::any::Any).downcast_ref::<Substate>()?;
    Some(substate.brain.clone().into())
}

/// A placement seen through one window.
#[derive(Clone, Copy)]
struct Action {
    placement: Placement,
    window: usize,
    score: f32,
}

/// Each window has at most ten placements of a piece.
type Actions = ArrayVec<Action, { WINDOWS * 10 }>;

struct Substate {
    brain: Brain,
    cull: u8,
    /// A placement is worth what the window that likes it least says.
    cautious: bool,
    floor: f32,
    learns: bool,
    epsilon: f64,
    alpha: f64,
    discount: f32,
    /// For each hole made, step of bumpiness added, row of landing height and line.
    rewards: [f32; 4],
    fallback: Linear,
}

fn bumpiness(heights: &[u8; WIDTH]) -> f32 {
    heights.windows(2).map(|pair| u16::from(pair[0].abs_diff(pair[1]))).sum::<u16>().into()
}

fn volume(heights: &[u8; WIDTH]) -> f32 {
    heights.iter().map(|&height| u16::from(height)).sum::<u16>().into()
}

impl Substate {
    /// The parts of a move's reward, with its landing measured from `ground`, and the heights that it leaves.
    #[inline]
    fn reward(&self, view: &View<'_>, windows: &Windows, placement: Placement, ground: f32) -> ([f32; 4], [u8; WIDTH]) {
        let (shape, left, bottom) = (placement.shape(), placement.left() as usize, placement.bottom() as u8);
        let (before, mut after, mut lines) = (&windows.heights, windows.heights, 0.0);
        (0..shape.width).for_each(|i| after[left + i] = bottom + shape.topside(i));
        // A row can fill only if every column reaches it.
        if after.iter().all(|&height| height > bottom) {
            let (board, cleared) = view.board.after(placement);
            (after, lines) = (board.heights(), cleared as f32);
        }
        let holes = volume(&after) - volume(before) - 4.0 + 10.0 * lines;
        let landing = f32::from(placement.bottom() + placement.top() - 1) / 2.0 - ground;
        let amounts = [holes, bumpiness(&after) - bumpiness(before), landing, lines];
        (std::array::from_fn(|i| self.rewards[i] * amounts[i]), after)
    }

    /// The TD learner's entries for a board.
    #[inline]
    fn entries(&self, heights: &[u8; WIDTH]) -> [usize; WINDOWS] {
        let mut entries = self.brain.kind.contours_of(heights);
        entries.iter_mut().enumerate().for_each(|(window, entry)| *entry = self.brain.contour_entry(*entry, window));
        entries
    }

    /// The terms of the TD learner's score: the reward, then the discounted value of the next board.
    #[inline]
    fn td_terms(&self, view: &View<'_>, windows: &Windows, placement: Placement) -> [f32; 5] {
        let ([holes, bumps, landing, lines], after) =
            self.reward(view, windows, placement, volume(&windows.heights) / 10.0);
        [
            holes,
            bumps,
            landing,
            lines,
            self.discount * self.entries(&after).map(|entry| self.brain.values[entry]).iter().sum::<f32>(),
        ]
    }

    /// The terms of the table learner's score: the stored value, and the cost of the window's height.
    #[inline]
    fn table_terms(&self, windows: &Windows, window: usize, placement: Placement) -> [f32; 2] {
        let value = self.brain.values[Brain::placement_entry(windows.contours[window], window, placement)];
        [value, -self.floor * f32::from(windows.floors[window])]
    }

    /// The drops that do not end the game, in the windows that count. The skyscraper rule gives way if it leaves none.
    fn actions(&self, view: &View<'_>) -> (Windows, Actions) {
        let mut drops = reachable_drops(view, view.current);
        if !view.is_calm() && (View { can_hold: false, ..*view }).moves().iter().any(|&mv| !view.is_fatal(mv)) {
            drops.retain(|&mut drop| !view.is_fatal(Move::plain(drop)));
        }
        let mut windows = Windows::new(view.board, self.brain.kind, self.cull);
        if drops.iter().all(|&drop| windows.around(drop).next().is_none()) {
            windows = Windows::new(view.board, self.brain.kind, 0);
        }
        let mut actions = Actions::new();
        for placement in drops {
            let around = windows.around(placement);
            match self.brain.kind.learner {
                Learner::Table => {
                    let seen = around.map(|window| Action {
                        placement,
                        window,
                        score: self.table_terms(&windows, window, placement).iter().sum(),
                    });
                    if self.cautious {
                        actions.extend(seen.reduce(|worst, next| if next.score < worst.score { next } else { worst }));
                    } else {
                        actions.extend(seen);
                    }
                }
                Learner::Td => actions.extend(around.take(1).map(|window| Action {
                    placement,
                    window,
                    score: self.td_terms(view, &windows, placement).iter().sum(),
                })),
            }
        }
        (windows, actions)
    }

    /// The action to take, and the best one.
    fn pick(&self, view: &View<'_>, actions: &Actions) -> Option<(Action, Method, Action)> {
        let best = actions[first_best(actions.iter().map(|action| action.score))?.0];
        if self.learns {
            let mut random = Random::new(Stream::Agent, view.agent_seed, view.pieces);
            if random.fraction() < self.faded(self.epsilon, EXPLORATION_SPAN) {
                return Some((actions[random.below(actions.len())], Method::Explored, best));
            }
        }
        Some((best, Method::Own, best))
    }

    fn faded(&self, rate: f64, span: f64) -> f64 {
        rate * span / (span + self.brain.pieces as f64)
    }

    fn learn(&mut self, view: &View<'_>, windows: &Windows, taken: Action, best: Action) {
        let step = self.faded(self.alpha, STEP_SPAN) as f32;
        match self.brain.kind.learner {
            Learner::Table => {
                for window in windows.around(taken.placement).filter(|&window| self.cautious || window == taken.window)
                {
                    let (rewards, after) = self.reward(view, windows, taken.placement, windows.floors[window].into());
                    let (before, after) = (windows.contours[window], self.brain.kind.contours_of(&after)[window]);
                    let target = rewards.iter().sum::<f32>()
                        + self.discount * (self.brain.mean_best(after) - self.brain.mean_best(before));
                    let value = &mut self.brain.values[Brain::placement_entry(before, window, taken.placement)];
                    *value = if *value == UNTRIED { target } else { *value + step * (target - *value) }
                        .clamp(-LARGEST, LARGEST);
                }
            }
            // The board in view is the one that the last move left, so this is TD(0) on the boards after each move.
            Learner::Td => {
                let entries = self.entries(&windows.heights);
                let error = best.score - entries.map(|entry| self.brain.values[entry]).iter().sum::<f32>();

                entries.iter().for_each(|&entry| {
                    self.brain.values[entry] = (self.brain.values[entry] + step * error).clamp(-LARGEST, LARGEST)
                });
            }
        }
        self.brain.pieces = self.brain.pieces.saturating_add(1);
    }

    fn candidate(&self, view: &View<'_>, windows: &Windows, action: &Action) -> Candidate {
        let terms: Vec<(&str, f32)> = match self.brain.kind.learner {
            Learner::Table => match self.table_terms(windows, action.window, action.placement) {
                [UNTRIED, floor] => vec![("Never tried", -100.0), ("Window height", floor)],
                [value, floor] => vec![("Learned value", value), ("Window height", floor)],
            },
            Learner::Td => {
                let names = ["Holes", "Bumpiness", "Landing", "Lines", "Learned contours"];
                names.into_iter().zip(self.td_terms(view, windows, action.placement)).collect()
            }
        };
        let mv = Move::plain(action.placement);
        Candidate {
            fatal: view.is_fatal(mv),
            ..Candidate::new(mv, terms.into_iter().map(|(name, term)| (name, term.into())))
        }
    }
}

impl Agent for Substate {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        let (windows, actions) = self.actions(view);
        let Some((taken, method, best)) = self.pick(view, &actions) else {
            return Ok(Choice::fallback(self.fallback.choose(view)?.mv));
        };
        if self.learns {
            self.learn(view, &windows, taken, best);
        }
        Ok(Choice { mv: Move::plain(taken.placement), method })
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let (windows, actions) = self.actions(view);
        let Some((taken, method, _)) = self.pick(view, &actions) else {
            return Explanation { fallback: true, ..self.fallback.explain(view) };
        };
        let best_window = |same: &[Action]| first_best(same.iter().map(|action| action.score)).map(|(i, _)| same[i]);
        let distinct = actions.chunk_by(|a, b| a.placement == b.placement).filter_map(best_window);
        let candidates = distinct.map(|action| self.candidate(view, &windows, &action)).collect();
        Explanation::ranked(
            candidates,
            Move::plain(taken.placement),
            windows.insight(taken.window, method == Method::Explored),
        )
    }
}
