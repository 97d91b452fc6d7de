//! Replays whose moves are being checked, some on each frame.

use std::collections::VecDeque;

use super::address::KeptGame;
use crate::error::{Result, bad_input};
use crate::formats::replay::{Match, Reader};
use crate::session::storage::{Item, SavedGame};

/// A frame checks this many of a replay's events, so that a long one never freezes the page.
const EVENTS_A_FRAME: usize = 8000;

pub(super) struct Loading {
    /// Each with its title.
    readers: VecDeque<(String, Reader)>,
    checked: Vec<(String, Match)>,
    kept: Option<KeptGame>,
}

impl Loading {
    /// Each file is a name and its contents.
    pub fn of_files(files: Vec<(String, Vec<u8>)>) -> Result<Self> {
        let mut readers = VecDeque::new();
        for (name, bytes) in files {
            let reader = Reader::open(&bytes).map_err(|error| error.at(&name))?;
            readers.push_back((name, reader));
        }
        Ok(Self { readers, checked: Vec::new(), kept: None })
    }

    pub fn of_kept(kept: KeptGame, item: &Item) -> Result<Self> {
        let replay = item.read::<SavedGame>()?.replay.ok_or_else(|| bad_input!("that game has no replay"))?;
        let readers = [(item.title.clone(), Reader::new(replay)?)].into();
        Ok(Self { readers, checked: Vec::new(), kept: Some(kept) })
    }

    /// What the address asked for, if the replay comes from storage.
    pub fn kept(&self) -> Option<&KeptGame> {
        self.kept.as_ref()
    }

    /// How far the check of the present replay has come.
    pub fn progress(&self) -> Option<f64> {
        self.readers.front().map(|(_, reader)| reader.progress())
    }

    /// Does a frame's work. Once all is checked, it gives the match to show, with its title.
    pub fn step(&mut self) -> Result<Option<(String, Match)>> {
        while let Some((title, reader)) = self.readers.front_mut() {
            let Some(played) = reader.step(EVENTS_A_FRAME).map_err(|error| error.at(&*title))? else { return Ok(None) };
            self.checked.push((title.clone(), played));
            self.readers.pop_front();
        }
        Ok(Some(side_by_side(std::mem::take(&mut self.checked))))
    }
}

/// One match as it is, or the first boards of two, each named for its file.
fn side_by_side(mut checked: Vec<(String, Match)>) -> (String, Match) {
    if checked.len() == 1 {
        return checked.remove(0);
    }
    let mut together = Match::default();
    for (name, played) in checked {
        if let Some(mut board) = played.boards.into_iter().next() {
            board.name = name;
            board.place = None;
            together.boards.push(board);
        }
    }
    ("Two replays".to_owned(), together)
}
