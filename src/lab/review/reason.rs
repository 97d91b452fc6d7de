//! Why a move is worse than another, and how that is said.

use std::fmt;

use super::slots::SpinSetup;
use crate::engine::{Clear, Piece, Spin};
use crate::text::grouped;

/// What the played move does worse than the better one. Its words complete "This move ...".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    TopsOut,
    /// The next piece is not known, and some would not fit.
    RisksToppingOut,
    /// The better move's line empties the board with so many pieces.
    MissesPerfectClear {
        pieces: u32,
    },
    LeavesGarbage {
        rows: u32,
    },
    /// `depth` is 0 for the highest row of garbage that is left, and 1 for the next.
    CoversGarbageHole {
        depth: usize,
        blocks: u32,
        was_open: bool,
    },
    Misses(BigClear),
    /// The better move makes it at once, and the played line later.
    PutsOff(BigClear),
    /// The right piece could have made it at once, and now cannot.
    Blocks(BigClear),
    Spoils(SpinSetup),
    LeavesHoles(u32),
    /// The better move leaves new holes too.
    LeavesMoreHoles(u32),
    BreaksBackToBack,
    GivesUp(BigClear),
    BuriesHole,
    MissesLines(u32),
    Spends(Piece),
    PassesUp(SpinSetup),
    LeavesOverhang,
    /// Wherever this piece, which comes next, is put, it covers an empty cell.
    LeavesNoPlaceFor(Piece),
    OpensDeepWell,
    StacksHigher(u32),
    LeavesRougherSurface,
    /// The two lines differ in a metric, after so many pieces of each.
    Trails {
        metric: Metric,
        pieces: u32,
        own: u32,
        better: u32,
    },
    EndsWithout {
        asset: Asset,
        pieces: u32,
    },
    /// The boards show no difference that has a name.
    Unnamed,
}

/// A clear that is worth more than its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BigClear {
    FourLines,
    /// A full T-spin that clears so many lines.
    Spin(u32),
}

impl BigClear {
    /// The greatest first.
    pub(super) const ALL: [Self; 4] = [Self::Spin(3), Self::Spin(2), Self::FourLines, Self::Spin(1)];

    pub(super) fn of(clear: Clear) -> Option<Self> {
        match clear.lines {
            4.. => Some(Self::FourLines),
            lines @ 1.. if clear.spin == Spin::Full => Some(Self::Spin(lines)),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::FourLines => "four-line clear",
            Self::Spin(1) => "T-spin single",
            Self::Spin(2) => "T-spin double",
            Self::Spin(_) => "T-spin triple",
        }
    }
}

/// Something to count in a line of play, or on the board that it ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    RowsDug,
    Points,
    Attack,
    Lines,
    /// Lines cleared by neither a spin nor four at once.
    Burn,
    /// Pieces that clear nothing and leave the stack near the top, so that an attack can end the game.
    RiskyPieces,
    Holes,
    /// Cells beneath an overhang.
    Overhangs,
    BlocksOverGarbage,
    RowsReadyForAnI,
    Height,
    /// The height of the columns in which pieces appear.
    MiddleHeight,
    DeepWells,
    Roughness,
}

impl Metric {
    /// The rows of garbage whose holes `BlocksOverGarbage` is about.
    pub(super) const NEXT_GARBAGE_ROWS: u32 = 4;

    /// The free rows above the middle of a stack that is near the top.
    pub(super) const LITTLE_HEADROOM: u32 = 6;

    fn verb(self) -> &'static str {
        match self {
            Self::RowsDug => "digs",
            Self::Points => "scores",
            Self::Attack => "earns",
            Self::Lines => "clears",
            Self::RiskyPieces => "risks",
            Self::Burn => "spends",
            Self::RowsReadyForAnI => "readies",
            Self::Height | Self::MiddleHeight => "stacks",
            Self::Overhangs | Self::Holes | Self::BlocksOverGarbage | Self::DeepWells | Self::Roughness => "leaves",
        }
    }

    /// What follows the verb.
    fn amount(self, count: u32) -> String {
        match self {
            Self::RowsDug | Self::Height => spelled(count, "row"),
            Self::Points if count == 0 => "nothing".to_owned(),
            Self::Points => format!("{} points", grouped(count.into(), 0)),
            Self::Attack => spelled(count, "line") + " of attack",
            Self::Lines => spelled(count, "line"),
            Self::RiskyPieces => spelled(count, "move") + " near the top without a clear",
            Self::Overhangs => spelled(count, "cell") + " under overhangs",
            Self::MiddleHeight => spelled(count, "row") + " in the middle",
            Self::Burn => spelled(count, "line") + " on small clears",
            Self::Holes => spelled(count, "hole"),
            Self::BlocksOverGarbage => spelled(count, "block") + " over the next garbage holes",
            Self::RowsReadyForAnI => spelled(count, "row") + " for a four-line clear",
            Self::DeepWells => spelled(count, "deep well"),
            Self::Roughness => spelled(count, "step") + " in the surface",
        }
    }
}

/// Something worth having when a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    SpinSetup(SpinSetup),
    BackToBack,
    Held(Piece),
    /// The lowest column is one of the middle four, where a T-slot can be built to either side.
    MiddleWell,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TopsOut => write!(f, "tops out"),
            Self::RisksToppingOut => write!(f, "risks topping out"),
            Self::MissesPerfectClear { pieces: 1 } => write!(f, "misses a perfect clear"),
            Self::MissesPerfectClear { pieces } => write!(f, "misses a perfect clear in {}", spelled(pieces, "piece")),
            Self::LeavesGarbage { rows } => {
                write!(f, "leaves {} of garbage that could have been cleared", spelled(rows, "row"))
            }
            Self::CoversGarbageHole { depth, blocks, was_open } => {
                let blocks = spelled(blocks, if was_open { "block" } else { "more block" });
                write!(f, "stacks {blocks} over the {} garbage hole", if depth == 0 { "top" } else { "second" })
            }
            Self::Misses(clear) => write!(f, "misses a {}", clear.name()),
            Self::PutsOff(clear) => write!(f, "puts off a {} that was ready", clear.name()),
            Self::Blocks(clear) => write!(f, "spoils the {} that was ready", clear.name()),
            Self::Spoils(set_up) => write!(f, "spoils the set-up for {}", set_up.name()),
            Self::LeavesHoles(1) => write!(f, "leaves a hole"),
            Self::LeavesHoles(holes) => write!(f, "leaves {}", spelled(holes, "hole")),
            Self::LeavesMoreHoles(holes) => write!(f, "leaves {} than the better move", spelled(holes, "more hole")),
            Self::BreaksBackToBack => write!(f, "breaks the back-to-back chain with a small clear"),
            Self::GivesUp(clear) => write!(f, "gives up a {} that the better move leads to", clear.name()),
            Self::BuriesHole => write!(f, "buries a hole deeper"),
            Self::MissesLines(lines) => write!(f, "misses a clear of {}", spelled(lines, "line")),
            Self::Spends(piece) => write!(f, "spends the {}, which the better move keeps in hold", piece.letter()),
            Self::PassesUp(set_up) => write!(f, "passes up the set-up for {}", set_up.name()),
            Self::LeavesOverhang => write!(f, "leaves an overhang that takes a tuck or a spin to fill"),
            Self::LeavesNoPlaceFor(piece) => write!(f, "leaves no clean place for the {} that is next", piece.letter()),
            Self::OpensDeepWell => write!(f, "opens a deep well that waits for an I"),
            Self::StacksHigher(rows) => write!(f, "leaves the stack {} higher", spelled(rows, "row")),
            Self::LeavesRougherSurface => write!(f, "leaves a rougher surface"),
            Self::Trails { metric, pieces, own, better } => {
                let (verb, own, pieces) = (metric.verb(), metric.amount(own), spelled(pieces, "piece"));
                let better = if better == 0 { "none".to_owned() } else { number(better) };
                write!(f, "{verb} {own} within {pieces}, where the better move {verb} {better}")
            }
            Self::EndsWithout { asset, pieces } => {
                let asset = match asset {
                    Asset::SpinSetup(set_up) => format!("the set-up for {}", set_up.name()),
                    Asset::MiddleWell => "the well in the middle".to_owned(),
                    Asset::BackToBack => "the back-to-back chain".to_owned(),
                    Asset::Held(piece) => format!("the {} in hold", piece.letter()),
                };
                write!(f, "goes without {asset} that the better move has after {}", spelled(pieces, "piece"))
            }
            Self::Unnamed => write!(f, "suits the coming pieces less well"),
        }
    }
}

fn number(count: u32) -> String {
    const NUMBERS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NUMBERS.get(count as usize).map_or(grouped(count.into(), 0), |&word| word.to_owned())
}

/// `one row` or `two rows`.
pub(super) fn spelled(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}
