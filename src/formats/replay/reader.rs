//! Reading a replay of either format, in slices, so that a long one does not hold up a page.

use std::collections::VecDeque;

use super::file::{BoardReplay, Match, MatchBoard, MatchReplay};
use super::game::{Check, Replay};
use crate::error::{Error, Result, bad_input, check_version};
use crate::formats::document::{Document, Opened};
use crate::text;

const MAX_BOARDS: usize = 64;

/// A replay that has been parsed, and whose moves are being checked.
pub struct Reader {
    /// The match, with the boards that have been checked.
    played: Match,
    unchecked: VecDeque<UncheckedBoard>,
    /// The events of all boards.
    length: usize,
    checked: usize,
}

struct UncheckedBoard {
    name: String,
    place: Option<usize>,
    check: Check,
}

impl Reader {
    /// Parses a file. No move is checked yet.
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let opened = Opened::new(&text::decode(bytes)?, MatchReplay::KIND)?;
        check_version(MatchReplay::KIND, opened.version, MatchReplay::VERSION)?;
        if opened.version == Replay::VERSION {
            let board = BoardReplay { name: String::new(), place: None, game: opened.body()? };
            Self::new(MatchReplay { mode: String::new(), milliseconds: None, boards: vec![board] })
        } else {
            Self::new(opened.body()?)
        }
    }

    pub fn new(replay: MatchReplay) -> Result<Self> {
        let MatchReplay { mode, milliseconds, boards } = replay;
        let count = boards.len();
        if !(1..=MAX_BOARDS).contains(&count) {
            return Err(bad_input!("damaged replay: it has {count} boards, but must have from 1 to {MAX_BOARDS}"));
        }
        let mut unchecked = VecDeque::new();
        for (index, BoardReplay { name, place, game }) in boards.into_iter().enumerate() {
            if place.is_some_and(|place| !(1..=count).contains(&place)) {
                return Err(damaged(bad_input!("its place must be from 1 to {count}"), index, count));
            }
            let check = Check::new(game).map_err(|error| damaged(error, index, count))?;
            unchecked.push_back(UncheckedBoard { name, place, check });
        }
        let length = unchecked.iter().map(|board| board.check.length).sum();
        Ok(Self { played: Match { mode, milliseconds, boards: Vec::new() }, unchecked, length, checked: 0 })
    }

    /// The share of the events that have been checked, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.checked as f64 / self.length.max(1) as f64
    }

    /// Checks up to `events` more events. Gives the match once all are checked; the reader is then spent, as it is
    /// after an error.
    pub fn step(&mut self, mut events: usize) -> Result<Option<Match>> {
        let count = self.played.boards.len() + self.unchecked.len();
        while let Some(mut board) = self.unchecked.pop_front() {
            let index = self.played.boards.len();
            let checked = board.check.step(events).map_err(|error| damaged(error, index, count))?;
            self.checked += checked;
            events -= checked;
            if board.check.checked() < board.check.length {
                self.unchecked.push_front(board);
                return Ok(None);
            }
            let record = board.check.finish().map_err(|error| damaged(error, index, count))?;
            let name = if board.name.is_empty() { record.player_at(0).to_owned() } else { board.name };
            self.played.boards.push(MatchBoard { name, place: board.place, record });
        }
        Ok(Some(std::mem::take(&mut self.played)))
    }

    /// Checks all that is left at once.
    pub fn finish(mut self) -> Result<Match> {
        loop {
            if let Some(played) = self.step(usize::MAX)? {
                return Ok(played);
            }
        }
    }
}

fn damaged(cause: Error, board: usize, boards: usize) -> Error {
    let cause = if boards > 1 { cause.at(format_args!("board {}", board + 1)) } else { cause };
    cause.at("damaged replay")
}

pub fn read_match(bytes: &[u8]) -> Result<Match> {
    Reader::open(bytes)?.finish()
}

/// Reads a replay that must hold one game.
#[cfg(test)]
pub fn read(bytes: &[u8]) -> Result<crate::engine::Record> {
    match <[MatchBoard; 1]>::try_from(read_match(bytes)?.boards) {
        Ok([board]) => Ok(board.record),
        Err(boards) => Err(bad_input!("this replay holds a match of {} boards, not one game", boards.len())),
    }
}
