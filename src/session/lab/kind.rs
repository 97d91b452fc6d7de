//! The lab's tabs, their kinds of experiment, and the fields of each kind's form.

use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use crate::agents::{AgentSpec, roles};
use crate::engine::Rules;
use crate::lab::defaults::{LIFETIME_RULES, Purpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Compare,
    Sweep,
    Tune,
    Lifetime,
    Train,
    Match,
    Class,
    Yokota,
    Bench,
}

/// A tab of the lab: a visitor's question, with the experiments that answer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Topic {
    Ranking,
    Settings,
    Lifetime,
    Learning,
}

impl Topic {
    pub fn question(self) -> &'static str {
        match self {
            Self::Ranking => "Which is better?",
            Self::Settings => "What is the best setting?",
            Self::Lifetime => "How long does it last?",
            Self::Learning => "How fast does it learn?",
        }
    }

    pub fn kinds(self) -> Vec<Kind> {
        <Kind as VariantArray>::VARIANTS.iter().copied().filter(|kind| kind.topic() == self).collect()
    }
}

/// A field of a form, named as in a link. Links list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum FormField {
    AgentColumn,
    Assignment,
    Cap,
    Contest,
    Games,
    Generations,
    Keys,
    Measure,
    NameColumn,
    Pieces,
    Population,
    Roster,
    Seed,
    Test,
    X,
    Y,
}

impl FormField {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl Kind {
    pub fn topic(self) -> Topic {
        match self {
            Self::Compare | Self::Match | Self::Class | Self::Bench => Topic::Ranking,
            Self::Sweep | Self::Tune | Self::Yokota => Topic::Settings,
            Self::Lifetime => Topic::Lifetime,
            Self::Train => Topic::Learning,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Compare => "Compare",
            Self::Sweep => "Sweep",
            Self::Tune => "Tune",
            Self::Lifetime => "Lifetime",
            Self::Train => "Train",
            Self::Match => "Tournament",
            Self::Class => "Class",
            Self::Yokota => "Yokota's table",
            Self::Bench => "Speed",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Compare => "Play agents on the same games, and see whether one is really better.",
            Self::Sweep => "Try one setting over a range as a curve, or two as a heat map.",
            Self::Tune => "Search for better weights, then measure them on games that the search never saw.",
            Self::Lifetime => "Estimate its lines a game in seconds, even if it would play for a year.",
            Self::Train => "Teach a learning agent from nothing.",
            Self::Match => "Every agent meets every other on many seeds, for a table of ratings.",
            Self::Class => "Rank up to 64 named agents, or mark their assignment: paste a list or a spreadsheet.",
            Self::Yokota => "Play Yokota's 22 settings with both searches, beside his published results.",
            Self::Bench => "Measure how many decisions a second this browser makes.",
        }
    }

    /// The fields of its form, with their first values. An empty measure, cap or column is the default one.
    pub fn fields(self) -> &'static [(FormField, &'static str)] {
        use FormField::{
            AgentColumn, Assignment, Cap, Contest, Games, Generations, Keys, Measure, NameColumn, Pieces, Population,
            Roster, Seed, Test, X, Y,
        };
        match self {
            Self::Compare => &[(Measure, ""), (Games, "1000"), (Seed, "1"), (Cap, "10000")],
            Self::Sweep => &[(X, "v=0:20:9"), (Y, ""), (Measure, ""), (Games, "300"), (Seed, "1"), (Cap, "10000")],
            Self::Tune => &[
                (Measure, ""),
                (Keys, ""),
                (Generations, "25"),
                (Population, "40"),
                (Games, "30"),
                (Test, "10000"),
                (Seed, "1"),
                (Cap, "10000"),
            ],
            Self::Lifetime => &[(Seed, "1")],
            Self::Train => &[(Pieces, "2000000"), (Seed, "1")],
            Self::Match => &[(Contest, "battle"), (Games, "10"), (Seed, "1"), (Cap, "")],
            Self::Class => &[
                (Assignment, ""),
                (Roster, ""),
                (NameColumn, ""),
                (AgentColumn, ""),
                (Contest, "race"),
                (Games, "20"),
                (Seed, "1"),
                (Cap, ""),
            ],
            Self::Yokota => &[(Games, "20"), (Seed, "1")],
            Self::Bench => &[(Games, "10")],
        }
    }

    /// Whether a field is one that most visitors leave alone.
    pub fn is_rare(self, field: FormField) -> bool {
        use FormField::{Cap, Games, Generations, Keys, Population, Seed, Test};
        matches!(field, Seed | Cap | Keys | Generations | Population | Test) || field == Games && self == Self::Tune
    }

    pub fn default_agents(self) -> Vec<AgentSpec> {
        match self {
            Self::Compare => roles::to_compare(),
            Self::Sweep => vec![roles::to_sweep()],
            Self::Tune => vec![roles::to_tune()],
            Self::Lifetime => vec![roles::to_estimate_lifetime()],
            Self::Train => vec![roles::learner()],
            Self::Match => roles::tournament(),
            Self::Class | Self::Yokota | Self::Bench => Vec::new(),
        }
    }

    /// `None` where the experiment fixes the rules.
    pub fn default_rules(self) -> Option<Rules> {
        match self {
            Self::Compare | Self::Sweep => Some(Rules { height: 10, ..Rules::RESEARCH }),
            Self::Tune => Some(Rules { height: 7, ..Rules::RESEARCH }),
            Self::Lifetime => Some(LIFETIME_RULES),
            Self::Train => Some(Rules::RESEARCH),
            Self::Match | Self::Class => Some(Rules::GUIDELINE),
            Self::Yokota | Self::Bench => None,
        }
    }

    /// What its games are played for, if they are judged by a measure.
    pub(super) fn purpose_of_games(self) -> Option<Purpose> {
        match self {
            Self::Compare => Some(Purpose::Compare),
            Self::Sweep => Some(Purpose::Sweep),
            Self::Tune => Some(Purpose::Tune),
            _ => None,
        }
    }

    pub fn max_agents(self) -> usize {
        match self {
            Self::Compare | Self::Match => 6,
            Self::Sweep | Self::Tune | Self::Lifetime | Self::Train => 1,
            Self::Class | Self::Yokota | Self::Bench => 0,
        }
    }

    pub fn takes_sequences(self) -> bool {
        matches!(self, Self::Compare | Self::Sweep | Self::Yokota)
    }
}
