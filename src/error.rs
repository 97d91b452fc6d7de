//! The one error type: a sentence that names the cause.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// Why something could not be done, in a sentence fit to show a user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// What the user supplied is wrong. Nothing was changed.
    #[error("{0}")]
    Input(String),
    /// The input was fine, but something else failed, such as an outside bot or a disk.
    #[error("{0}")]
    Failed(String),
    /// An agent gives up the game that it is playing, for this reason. That game is lost, and the experiment goes on.
    #[error("{0}")]
    Forfeit(String),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Puts the place of the fault, such as a file name, before the cause.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Input(cause) => Self::Input(format!("{place}: {cause}")),
            Self::Failed(cause) => Self::Failed(format!("{place}: {cause}")),
            Self::Forfeit(cause) => Self::Forfeit(format!("{place}: {cause}")),
        }
    }
}

/// Formats an [`Error::Input`].
macro_rules! bad_input {
    ($($message:tt)*) => { $crate::error::Error::Input(format!($($message)*)) };
}
pub(crate) use bad_input;

/// A user's text as an error quotes it: on one line, and cut if it is long.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("`{start}{}`", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

/// The position of `word` among `known`, ignoring case and surrounding space; the error suggests the nearest.
pub(crate) fn pick(what: &str, word: &str, known: &[&str]) -> Result<usize> {
    let word = word.trim();
    if let Some(position) = known.iter().position(|name| name.eq_ignore_ascii_case(word)) {
        return Ok(position);
    }
    let hint = nearest(word, known).map_or(String::new(), |name| format!("; did you mean `{name}`?"));
    Err(bad_input!("unknown {what} {}{hint} (known: {})", quoted(word), known.join(", ")))
}

/// The known word that was most likely meant, if any is close.
fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    const MOST_EDITS: usize = 3;
    // No known word is long, and comparing with a very long one would be slow.
    let word = word.chars().take(40).collect::<String>().to_ascii_lowercase();
    let distance = |name: &str| {
        let edits = strsim::levenshtein(&word, name);
        // A known word with more after it is close, however much more. A single letter starts too many words for that.
        if name.len() > 1 && word.starts_with(name) { edits.min(2) } else { edits }
    };
    known.iter().copied().min_by_key(|name| distance(name)).filter(|name| distance(name) <= MOST_EDITS)
}

/// The variant of an enum that `word` names, found as [`pick`] finds a word.
pub(crate) fn pick_variant<T: Copy + VariantArray + VariantNames>(what: &str, word: &str) -> Result<T> {
    let index = pick(what, word, <T as VariantNames>::VARIANTS)?;
    Ok(<T as VariantArray>::VARIANTS[index])
}
