//! The chapters and their sections, in reading order.

use strum::{Display, VariantArray, VariantNames};

use crate::agents::spec_text::preset;
use crate::agents::{heuristic, pagerank, substate};
use crate::engine::Contest;
use crate::formats::link::Link;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Chapter {
    Moves,
    Surfaces,
    Rewards,
    Luck,
}

/// A section, named as in its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Section {
    Place,
    Penalty,
    CoverUp,
    Towers,
    Search,
    Skyline,
    Ranks,
    Pagerank,
    Millions,
    RulesOfThumb,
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
                "This is Yokota’s penalty with one slider more, which is ours: Greed makes it wait for four lines at \
                 once. Drag Greed to 60, and it does worse. Now raise Cover-up to 25. Why does that rule pay at last?"
            }
            Self::Surfaces => {
                "Here garbage rises, so the PageRank agent has holes to dig out. It still picks its moves by their \
                 ranks. Press “More”, scroll to Rank weight and drag it to 0. How much were the ranks worth?"
            }
            Self::Rewards => {
                "This learner starts again from nothing whenever you change a reward. Drag Hole cost to 0. What does it \
                 learn when holes are free? Then put it back, and try Four-line reward."
            }
            Self::Luck => {
                "Here are two copies of one agent. Move a slider, and the arena plays many games on the same pieces to \
                 tell you whether it helped. What is the smallest change that it can be sure about?"
            }
        }
    }

    /// The arena in which to try that.
    pub fn arena_link(self) -> Link {
        let seats = match self {
            Self::Moves => vec![preset(&heuristic::DESIGN, "hold=on")],
            Self::Surfaces => vec![preset(&pagerank::DESIGN, "lookahead=0,range=3")],
            Self::Rewards => vec![preset(&substate::DESIGN, substate::OPENING)],
            Self::Luck => vec![preset(&heuristic::DESIGN, heuristic::OPENING); 2],
        };
        let mut link = Link::new("arena");
        if self == Self::Surfaces {
            link.add("contest", Contest::Survival);
        }
        link.add("speed", 5);
        for seat in seats {
            link.add("seat", seat);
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

    pub fn chapter(self) -> Chapter {
        match self {
            Self::Place | Self::Penalty | Self::CoverUp | Self::Towers | Self::Search => Chapter::Moves,
            Self::Skyline | Self::Ranks | Self::Pagerank | Self::Millions | Self::RulesOfThumb => Chapter::Surfaces,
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
            Self::RulesOfThumb => "What the ranks teach a player",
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
