//! What is reviewed, and the turns that it is cut into.

use std::ops::Range;

use crate::engine::{Aim, Chain, ColouredGame, Event, Move, Record, Rules};
use crate::error::{Result, bad_input};
use crate::formats::fumen_moves::{self, FumenMove};
use crate::formats::replay::Match;

/// A fumen with no quiz tells only the order in which pieces were placed. Whatever a player with five previews did
/// with the hold, they could see the next four of those.
const RULES_WITHOUT_QUIZ: Rules = Rules { hold: false, preview: 4, ..Rules::GUIDELINE };

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    Game(Box<Record>),
    /// Its pages need not follow from one another, as when garbage rises, so each is a position of its own.
    Fumen(String),
}

/// One piece's turn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    /// From 1.
    pub number: usize,
    /// The game as the turn began, before any hold.
    pub before: ColouredGame,
    pub played: Move,
}

impl Subject {
    /// One of a match's games. An older replay may tell only by its mode that this was a battle.
    pub fn of_board(played: &Match, record: &Record) -> Self {
        let mut record = record.clone();
        if matches!(played.mode.as_str(), "battle" | "versus") {
            record.start.aim = Aim::Battle;
        }
        Self::Game(Box::new(record))
    }

    /// What it was played for. A fumen does not say, and is taken to be for points.
    pub fn aim(&self) -> Aim {
        match self {
            Self::Game(record) => record.start.aim(),
            Self::Fumen(_) => Aim::Points,
        }
    }

    /// What it may be judged by. Rules that bring garbage of their own leave no choice.
    pub fn aims(&self) -> Vec<Aim> {
        match self {
            Self::Game(record) if record.start.rules.dig > 0 || record.start.rules.rising => vec![self.aim()],
            _ => vec![Aim::Points, Aim::Battle, Aim::Survival],
        }
    }

    /// The turns of some moves, counted from 0, and how many moves there are in all. A fumen's moves that no keys
    /// could make are left out.
    pub(super) fn turns(&self, wanted: Range<usize>) -> Result<(Vec<Turn>, usize)> {
        match self {
            Self::Game(record) => Ok((turns_of_game(record, wanted), record.game().pieces() as usize)),
            Self::Fumen(text) => {
                let (moves, length) = fumen_moves::read(text, wanted.clone())?;
                if length == 0 {
                    return Err(bad_input!("no page of this fumen places a piece, so it has no move to review"));
                }
                Ok((turns_of_fumen(&moves, wanted.start), length))
            }
        }
    }

    /// A record with the turn's aim, and how many of its events lead up to that turn.
    pub fn way_to(&self, turn: &Turn) -> Result<(Record, usize)> {
        let index = turn.number - 1;
        let (mut record, events) = match self {
            Self::Game(record) => (Record::clone(record), record.events_by_pieces(index as u64)),
            Self::Fumen(text) => {
                let (moves, _) = fumen_moves::read(text, index..turn.number)?;
                let mv = moves.first().ok_or_else(|| bad_input!("the fumen has no move {}", turn.number))?;
                (Record::new(mv.position.start(turn.before.game.rules, 0, false)), 0)
            }
        };
        record.start.aim = turn.before.game.view().aim;
        Ok((record, events))
    }
}

fn turns_of_game(record: &Record, wanted: Range<usize>) -> Vec<Turn> {
    let first_event = record.events_by_pieces(wanted.start as u64);
    let mut coloured = record.game_after(first_event);
    let mut before_hold: Option<ColouredGame> = None;
    let mut turns = Vec::new();
    for &event in &record.events[first_event..] {
        if turns.len() == wanted.len() {
            break;
        }
        match event {
            Event::Hold => before_hold = Some(coloured.clone()),
            Event::Lock { mv, .. } => {
                // With no preview, a first hold brings a piece that could not be seen. Its turn begins when it appears.
                let before = before_hold.take().filter(|before| before.game.check(mv).is_ok());
                let before = before.unwrap_or_else(|| coloured.clone());
                turns.push(Turn { number: wanted.start + turns.len() + 1, before, played: mv });
            }
            Event::Garbage(_) => {}
        }
        coloured.apply(event);
    }
    turns
}

fn turns_of_fumen(moves: &[FumenMove], first: usize) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut chain = Chain::default();
    for (index, mv) in moves.iter().enumerate() {
        let Some((mut before, played)) = as_played(mv) else {
            chain = Chain::default();
            continue;
        };
        before.game.chain = chain;
        let (board, lines) = before.game.board.after(played.placement);
        chain.advance(lines, played.spin, board.is_empty());
        turns.push(Turn { number: first + index + 1, before, played });
    }
    turns
}

/// The game on a page and its move. A fumen does not tell how a piece arrived, so it is a spin if it can be one.
fn as_played(mv: &FumenMove) -> Option<(ColouredGame, Move)> {
    if mv.position.field.board().full_rows() != 0 {
        return None;
    }
    let rules = if mv.has_quiz { Rules::GUIDELINE } else { RULES_WITHOUT_QUIZ };
    for half_turn in [false, true] {
        let coloured = ColouredGame::new(&mv.position.start(Rules { half_turn, ..rules }, 0, true));
        if coloured.game.end().is_some() {
            return None;
        }
        let moves = coloured.game.view().moves().into_iter();
        let played = moves.filter(|legal| legal.placement == mv.placement.canonical()).max_by_key(|legal| legal.spin);
        if let Some(played) = played {
            return Some((coloured, played));
        }
    }
    None
}
