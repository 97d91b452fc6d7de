//! A whole match, and writing games and matches as files.

use serde::{Deserialize, Serialize};

use super::game::Replay;
use crate::engine::Record;
use crate::formats::document::{self, Document};
use crate::text::Limit;

/// A game of this many moves always fits in a file. Packed, a move takes at most nine bytes: four for its lock, four
/// for a hold, and one in a given sequence.
pub const MAX_MOVES: usize = 7_000_000;

/// The most bytes that an event takes in words, with its quotes and comma: `"T 4 19 south full +255",`.
const MAX_EVENT_LENGTH: usize = 25;
/// The most bytes that a time takes, with its comma.
const MAX_TIME: usize = 11;

/// Games that were played together, or one alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Match {
    /// The name of the contest or of the mode of play, such as `battle` or `sprint`. Empty if it is not known.
    pub mode: String,
    /// How long it lasted, if it was played in real time.
    pub milliseconds: Option<u32>,
    pub boards: Vec<MatchBoard>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchBoard {
    /// The player, as the match showed it.
    pub name: String,
    /// From 1. A match that is unfinished, or that has no winner, has no places.
    pub place: Option<usize>,
    pub record: Record,
}

impl Match {
    /// One game alone, named for its first player.
    pub fn single(record: Record) -> Self {
        let name = record.player_at(0).to_owned();
        Self { boards: vec![MatchBoard { name, place: None, record }], ..Self::default() }
    }
}

/// A match as it is written, not yet checked: the body of format 2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchReplay {
    #[serde(default)]
    pub(super) mode: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) milliseconds: Option<u32>,
    pub(super) boards: Vec<BoardReplay>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct BoardReplay {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    pub game: Replay,
}

impl Document for MatchReplay {
    const KIND: &'static str = Replay::KIND;
    const VERSION: u64 = 2;
}

impl MatchReplay {
    /// A match with its events packed, for storage.
    pub fn packed(played: &Match) -> Self {
        Self::new(played, Replay::packed)
    }

    fn new(played: &Match, write_game: fn(&Record) -> Replay) -> Self {
        let mut boards = Vec::new();
        for MatchBoard { name, place, record } in &played.boards {
            boards.push(BoardReplay { name: name.clone(), place: *place, game: write_game(record) });
        }
        Self { mode: played.mode.clone(), milliseconds: played.milliseconds, boards }
    }
}

/// Whether games with their events in words are sure to make a file that is small enough to read again.
fn fit_in_words<'a>(records: impl IntoIterator<Item = &'a Record>) -> bool {
    // Room for the rules, the starting boards and the players.
    let mut bytes = 1 << 20;
    for record in records {
        bytes += record.events.len() * MAX_EVENT_LENGTH + record.times.len() * MAX_TIME + record.start.script.len();
    }
    Limit::FILE.check(bytes as u64).is_ok()
}

/// One game as a file: in format 1, which every release reads, unless it is too long for that.
pub fn write(record: &Record) -> String {
    if fit_in_words([record]) {
        document::write(&Replay::of(record))
    } else {
        write_match(&Match::single(record.clone()))
    }
}

/// A match as a file, with its events in words unless it is too long for that.
pub fn write_match(played: &Match) -> String {
    if fit_in_words(played.boards.iter().map(|board| &board.record)) {
        document::write(&MatchReplay::new(played, Replay::of))
    } else {
        document::write(&MatchReplay::packed(played))
    }
}
