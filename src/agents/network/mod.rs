//! The agent that a visitor trains: it plays the move whose features get the highest output from a small network.
//!
//! | File | Job |
//! | --- | --- |
//! | `file` | The network, its limits and its safetensors file |
//! | `id` | How a spec names a network, and the networks that are built in |
//! | `inputs` | Measures the features of all of a piece's moves |
//! | `forward` | Turns those into outputs |

mod file;
mod forward;
mod id;
mod inputs;

#[cfg(test)]
mod tests;

pub use file::{Layer, Network};
pub use id::NetworkId;
pub(super) use id::built_in;
pub use inputs::Inputs;

use self::forward::Forward;
use super::beam::{Beam, Line, Reach, Score, Trace};
use super::path::Path;
use super::{Agent, Candidate, Choice, Design, Domain, Explanation, Insight, Models, Param, Settings, config, missing};
use crate::engine::{Move, Piece, Rules, View};
use crate::error::{Result, bad_input};

/// Weights times the boards that a search visits. It keeps a decision from holding up a worker.
const MAX_WEIGHTS_A_SEARCH: usize = 64_000_000;

pub const DESIGN: Design = Design {
    nickname: "A neural network",
    legend: "The network's output for the chosen move, and the inputs that it came from.",
    presets: &[("Dellacherie", "model=dellacherie"), ("Survivor", "model=survivor")],
    plays_network: true,
    ..Design::new("network", "Network", "Your own: a small neural network from a file", Config::params, build)
};

config! {
    struct Config {
        lookahead: usize = Param::new("lookahead", "Look-ahead", Domain::whole(0, 6), 0.0,
            "Previewed pieces that it places before it judges.").main(),
        beam: usize = Param::new("beam", "Beam width", Domain::whole(1, 256), Reach::ONE_PIECE.width as f64,
            "Boards kept at each step of the look-ahead."),
        hold: bool = Param::switch("hold", "Use hold", false,
            "Whether it swaps pieces, where the rules allow.").main(),
    }
}

fn build(settings: &Settings, models: Models) -> Result<Box<dyn Agent>> {
    let network = models.network.ok_or_else(|| missing("the network"))?;
    let Config { lookahead, beam, hold } = Config::of(settings);
    let boards = (1 + lookahead * beam) * if hold { 2 } else { 1 };
    let max_boards = MAX_WEIGHTS_A_SEARCH / network.weights();
    if boards > max_boards {
        return Err(bad_input!(
            "too slow: `lookahead={lookahead}` with `beam={beam}` visits {boards} boards, and a network of {} weights \
             may visit {max_boards}; lower one of them",
            network.weights()
        ));
    }
    let scorer = NetworkScorer { inputs: Inputs::new(network.features())?, forward: Forward::new(network.layers()) };
    Ok(Box::new(NetworkAgent(Beam::new(Reach { lookahead, width: beam, hold }, scorer))))
}

struct NetworkAgent(Beam<NetworkScorer>);

impl Agent for NetworkAgent {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        let best = self.0.run(view, None).ok_or_else(|| missing("a move"))?;
        // If not even the best output is finite, the network had no say in this move.
        Ok(if best.score.is_finite() { Choice::own(best.first) } else { Choice::fallback(best.first) })
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let mut trace = Trace::default();
        let Some(best) = self.0.run(view, Some(&mut trace)) else { return Explanation::default() };
        let candidates = trace.lines.iter().map(|line| self.0.scorer.candidate(view, line)).collect();
        let mut explanation = Explanation::ranked(candidates, best.first, Insight::default());
        explanation.insight.fact(OUTPUT, format!("{:+.2}", best.score));
        for (name, value) in explanation.candidates[0].figures.iter().take(3) {
            explanation.insight.fact(name, value.to_string());
        }
        explanation
    }
}

const OUTPUT: &str = "Output";

struct NetworkScorer {
    inputs: Inputs,
    forward: Forward,
}

impl NetworkScorer {
    /// The first move of a line, with the output for the last and the inputs behind that.
    fn candidate(&mut self, view: &View<'_>, line: &Line) -> Candidate {
        let mut candidate = Candidate::in_view(view, line.first, line.depth, [(OUTPUT, f64::from(line.score))]);
        if !line.score.is_finite() {
            candidate.terms.clear();
            candidate.not_finite = Some(OUTPUT.to_owned());
        }
        let moves = self.inputs.measure(view.rules, &line.from, line.last.placement.piece);
        if let Some(index) = (0..moves).find(|&index| self.inputs.mv(index) == line.last) {
            for (input, label) in self.inputs.labels().enumerate() {
                candidate.figures.push((label, self.inputs.values(input)[index].into()));
            }
        }
        candidate
    }
}

impl Score for NetworkScorer {
    fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize {
        let moves = self.inputs.measure(rules, path, piece);
        self.forward.run(&self.inputs, moves);
        moves
    }

    fn scores(&self, _: &Path) -> impl Iterator<Item = f32> {
        self.forward.outputs().iter().copied()
    }

    fn mv(&self, index: usize) -> Move {
        self.inputs.mv(index)
    }

    fn upper_bound(&self, _: &Path) -> f32 {
        self.forward.outputs().iter().copied().fold(f32::NEG_INFINITY, f32::max)
    }
}
