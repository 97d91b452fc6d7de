//! A search through the preview and hold, guided by a network that has learned what a board is worth.
//!
//! | File | Job |
//! | --- | --- |
//! | `state`, `pieces` | A position in the search; the pieces that it plans for |
//! | `objective`, `style` | What a move earns, for each aim; the tuned weights on top |
//! | `inputs`, `network` | The facts of a state, and the network that turns them into its worth |
//! | `batch`, `tree` | Every move from a state with its worth; those kept between moves |
//! | `search`, `vote` | Finds the best plan within a budget; weighs the other plans that a first move leaves open |
//! | `perfect_clear`, `guides` | Finds every way to empty the board; picks those that the search must try |
//! | `training` | Teaches a network by self-play |

mod batch;
mod config;
mod drawing;
mod guides;
mod inputs;
mod network;
mod objective;
mod perfect_clear;
mod pieces;
mod search;
mod state;
mod style;
pub mod training;
mod tree;
mod vote;

#[cfg(test)]
mod tests;

use self::config::Config;
use self::network::Network;
use self::pieces::{MAX_PIECES, Moves, Pieces};
use self::search::{Plan, Search};
use self::style::PlayStyle;
use self::tree::Tree;
use super::appraisal::Appraisal;
use super::linear::Linear;
use super::{Agent, AgentSpec, Candidate, Choice, Design, Explanation, Insight, Models, Settings, missing};
use crate::engine::{Aim, Move, Random, Rules, Stream, View};
use crate::error::Result;

pub const DESIGN: Design = Design {
    nickname: "Plans ahead",
    legend: "Its plan for the next pieces, numbered in order, as far as the first clear.",
    presets: &[("Beginner", "strength=1"), ("Casual", "strength=4"), ("Strong", "strength=7"), ("Full", "")],
    ..Design::new("planner", "Planner", "Searches the preview, with a learned judgement", Config::params, build)
};

fn build(settings: &Settings, _: Models) -> Result<Box<dyn Agent>> {
    // The page leaves it to a worker. Saying so keeps the planner and its networks out of the page's download.
    if cfg!(all(target_arch = "wasm32", feature = "web", not(feature = "worker"))) {
        return Err(crate::error::Error::Failed("the planner thinks only in a worker".to_owned()));
    }
    Ok(Box::new(Planner::new(Config::of(settings))))
}

/// Compares a move with the best that the planner finds at full strength.
///
/// `line` is the move, then any that followed it. The move is worth at least as much of that line as was in view.
pub fn appraise(view: &View<'_>, line: &[Move]) -> Option<Appraisal> {
    let mut planner = Planner::new(Config::of(AgentSpec::new(&DESIGN).settings()));
    let line: Moves = line.iter().take(MAX_PIECES).map(|mv| mv.canonical()).collect();
    let best = planner.plan(view, None, |_| {})?;
    let own = planner.plan(view, Some(&line), |_| {})?;
    let own = if best.moves[0] == own.moves[0] && best.worth() > own.worth() { best.clone() } else { own };
    // With the whole budget to itself, the played move may turn out the better.
    let best = if own.worth() >= best.worth() { &own } else { &best };
    let loss = objective::in_units(view.aim, best.worth() - own.worth());
    let perfect_clear_in = guides::pieces_to_perfect_clear(view, view.aim, &own.moves);
    Some(Appraisal { aim: view.aim, best: best.moves.to_vec(), played: own.moves.to_vec(), loss, perfect_clear_in })
}

struct Planner {
    config: Config,
    tree: Option<Tree<'static>>,
    /// For rules that leave nothing to plan.
    fallback: Option<(Rules, Linear)>,
}

impl Planner {
    fn new(config: Config) -> Self {
        Self { config, tree: None, fallback: None }
    }

    fn aim(&self, view: &View<'_>) -> Aim {
        self.config.goal.aim(view.aim)
    }

    /// The networks learned under `guideline` rules. With neither those nor a preview, tuned weights last far longer.
    fn fallback(&mut self, view: &View<'_>) -> Option<&mut Linear> {
        if view.rules.set.has_soft_drop() || view.preview.len() > 1 || view.aim == Aim::Dig {
            return None;
        }
        self.fallback.take_if(|(rules, _)| rules != view.rules);
        let (_, linear) = self.fallback.get_or_insert_with(|| (*view.rules, Linear::longest_lived(view.rules)));
        Some(linear)
    }

    /// The best plan. Given a line that was `played`, the best that begins with the same move.
    fn plan(&mut self, view: &View<'_>, played: Option<&Moves>, meet: impl FnMut(&Plan)) -> Option<Plan> {
        let Config { greed, caution, spikes, height, holes, sees_garbage, .. } = self.config;
        let aim = self.aim(view);
        self.tree.take_if(|tree| tree.judge.rules != *view.rules || tree.judge.aim != aim);
        let style = PlayStyle::tuned(aim).adjusted_by(PlayStyle { greed, caution, spikes, height, holes });
        let tree = self.tree.get_or_insert_with(|| Tree::new(*view.rules, aim, Network::built_in(aim), style));

        let view = &View { pending: if sees_garbage { view.pending } else { 0 }, ..*view };
        let effort = self.config.effort();
        let pieces = &Pieces::new(view, effort.lookahead);
        let first_move = played.and_then(|line| line.first().copied());
        let votes = aim == Aim::Dig && effort.lookahead == Rules::MAX_PREVIEW;
        let search = Search { view, pieces, nodes: effort.nodes, first_move, guides: &[], votes };
        let mut guides = guides::perfect_clears(&search, aim);
        guides.extend(played.cloned());
        Search { guides: &guides, ..search }.run(tree, meet)
    }

    /// The plan that it follows, and for each first move the best of its longest plans.
    fn decide(&mut self, view: &View<'_>) -> Option<(Plan, Vec<Plan>)> {
        let mut plans: Vec<Plan> = Vec::new();
        let best =
            self.plan(view, None, |plan| match plans.iter_mut().find(|known| known.moves[0] == plan.moves[0]) {
                Some(known) if known.moves.len() < plan.moves.len() => *known = plan.clone(),
                Some(_) => {}
                None => plans.push(plan.clone()),
            })?;
        Some((self.misjudged(view, &plans).unwrap_or(best), plans))
    }

    /// A weak planner's choice. Its chance depends on the game and the piece alone.
    fn misjudged(&self, view: &View<'_>, plans: &[Plan]) -> Option<Plan> {
        let wobble = self.config.effort().wobble;
        if wobble == 0.0 {
            return None;
        }
        let mut random = Random::new(Stream::Agent, view.agent_seed, view.pieces);
        let seeming_worths = plans.iter().map(|plan| plan.worth() + wobble * random.normal() as f32);
        super::search::first_best(seeming_worths).map(|(index, _)| plans[index].clone())
    }
}

impl Agent for Planner {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        if let Some(fallback) = self.fallback(view) {
            return Ok(Choice::fallback(fallback.choose(view)?.mv));
        }
        let (plan, _) = self.decide(view).ok_or_else(|| missing("a move"))?;
        Ok(Choice::own(plan.moves[0]))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        if let Some(fallback) = self.fallback(view) {
            return Explanation { fallback: true, ..fallback.explain(view) };
        }
        let Some((chosen, mut plans)) = self.decide(view) else { return Explanation::default() };
        let played = chosen.moves[0];
        let aim = self.aim(view);
        let mut insight = Insight { plan: drawing::placements(view.board, &chosen.moves), ..Insight::default() };
        insight.fact("Plays for", aim.to_string());
        insight.fact("Plan", chosen.moves.iter().map(|mv| mv.placement.piece.letter()).collect::<String>());
        if let Some(length) = guides::pieces_to_perfect_clear(view, aim, &chosen.moves) {
            insight.fact("Pieces to a perfect clear", length.to_string());
        }

        plans.retain(|plan| plan.moves[0] != played);
        plans.push(chosen);
        let candidates = plans.iter().map(|plan| candidate(view, aim, plan)).collect();
        Explanation::ranked(candidates, played, insight)
    }
}

fn candidate(view: &View<'_>, aim: Aim, plan: &Plan) -> Candidate {
    let terms = [
        ("Moves of the plan", objective::in_units(aim, plan.earned)),
        ("Board after them", objective::in_units(aim, plan.prospect)),
    ];
    let latitude = plan.latitude.map(|latitude| ("Other plans left open", objective::in_units(aim, latitude)));
    Candidate::in_view(view, plan.moves[0], plan.moves.len(), terms.into_iter().chain(latitude))
}
