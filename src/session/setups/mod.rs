//! The choices that decide an arena round or a person's game. Links and storage both hold them.

mod arena;
mod challenge;
mod opponent;
mod pace;
mod play;

pub use arena::{ArenaSetup, MAX_SEATS, RoundSetup, Speed};
pub use challenge::ChallengeSetup;
pub use opponent::{Opponent, Wins};
pub use pace::Pace;
pub use play::{Hints, Mode, PlaySetup};

/// Has serde keep a value as its link. The type has a `from_link`, and says
/// `#[serde(try_from = "String", into = "String")]`. `$link` is its method that writes the link.
macro_rules! stored_as_link {
    ($type:ty, $link:ident) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.$link().to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = $crate::error::Error;

            fn try_from(link: String) -> $crate::error::Result<Self> {
                Self::from_link(&$crate::formats::link::Link::parse_kept(&link)?)
            }
        }
    };
}

pub(crate) use stored_as_link;
