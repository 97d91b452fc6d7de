//! A match with a scrubber.

use crate::engine::{Active, ColouredGame, Contest, Event, Move};
use crate::formats::replay::Match;
use crate::session::scene::Scene;

const MOVES_A_SECOND: f64 = 4.0;

/// A board at the scrubber, and the move that comes next on it.
pub struct Moment {
    pub coloured: ColouredGame,
    /// How many of its game's events have happened.
    pub events: usize,
    next: Option<Move>,
}

pub struct Viewer {
    title: String,
    played: Match,
    /// Where the scrubber is: in milliseconds if the match is timed, and otherwise in moves.
    at: u64,
    moments: Vec<Moment>,
    is_playing: bool,
    /// The part of a step that playing has not taken yet.
    spare: f64,
    /// For two games on their own, how many moves they share before they differ.
    difference: Option<u64>,
}

/// What views may see.
impl Viewer {
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    /// Whether its boards went at their own paces, so that only the clock keeps them together.
    pub fn is_timed(&self) -> bool {
        self.played.boards.len() > 1 && self.played.milliseconds.is_some()
    }

    pub fn at(&self) -> u64 {
        self.at
    }

    pub fn length(&self) -> u64 {
        match self.played.milliseconds {
            Some(milliseconds) if self.is_timed() => milliseconds.into(),
            _ => self.played.boards.iter().map(|board| board.record.game().pieces()).max().unwrap_or(0),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Whether it shows two games for the sake of comparing their moves.
    pub fn is_comparison(&self) -> bool {
        let is_battle = self.played.mode.parse::<Contest>().is_ok_and(|contest| contest.info().sends_garbage);
        self.played.boards.len() == 2 && !self.is_timed() && !is_battle
    }

    pub fn difference(&self) -> Option<u64> {
        self.difference
    }

    pub fn moment(&self, board: usize) -> Option<&Moment> {
        self.moments.get(board)
    }

    pub fn scene(&self, board: usize) -> Option<Scene> {
        let Moment { coloured: ColouredGame { game, field }, next, .. } = self.moments.get(board)?;
        let mut scene = Scene::game(game, field);
        if game.end().is_none() {
            scene.active = Active::enter(&game.rules, &game.board, game.current).map(|active| active.placement);
        }
        if let Some(mv) = next {
            scene.add_ghost(mv.placement, "", true);
        }
        Some(scene)
    }
}

impl Viewer {
    /// Opens at the first disagreement if there is one, and otherwise at the start.
    pub(super) fn new(title: String, played: Match) -> Self {
        let mut viewer =
            Self { title, played, at: 0, moments: Vec::new(), is_playing: false, spare: 0.0, difference: None };
        if let [first, second] = &viewer.played.boards[..]
            && viewer.is_comparison()
        {
            viewer.difference = first.record.first_difference(&second.record).map(|shared| shared as u64);
        }
        viewer.seek(viewer.difference.unwrap_or(0));
        viewer
    }

    pub(super) fn seek(&mut self, to: u64) {
        self.at = to.min(self.length());
        self.moments.clear();
        for board in &self.played.boards {
            let record = &board.record;
            let events =
                if self.is_timed() { record.events_by_time(self.at as u32) } else { record.events_by_pieces(self.at) };
            let next = record.events[events..].iter().find_map(|event| match event {
                Event::Lock { mv, .. } => Some(*mv),
                _ => None,
            });
            self.moments.push(Moment { coloured: record.game_after(events), events, next });
        }
    }

    /// Goes to the moment at which a board had locked so many pieces.
    pub(super) fn seek_pieces(&mut self, board: usize, pieces: u64) {
        let record = &self.played.boards[board].record;
        let last_event = record.events_by_pieces(pieces).checked_sub(1);
        let time = last_event.and_then(|event| record.times.get(event)).copied().unwrap_or(0);
        self.seek(if self.is_timed() { time.into() } else { pieces });
    }

    /// The times at which any board locked a piece.
    fn lock_times(&self) -> impl Iterator<Item = u64> {
        let timed_events =
            self.played.boards.iter().flat_map(|board| board.record.events.iter().zip(&board.record.times));
        timed_events.filter(|(event, _)| matches!(event, Event::Lock { .. })).map(|(_, &time)| time.into())
    }

    pub(super) fn next_move(&mut self) {
        let next =
            if self.is_timed() { self.lock_times().filter(|&time| time > self.at).min() } else { Some(self.at + 1) };
        self.seek(next.unwrap_or(u64::MAX));
    }

    pub(super) fn previous_move(&mut self) {
        let previous = if self.is_timed() {
            self.lock_times().filter(|&time| time < self.at).max()
        } else {
            self.at.checked_sub(1)
        };
        self.seek(previous.unwrap_or(0));
    }

    pub(super) fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
        if is_playing && self.at == self.length() {
            self.seek(0);
        }
    }

    pub(super) fn tick(&mut self, seconds: f64) {
        if !self.is_playing {
            return;
        }
        self.spare += seconds * if self.is_timed() { 1e3 } else { MOVES_A_SECOND };
        let steps = self.spare.floor();
        self.spare -= steps;
        if steps > 0.0 {
            self.seek(self.at + steps as u64);
            self.is_playing = self.at < self.length();
        }
    }
}
