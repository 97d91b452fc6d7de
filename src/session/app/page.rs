//! The views.

use strum::{Display, VariantArray, VariantNames};

/// A view, named as in its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    Arena,
    Play,
    Learn,
    Lab,
    Position,
    Replay,
    Mine,
    Settings,
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Arena => "Arena",
            Self::Play => "Play",
            Self::Learn => "Learn",
            Self::Lab => "Lab",
            Self::Position => "Position",
            Self::Replay => "Replays",
            Self::Mine => "Mine",
            Self::Settings => "Settings",
        }
    }

    /// Whether its link means the same in another browser.
    pub fn can_be_shared(self) -> bool {
        !matches!(self, Self::Replay | Self::Mine | Self::Settings)
    }

    /// Whether `embed=1` shows it alone.
    pub fn can_be_embedded(self) -> bool {
        matches!(self, Self::Arena | Self::Learn | Self::Position)
    }
}
