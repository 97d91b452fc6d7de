//! The chapters and their sections, in reading order.

use strum::{Display, VariantArray, VariantNames};

use crate::error::Result;
use crate::formats::link::Link;
use crate::formats::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Chapter {
    Moves,
    Surfaces,
    Rewards,
    Luck,
}

/// A section, named as in its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Section {
    Place,
    Penalty,
    CoverUp,
    Towers,
    Search,
    Skyline,
    Ranks,
    Pagerank,
    Millions,
    Window,
    Reward,
    Training,
    Skyscraper,
    Additions,
    FiveGames,
    Interval,
    SamePieces,
}

impl Chapter {
    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Moves => "Try every move",
            Self::Surfaces => "Rank the surfaces",
            Self::Rewards => "Learn from rewards",
            Self::Luck => "Was it luck?",
        }
    }

    /// What to try in the arena at its end.
    pub fn assignment(self) -> &'static str {
        match self {
            Self::Moves => {
                "Race the mended search (A) against Yokota’s own (B), and move its sliders. Then press “Edit as a formula” \
                 to see the penalty written out. Can you invent a rule against holes that does pay?"
            }
            Self::Surfaces => {
                "In a real game the PageRank agent also plans with the pieces that it can see coming. Drag its \
                 Look-ahead slider down to 0. Are the ranks alone enough?"
            }
            Self::Rewards => {
                "The arena’s learner has practised on five million pieces. Press “More”, then “Forget and relearn”, and \
                 watch it start from nothing. What does it learn if Hole cost is 0?"
            }
            Self::Luck => {
                "Here are two copies of one agent. Move a slider, and the arena plays many games on the same pieces to \
                 tell you whether it helped. What is the smallest change that it can be sure about?"
            }
        }
    }

    /// The arena in which to try that.
    pub fn arena_link(self) -> Link {
        let pairs: &[_] = match self {
            Self::Moves => &[("speed", "5"), ("seat", "heuristic"), ("seat", "heuristic:search=original")],
            Self::Surfaces => &[("speed", "5"), ("seat", "pagerank"), ("seat", "heuristic")],
            Self::Rewards => &[("contest", "open"), ("speed", "10"), ("seat", "substate")],
            Self::Luck => &[("speed", "5"), ("seat", "heuristic"), ("seat", "heuristic")],
        };
        let mut link = Link::new("arena");
        for (key, value) in pairs {
            link.add(key, value);
        }
        link
    }

    /// The section that sets its assignment.
    pub fn last_section(self) -> Section {
        *self.sections().last().expect("every chapter has sections")
    }

    pub fn sections(self) -> Vec<Section> {
        Section::ALL.iter().copied().filter(|section| section.chapter() == self).collect()
    }
}

impl Section {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The first release had a guided tour, whose links are `#/position?tour=N`.
    pub fn of_tour_step(number: &str) -> Result<Self> {
        const STEPS: [Section; 5] =
            [Section::CoverUp, Section::Penalty, Section::Search, Section::Millions, Section::Skyscraper];
        Ok(STEPS[text::whole("the step of the tour", number, 1..=STEPS.len() as u64)? as usize - 1])
    }

    pub fn chapter(self) -> Chapter {
        match self {
            Self::Place | Self::Penalty | Self::CoverUp | Self::Towers | Self::Search => Chapter::Moves,
            Self::Skyline | Self::Ranks | Self::Pagerank | Self::Millions => Chapter::Surfaces,
            Self::Window | Self::Reward | Self::Training | Self::Skyscraper | Self::Additions => Chapter::Rewards,
            Self::FiveGames | Self::Interval | Self::SamePieces => Chapter::Luck,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Place => "Where would you put it?",
            Self::Penalty => "What makes a board bad?",
            Self::CoverUp => "A rule against holes",
            Self::Towers => "What the rule really does",
            Self::Search => "The moves it never tried",
            Self::Skyline => "Only the skyline matters",
            Self::Ranks => "Good leads to good",
            Self::Pagerank => "Isn’t that PageRank?",
            Self::Millions => "43 million surfaces",
            Self::Window => "Four columns at a time",
            Self::Reward => "One move, one reward",
            Self::Training => "From nothing",
            Self::Skyscraper => "The skyscraper rule",
            Self::Additions => "His parts and ours",
            Self::FiveGames => "Five games",
            Self::Interval => "How sure can you be?",
            Self::SamePieces => "Deal the same pieces",
        }
    }

    pub fn previous(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn link(self) -> Link {
        let mut link = Link::new("learn");
        link.add("section", self);
        link
    }
}
