//! What all figures share.

use std::any::Any;

use super::action::Input;
use crate::error::Result;
use crate::session::workers::Client;

/// What the reader is asked to predict. It holds no answer: the figure works that out.
pub struct Question {
    pub text: &'static str,
    pub options: &'static [&'static str],
    /// What has to happen before the answer is known.
    pub until_known: &'static str,
}

pub trait Figure: Any {
    fn handle(&mut self, input: Input) -> Result<()>;

    /// A figure that has one stays closed, and asks nothing of the workers, until the reader has guessed.
    fn question(&self) -> Option<&'static Question> {
        None
    }

    /// The option of the question that the figure's own numbers bear out, once they do.
    fn answer(&self) -> Option<usize> {
        None
    }

    /// Time passes while it is in view.
    fn tick(&mut self, _seconds: f64) {}

    /// Whether a tick would change nothing.
    fn is_still(&self) -> bool {
        true
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        Vec::new()
    }
}

/// The option that a measure falls under, where the options run from least to most and `bounds` lie between them.
pub(super) fn option_for(measure: f64, bounds: &[f64]) -> usize {
    bounds.iter().filter(|&&bound| measure > bound).count()
}

/// The place among `0..count` that is nearest to `wanted`.
pub(super) fn nearest(wanted: i32, count: usize) -> usize {
    (wanted.max(0) as usize).min(count - 1)
}
