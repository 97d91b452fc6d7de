//! What is reviewed, and the turns that it is cut into.

use std::ops::Range;

use super::fumen_garbage::FumenGarbage;
use crate::engine::{Aim, Chain, ColouredGame, Event, Move, Record, Rules};
use crate::error::{Result, bad_input};
use crate::formats::fumen_moves::{self, FumenMove};
use crate::formats::replay::Match;

/// A fumen with no quiz tells only the order in which pieces were placed. Whatever a player with five previews did
/// with the hold, they could see the next four of those.
const RULES_WITHOUT_QUIZ: Rules = Rules { hold: false, preview: 4, ..Rules::GUIDELINE };

/// The moves that can follow one with the pieces that were in its view.
const MOVES_IN_VIEW: usize = Rules::MAX_PREVIEW + 1;
/// A fumen's combo and back-to-back follow from so many moves before a stretch. More cannot be made without a clear.
const MOVES_OF_A_CHAIN: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Game(Box<Record>),
    /// Its pages need not follow from one another, as when garbage rises, so each is a position of its own.
    Fumen(String),
}

/// One piece's turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// From 1.
    pub number: usize,
    /// The game as the turn began, before any hold.
    pub before: ColouredGame,
    pub played: Move,
    /// The next few moves, as they would lie if no garbage rose.
    went_on: Vec<Move>,
}

impl Turn {
    /// The move, and those that followed it.
    pub fn line(&self) -> Vec<Move> {
        [&[self.played], &self.went_on[..]].concat()
    }
}

pub struct Aims {
    /// What the game was played for. For a fumen that is told from its garbage.
    pub own: Aim,
    /// What it may be judged by. Rules that bring garbage of their own leave no choice.
    pub allowed: Vec<Aim>,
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

    pub(super) fn aims(&self) -> Result<Aims> {
        let mut allowed = vec![Aim::Points, Aim::Battle, Aim::Survival];
        match self {
            Self::Game(record) => {
                let own = record.start.aim();
                if record.start.rules.dig > 0 || record.start.rules.rising {
                    allowed = vec![own];
                }
                Ok(Aims { own, allowed })
            }
            Self::Fumen(text) => {
                let garbage = FumenGarbage::read(text)?;
                if garbage.can_be_dug {
                    allowed.push(Aim::Dig);
                }
                Ok(Aims { own: garbage.aim, allowed })
            }
        }
    }

    /// The turns of some moves, counted from 0, and how many moves there are in all. A fumen's moves that no keys
    /// could make are left out.
    pub(super) fn turns(&self, wanted: Range<usize>, aim: Aim) -> Result<(Vec<Turn>, usize)> {
        let with_later = wanted.start..wanted.end.saturating_add(MOVES_IN_VIEW);
        let (mut turns, length) = match self {
            Self::Game(record) => (turns_of_game(record, with_later), record.game().pieces() as usize),
            Self::Fumen(text) => turns_of_fumen(text, with_later, aim)?,
        };
        for index in 0..turns.len() {
            turns[index].went_on = moves_after(&turns[index..]);
        }
        turns.retain(|turn| wanted.contains(&(turn.number - 1)));
        Ok((turns, length))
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
        if let Ok(aim) = turn.before.game.view().aim.check(record.start.rules) {
            record.start.aim = aim;
        }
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
                turns.push(Turn { number: wanted.start + turns.len() + 1, before, played: mv, went_on: Vec::new() });
            }
            Event::Garbage(_) => {}
        }
        coloured.apply(event);
    }
    turns
}

/// The moves that follow the first turn's, for as long as each board comes from the one before.
fn moves_after(turns: &[Turn]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut risen = 0;
    for pair in turns.windows(2).take(MOVES_IN_VIEW) {
        let (left, _) = pair[0].before.game.board.after(pair[0].played.placement);
        let (found, played) = (pair[1].before.game.board, pair[1].played);
        let rows = found.max_height().saturating_sub(left.max_height());
        if found.lowered(rows.into()) != left || played.placement.bottom() < risen + rows as i8 {
            break;
        }
        risen += rows as i8;
        moves.push(Move { placement: played.placement.shifted(0, -risen), ..played });
    }
    moves
}

/// Those of the `wanted` moves and of some before, and how many moves there are in all.
fn turns_of_fumen(text: &str, wanted: Range<usize>, aim: Aim) -> Result<(Vec<Turn>, usize)> {
    let first = wanted.start.saturating_sub(MOVES_OF_A_CHAIN);
    let (moves, length) = fumen_moves::read(text, first..wanted.end)?;
    if length == 0 {
        return Err(bad_input!("no page of this fumen places a piece, so it has no move to review"));
    }
    let dig = if aim == Aim::Dig { FumenGarbage::read(text)? } else { FumenGarbage::default() };
    let mut turns = Vec::new();
    let mut chain = Chain::default();
    for (index, mv) in (first..).zip(&moves) {
        let rows_to_dig = if mv.position.field.garbage_rows() > 0 { dig.rows_left(index) } else { 0 };
        let Some((mut before, played)) = as_played(mv, rows_to_dig) else {
            chain = Chain::default();
            continue;
        };
        before.game.chain = chain;
        let (board, lines) = before.game.board.after(played.placement);
        chain.advance(lines, played.spin, board.is_empty());
        turns.push(Turn { number: index + 1, before, played, went_on: Vec::new() });
    }
    Ok((turns, length))
}

/// The game on a page and its move. A fumen does not tell how a piece arrived, so it is a spin if it can be one.
fn as_played(mv: &FumenMove, dig: u16) -> Option<(ColouredGame, Move)> {
    if mv.position.field.board().full_rows() != 0 {
        return None;
    }
    let rules = if mv.has_quiz { Rules::GUIDELINE } else { RULES_WITHOUT_QUIZ };
    for half_turn in [false, true] {
        let coloured = ColouredGame::new(&mv.position.start(Rules { half_turn, dig, ..rules }, 0, true));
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
