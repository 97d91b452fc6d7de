//! A rule set as a value.

use strum::{Display, VariantArray, VariantNames};

use super::{Board, Orientation, Piece, Placement, Randomizer, Spin, srs, tetrix};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum RuleSet {
    Guideline,
    Research,
    Tetrix,
}

/// How the rule sets differ. Other files ask these questions, and never which set it is.
impl RuleSet {
    /// What it is, in a sentence.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Guideline => "The modern game, with kicks and spins.",
            Self::Research => "Straight drops, as in published studies.",
            Self::Tetrix => "Yokota's own game, on 23 rows.",
        }
    }

    /// A piece can be lowered before it locks, and so be tucked or spun.
    pub const fn has_soft_drop(self) -> bool {
        matches!(self, Self::Guideline)
    }

    /// Cells may stand above the visible rows. A new piece appears there, and falls a row at once.
    pub const fn has_hidden_rows(self) -> bool {
        matches!(self, Self::Guideline)
    }

    /// A piece is not steered: it comes straight down in any column, and the game ends when one does not fit.
    pub const fn drops_from_above(self) -> bool {
        matches!(self, Self::Research)
    }

    /// It copies one program, so only its garbage can be changed.
    pub const fn is_fixed(self) -> bool {
        matches!(self, Self::Tetrix)
    }
}

/// How pieces arrive and move, and when a game ends.
///
/// Written as a name with optional overrides:
///
/// ```
/// let rules: stacklab::Rules = "research:height=10,preview=1".parse()?;
/// assert_eq!(rules.height(), 10);
/// # Ok::<(), stacklab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) set: RuleSet,
    pub(crate) height: u8,
    pub(crate) preview: u8,
    pub(crate) hold: bool,
    pub(crate) randomizer: Randomizer,
    /// The piece falls a row with every key press.
    pub(crate) budget: bool,
    /// Garbage rises by itself, faster and faster.
    pub(crate) rising: bool,
    /// A key turns the piece by 180 degrees.
    pub(crate) half_turn: bool,
    /// The garbage rows to clear in a dig race, or 0 in any other game.
    pub(crate) dig: u16,
}

impl Rules {
    /// The least and the most visible rows that a visitor may choose.
    pub(crate) const MIN_ROWS: u8 = 6;
    pub(crate) const MAX_ROWS: u8 = 20;

    /// The lengths of dig race that the page offers, and the longest that may be asked for.
    #[doc(hidden)]
    pub const DIG_RACES: [u16; 3] = [10, 18, 100];
    pub(crate) const MAX_DIG_ROWS: u16 = 10_000;

    /// The modern game: 7-bag, hold, five previews, wall kicks and spins.
    pub const GUIDELINE: Self =
        Self { set: RuleSet::Guideline, preview: 5, hold: true, randomizer: Randomizer::Bag, ..Self::RESEARCH };

    /// The game of the research literature: uniform pieces dropped straight down, with no preview.
    pub const RESEARCH: Self = Self {
        set: RuleSet::Research,
        height: 20,
        preview: 0,
        hold: false,
        randomizer: Randomizer::Uniform,
        budget: false,
        rising: false,
        half_turn: false,
        dig: 0,
    };

    /// The game of Eugene Yokota's tetrix.
    pub const TETRIX: Self = Self { set: RuleSet::Tetrix, height: tetrix::HEIGHT, preview: 1, ..Self::RESEARCH };

    pub(crate) const MAX_PREVIEW: usize = 6;

    pub(crate) const fn of(set: RuleSet) -> Self {
        match set {
            RuleSet::Guideline => Self::GUIDELINE,
            RuleSet::Research => Self::RESEARCH,
            RuleSet::Tetrix => Self::TETRIX,
        }
    }

    /// The number of visible rows.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether a person can play by them: keys can make no move that they forbid.
    #[doc(hidden)]
    pub fn allow_people(&self) -> bool {
        self.set.has_soft_drop() && !self.budget
    }

    /// Where a piece appears, before it falls its first row.
    #[inline]
    pub(crate) const fn spawn(&self, piece: Piece) -> Placement {
        match self.set {
            RuleSet::Tetrix => tetrix::turned(piece, 0),
            _ => Placement { piece, orientation: Orientation::North, x: 4, y: self.height as i8 },
        }
    }

    /// Whether pieces appear within the visible rows, so that nothing above those need be drawn.
    #[doc(hidden)]
    pub fn spawns_in_view(&self) -> bool {
        self.spawn(Piece::I).top() <= self.height as i8
    }

    /// The piece after so many quarter turns clockwise, with the spin that this earns, if the turn is possible.
    pub(super) fn turn(&self, board: &Board, from: Placement, turns: usize) -> Option<(Placement, Spin)> {
        match self.set {
            RuleSet::Tetrix => {
                let pose = tetrix::next_pose(from).filter(|&pose| turns == 1 && board.fits(pose))?;
                Some((pose, Spin::None))
            }
            _ if turns == 2 && !self.half_turn => None,
            _ => srs::rotate(board, from, turns),
        }
    }

    /// Whether the legal moves are the straight drops, as far as can be told without a search.
    #[inline]
    pub(super) fn allow_only_drops(&self, board: &Board, piece: Piece) -> bool {
        match self.set {
            _ if self.budget => false,
            RuleSet::Research => true,
            // Its pieces turn and shift within the top four rows.
            RuleSet::Tetrix => board.max_height() <= self.height - 4,
            RuleSet::Guideline => piece != Piece::T && board.max_height() <= self.safe_height() && !board.has_holes(),
        }
    }

    /// Whether locking here ends the game, whatever the move clears.
    #[inline]
    pub(crate) const fn locks_out(&self, placement: Placement) -> bool {
        match self.set {
            RuleSet::Guideline => placement.bottom() >= self.height as i8,
            RuleSet::Research => placement.top() > self.height as i8,
            RuleSet::Tetrix => false,
        }
    }

    /// The greatest stack height at which no piece can end the game or be hindered on its way.
    pub(crate) const fn safe_height(&self) -> u8 {
        self.height - if matches!(self.set, RuleSet::Tetrix) { 8 } else { 4 }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::GUIDELINE
    }
}
