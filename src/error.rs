//! [`Error`] says whose fault it was, in a sentence that names the cause. Where a program may want to act on the
//! cause, there is a type with its parts, which `?` turns into an `Error`.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// Why something could not be done, in a sentence fit to show a user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// What the user supplied is wrong. Nothing was changed. For the cause in parts, see [`ParseError`],
    /// [`IllegalMove`](crate::IllegalMove) and [`ComparisonError`](crate::ComparisonError).
    #[error("{0}")]
    Input(String),
    /// The input was fine, but something else failed, such as an outside bot or a disk.
    #[error("{0}")]
    Failed(String),
    /// An agent gives up the game that it is playing, for this reason. That game is lost, and the experiment goes on.
    #[error("{0}")]
    Forfeit(String),
}

/// Why a text is not a board, a rule set or an agent. The `parse` function of each of those returns it.
///
/// ```
/// use stacklab::{AgentSpec, ParseError};
///
/// let Err(ParseError::Unknown { word, nearest, .. }) = AgentSpec::parse("linear:hoels=1") else { panic!() };
/// assert_eq!((word.as_str(), nearest.as_deref()), ("hoels", Some("holes")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A name or a key is not known.
    #[error("unknown {what} {}{advice}", quoted(word))]
    Unknown {
        /// What it should have named, such as `agent` or `rule option`.
        what: String,
        /// As it was written.
        word: String,
        /// The known word that was most likely meant.
        nearest: Option<String>,
        /// The end of the message.
        advice: String,
    },
    /// A key cannot have the value that it was given.
    #[error("{cause}")]
    BadValue {
        /// The key.
        key: String,
        /// The whole message.
        cause: String,
    },
    /// This key is given twice.
    #[error("{} is given twice", quoted(.0))]
    Repeated(String),
    /// A row of a board, or a formula, cannot be read.
    #[error("line {line}{}: {cause}", column.map_or(String::new(), |column| format!(", column {column}")))]
    Syntax {
        /// From 1.
        line: usize,
        /// From 1, in characters, if the fault has a place within the line.
        column: Option<usize>,
        /// What is wrong there.
        cause: String,
    },
    /// The text does not have the form `NAME:key=value,...`.
    #[error("{0}")]
    Malformed(String),
    /// A setting cannot go with another, or works only on the command line.
    #[error("{0}")]
    NotAllowed(String),
    /// The text is past a limit of size.
    #[error("{0}")]
    TooLarge(String),
}

impl ParseError {
    pub(crate) fn bad_value(key: &str, cause: impl ToString) -> Self {
        Self::BadValue { key: key.to_owned(), cause: cause.to_string() }
    }

    /// As [`Error::at`].
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Error {
        Error::from(self).at(place)
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self::Input(error.to_string())
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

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
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("`{start}{}`", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

/// The position of `word` among `known`, ignoring case and surrounding space; the error suggests the nearest.
pub fn pick(what: &str, word: &str, known: &[&str]) -> Result<usize, ParseError> {
    let word = word.trim();
    if let Some(position) = known.iter().position(|name| name.eq_ignore_ascii_case(word)) {
        return Ok(position);
    }
    let nearest = nearest(word, known);
    let hint = nearest.map_or(String::new(), |name| format!("; did you mean `{name}`?"));
    let advice = format!("{hint} (known: {})", known.join(", "));
    Err(ParseError::Unknown {
        what: what.to_owned(),
        word: word.to_owned(),
        nearest: nearest.map(str::to_owned),
        advice,
    })
}

/// The known word that was most likely meant, if any is close.
fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    const MAX_EDITS: usize = 3;
    // No known word is long, and comparing with a very long one would be slow.
    let word = word.chars().take(40).collect::<String>().to_ascii_lowercase();
    let distance = |name: &str| {
        let edits = strsim::levenshtein(&word, name);
        // A known word with more after it is close, however much more. A single letter starts too many words for that.
        if name.len() > 1 && word.starts_with(name) { edits.min(2) } else { edits }
    };
    known.iter().copied().min_by_key(|name| distance(name)).filter(|name| distance(name) <= MAX_EDITS)
}

/// The variant of an enum that `word` names, found as [`pick`] finds a word.
pub fn pick_variant<T: Copy + VariantArray + VariantNames>(what: &str, word: &str) -> Result<T, ParseError> {
    let index = pick(what, word, <T as VariantNames>::VARIANTS)?;
    Ok(<T as VariantArray>::VARIANTS[index])
}

/// Refuses a version that this release cannot know.
pub fn check_version(kind: &str, found: u64, newest: u64) -> Result<()> {
    if found == 0 {
        return Err(bad_input!("damaged {kind}: it has no version"));
    }
    if found > newest {
        return Err(bad_input!(
            "{kind} format {found} is from a newer version of Stacklab; this one reads up to format {newest}"
        ));
    }
    Ok(())
}
