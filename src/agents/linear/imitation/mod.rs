//! Finds the linear agent that plays most like someone else.
//!
//! | File | Job |
//! | --- | --- |
//! | `turn`, `term` | A move to learn from; what a weight multiplies |
//! | `options` | The moves that a turn offered, each as its terms |
//! | `logit` | The weights that make the moves that were played likeliest |
//! | `habit` | What a set of weights minds, in a few everyday matters |

mod habit;
mod logit;
mod options;
mod term;
mod turn;

pub use self::habit::{Habit, attention};
use self::options::decisions;
use self::term::Term;
pub use self::turn::Turn;
use super::config::Config;
use super::{DESIGN, Linear, Preset};
use crate::agents::beam::Reach;
use crate::agents::{Agent, AgentSpec};
use crate::error::Result;

/// A twin with hold swaps on nearly every other turn, so it is less like someone who seldom does than a twin without.
const LEAST_SHARE_OF_HOLDS: f64 = 0.25;
/// The usual beam, and that of the `versus` preset.
const BEAMS: [usize; 2] = [6, 16];
/// Which moves follow a first one depends on the weights, so the two are found by turns.
const FURTHER_ROUNDS: usize = 2;
/// The strongest weight lies this far along its slider. Only the proportions matter to the play.
const LARGEST_SHARE_OF_SLIDER: f64 = 0.5;

/// Weights, with the search that goes with them and the number of moves that the two explain.
struct Fit {
    weights: Vec<f64>,
    reach: Reach,
    predicted: usize,
}

/// The agent that is likeliest to have made these moves. It looks further ahead for as long as that explains more of them.
pub fn imitate(turns: &[Turn]) -> Result<AgentSpec> {
    let holds = turns.iter().filter(|turn| turn.is_after_hold()).count();
    let reach = Reach { hold: holds as f64 > LEAST_SHARE_OF_HOLDS * turns.len() as f64, ..Reach::ONE_PIECE };
    let mut best = refit(turns, &vec![0.0; Term::all().len()], reach)?;

    let previews = turns.iter().map(|turn| turn.game.view().preview.len()).max().unwrap_or(0);
    for lookahead in 1..=previews {
        let further = refit(turns, &best.weights, Reach { lookahead, ..reach })?;
        if further.predicted <= best.predicted {
            break;
        }
        best = further;
        for _ in 0..FURTHER_ROUNDS {
            let again = refit(turns, &best.weights, best.reach)?;
            if again.predicted < best.predicted {
                break;
            }
            best = again;
        }
    }
    agent_with(&best.weights, best.reach)
}

/// Better weights for a search that looks so far ahead, and the beam with which they predict most.
fn refit(turns: &[Turn], weights: &[f64], reach: Reach) -> Result<Fit> {
    let terms = Term::all();
    let spreads: Vec<f64> = terms.iter().map(|term| term.spread()).collect();
    // It weighs more lines than the agent will, so that it learns why the others are worse.
    let width = BEAMS[1] * reach.lookahead.clamp(1, 2);
    let config = Config::of(agent_with(weights, Reach { width, ..reach })?.settings());
    let weights = logit::fit(&decisions(turns, &config, &terms), &spreads, weights.to_vec());

    let mut fit = Fit { weights, reach, predicted: 0 };
    for width in BEAMS {
        let reach = Reach { width, ..reach };
        let predicted = predicted(&agent_with(&fit.weights, reach)?, turns);
        if predicted > fit.predicted {
            (fit.reach, fit.predicted) = (reach, predicted);
        }
    }
    Ok(fit)
}

/// In how many of these turns a linear agent would fill the very cells that were filled.
pub fn predicted(agent: &AgentSpec, turns: &[Turn]) -> usize {
    let mut agent = Linear::new(&Config::of(agent.settings()));
    let is_predicted = |turn: &&Turn| {
        let choice = agent.choose(&turn.game.view());
        choice.is_ok_and(|choice| choice.mv.placement.canonical() == turn.played.placement.canonical())
    };
    turns.iter().filter(is_predicted).count()
}

/// The agent with weights in these proportions, each at a position of its slider.
fn agent_with(weights: &[f64], reach: Reach) -> Result<AgentSpec> {
    let terms = Term::all();
    let shares = terms.iter().zip(weights).map(|(term, weight)| weight.abs() / term.param().domain.reach());
    let scale = LARGEST_SHARE_OF_SLIDER / shares.fold(f64::EPSILON, f64::max);
    let mut agent = AgentSpec::new(&DESIGN).choosing("preset", Preset::Dellacherie);
    for (term, weight) in terms.iter().zip(weights) {
        let (_, _, step) = term.param().domain.range();
        agent = agent.with(term.key(), (scale * weight / step).round() * step)?;
    }
    agent.with("lookahead", reach.lookahead as f64)?.with("hold", reach.hold.into())?.with("beam", reach.width as f64)
}
