//! An agent that plays the move to which a function gives the highest score.

use super::afterstates::Afterstates;
use crate::agents::{Agent, Choice};
use crate::engine::View;
use crate::error::{Error, Result, bad_input, quoted};

struct FunctionAgent<F> {
    name: String,
    afterstates: Afterstates,
    score: F,
}

/// `score` gets the `features` of each legal move in turn, and the number of moves. It gives a score for each move.
///
/// # Errors
/// If a feature is unknown.
pub fn function_agent(
    name: &str,
    features: &[String],
    score: impl FnMut(&[f32], usize) -> Result<Vec<f64>> + 'static,
) -> Result<Box<dyn Agent>> {
    Ok(Box::new(FunctionAgent { name: name.to_owned(), afterstates: Afterstates::new(features)?, score }))
}

impl<F: FnMut(&[f32], usize) -> Result<Vec<f64>> + 'static> Agent for FunctionAgent<F> {
    /// The first of the best moves that do not end the game, or of all if every one does.
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        self.afterstates.measure(view);
        let moves = &self.afterstates.moves;
        if moves.is_empty() {
            return Err(Error::Failed("there is no move".to_owned()));
        }
        let scores = (self.score)(&self.afterstates.values, moves.len())?;
        if scores.len() != moves.len() {
            return Err(bad_input!(
                "the function {} must give one score for each of the {} moves, but gave {}",
                quoted(&self.name),
                moves.len(),
                scores.len()
            ));
        }
        if scores.iter().any(|score| score.is_nan()) {
            return Err(bad_input!("the function {} gave a score that is not a number", quoted(&self.name)));
        }
        let merit = |index: usize| (!view.is_fatal(moves[index]), scores[index]);
        let mut best = (0, merit(0));
        for index in 1..moves.len() {
            let merit = merit(index);
            if merit > best.1 {
                best = (index, merit);
            }
        }
        Ok(Choice::own(moves[best.0]))
    }
}
