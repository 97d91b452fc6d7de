//! Rules of thumb for a person, each put to a rank table on the choices that come up while stacking.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::stack::snug_drops;
use super::surface::{COLUMNS, Heights, Surface};
use super::table::RankTable;
use crate::engine::{Piece, Placement, Random, Stream};

/// The pieces that are stacked to try the rules.
const PIECES: usize = 20_000;
/// Of each rule.
const PUZZLES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Rule {
    NoSecondWell,
    NoSpike,
    RoomForO,
    RoomForSAndZ,
    LowMiddle,
}

impl Rule {
    pub fn is_kept_by(self, heights: &Heights) -> bool {
        // The edges count as walls.
        let neighbours = |x: usize| [x.wrapping_sub(1), x + 1].map(|x| heights.get(x).copied().unwrap_or(u8::MAX));
        match self {
            Self::NoSecondWell => !(0..COLUMNS).any(|x| neighbours(x).iter().all(|&side| side >= heights[x] + 3)),
            Self::NoSpike => {
                !(0..COLUMNS).any(|x| neighbours(x).iter().all(|&side| side.saturating_add(2) <= heights[x]))
            }
            Self::RoomForO => has_room(heights, Piece::O),
            Self::RoomForSAndZ => has_room(heights, Piece::S) && has_room(heights, Piece::Z),
            Self::LowMiddle => {
                heights[2..COLUMNS - 2].iter().all(|&middle| middle <= heights[0].max(heights[COLUMNS - 1]) + 1)
            }
        }
    }
}

fn has_room(heights: &Heights, piece: Piece) -> bool {
    let mut has_room = false;
    snug_drops(heights, piece, |_, _| has_room = true);
    has_room
}

/// A place where a piece leaves no hole.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedDrop {
    pub placement: Placement,
    pub after: Heights,
    pub rank: f32,
}

/// A surface with every such place for one piece, from left to right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub heights: Heights,
    pub drops: Vec<RankedDrop>,
}

impl Puzzle {
    /// No column of one that is set to a reader is taller.
    pub const TALLEST: u8 = 4;

    fn new(table: &RankTable, heights: Heights, piece: Piece) -> Self {
        let mut drops = Vec::new();
        snug_drops(&heights, piece, |placement, after| {
            if let Some(surface) = Surface::of(&after, table.key.range) {
                drops.push(RankedDrop { placement, after, rank: table.rank(surface) });
            }
        });
        drops.sort_by_key(|drop| drop.placement.left());
        Self { heights, drops }
    }

    pub fn best(&self) -> Option<&RankedDrop> {
        self.best_where(|_| true)
    }

    fn best_where(&self, is_wanted: impl Fn(&RankedDrop) -> bool) -> Option<&RankedDrop> {
        self.drops.iter().filter(|drop| is_wanted(drop)).max_by(|one, other| one.rank.total_cmp(&other.rank))
    }

    /// The rank of the best place that breaks a rule, as a share of that of the best that keeps it, if there are both.
    fn share_left_by_breaking(&self, rule: Rule) -> Option<f32> {
        let keeping = self.best_where(|drop| rule.is_kept_by(&drop.after))?;
        let breaking = self.best_where(|drop| !rule.is_kept_by(&drop.after))?;
        Some(breaking.rank / keeping.rank.max(f32::MIN_POSITIVE))
    }

    /// Whether it is small, has a few places to choose from, and tempts: the lowest breaks this rule and no other.
    fn is_fit_to_teach(&self, rule: Rule) -> bool {
        let lowest = self.drops.iter().min_by_key(|drop| drop.placement.bottom() + drop.placement.top());
        let is_small =
            self.heights.iter().all(|&height| height <= Self::TALLEST) && (3..=6).contains(&self.drops.len());
        let is_broken = |rule: &&Rule| lowest.is_some_and(|lowest| !rule.is_kept_by(&lowest.after));
        is_small && rule.is_kept_by(&self.heights) && Rule::VARIANTS.iter().filter(is_broken).eq([&rule])
    }
}

/// What a table makes of a rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleVerdict {
    pub rule: Rule,
    /// The turns in which the piece could either keep the rule or break it.
    pub choices: usize,
    /// The share of those in which the best place keeps it.
    pub followed: f64,
    /// The median share of the rank that is lost by the best place that breaks it.
    pub cost: f64,
    /// Turns in which breaking it costs about that much or more.
    pub puzzles: Vec<Puzzle>,
}

/// The rule that costs most to break comes first.
pub fn rules_of_thumb(table: &RankTable) -> Vec<RuleVerdict> {
    let turns = stack_by_ranks(table);
    let mut verdicts: Vec<RuleVerdict> = Rule::VARIANTS.iter().map(|&rule| judge(rule, &turns)).collect();
    verdicts.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    verdicts
}

/// Plays uniform pieces at their best places, and starts again from the floor when one has none.
fn stack_by_ranks(table: &RankTable) -> Vec<Puzzle> {
    let range = table.key.range;
    let mut random = Random::new(Stream::Lab, 1, 0);
    let mut heights = Heights::default();
    let mut turns = Vec::new();
    for _ in 0..PIECES {
        let turn = Puzzle::new(table, heights, Piece::ALL[random.below(Piece::ALL.len())]);
        let next = turn.best().and_then(|best| Surface::of(&best.after, range));
        heights = next.map_or_else(Heights::default, |surface| surface.heights(range));
        turns.push(turn);
    }
    turns
}

fn judge(rule: Rule, turns: &[Puzzle]) -> RuleVerdict {
    let choices: Vec<(&Puzzle, f32)> =
        turns.iter().filter_map(|turn| Some((turn, turn.share_left_by_breaking(rule)?))).collect();
    let mut shares: Vec<f32> = choices.iter().map(|&(_, share)| share).collect();
    shares.sort_by(f32::total_cmp);
    let median = shares.get(shares.len() / 2).copied().unwrap_or(1.0);

    let mut puzzles = Vec::new();
    for &(turn, share) in &choices {
        if puzzles.len() < PUZZLES && share <= median && turn.is_fit_to_teach(rule) && !puzzles.contains(turn) {
            puzzles.push(turn.clone());
        }
    }
    RuleVerdict {
        rule,
        choices: shares.len(),
        followed: shares.partition_point(|&share| share <= 1.0) as f64 / shares.len().max(1) as f64,
        cost: f64::from(1.0 - median),
        puzzles,
    }
}
