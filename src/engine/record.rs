//! A game with its colours and its history.

use std::fmt;

use super::{Cell, Field, Game, HoldsGame, Lock, Move, Spin, Start};
use crate::error::{Result, bad_input};

/// A record keeps a copy of its game this often, so that any moment is quick to reach.
const EVENTS_PER_SNAPSHOT: usize = 1024;

/// One thing that happened to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Hold,
    Lock {
        mv: Move,
        drop_points: u8,
    },
    /// An opponent's garbage joined the queue.
    Garbage(u8),
}

/// Writes `hold`, `garbage 4`, or a move and its points for the drop: `T 4 1 south full +36`.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hold => f.write_str("hold"),
            Self::Garbage(lines) => write!(f, "garbage {lines}"),
            Self::Lock { mv, drop_points } => write!(f, "{mv} +{drop_points}"),
        }
    }
}

/// A game as it is shown: with the colour of every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColouredGame {
    pub game: Game,
    pub field: Field,
}

impl ColouredGame {
    pub fn new(start: &Start) -> Self {
        let game = Game::from_start(start);
        let mut field = start.field.clone();
        // A dig race that brings no garbage of its own is dealt some, beneath whatever the start holds.
        let dealt = game.view().dig.standing - start.dig_rows().standing;
        field.raise_from(&game.board, dealt as usize);
        Self { game, field }
    }

    /// Applies a legal event, and says what it did if it was a lock.
    pub fn apply(&mut self, event: Event) -> Option<Lock> {
        match event {
            Event::Hold => {
                self.game.hold();
            }
            Event::Garbage(lines) => self.game.receive(lines.into()),
            Event::Lock { mv, drop_points } => {
                let lock = self.game.lock(mv, drop_points);
                self.field.place(mv.placement);
                self.field.remove_rows(lock.rows);
                for &hole in &lock.holes {
                    self.field.raise(std::array::from_fn(|x| {
                        if x == usize::from(hole) { Cell::Empty } else { Cell::Garbage }
                    }));
                }
                return Some(lock);
            }
        }
        None
    }

    /// Says why an event could not have happened here.
    pub fn check(&self, event: Event) -> Result<()> {
        match event {
            Event::Hold if !self.game.view().can_hold => Err(bad_input!("a hold is not allowed here")),
            Event::Lock { mv, .. } if mv.placement.piece != self.game.current => {
                Err(bad_input!("the move {mv} is not of the current piece, {}", self.game.current.letter()))
            }
            Event::Lock { mv, .. } if !self.is_plain_drop(mv) => Ok(self.game.check(mv)?),
            _ => Ok(()),
        }
    }

    /// Whether a move is a straight drop onto a low stack. Most moves are, and those are legal without a search.
    pub fn is_plain_drop(&self, mv: Move) -> bool {
        let Game { rules, board, .. } = &self.game;
        let can_reach_every_column = !rules.budget && board.max_height() <= rules.safe_height();
        if !can_reach_every_column || mv.spin != Spin::None || self.game.end().is_some() || !board.fits(mv.placement) {
            return false;
        }
        let heights = board.heights();
        let is_under_open_sky = mv.placement.cells().iter().all(|&(x, y)| y >= heights[x as usize] as i8);
        is_under_open_sky && !board.fits(mv.placement.shifted(0, -1))
    }
}

/// A game that remembers how it went, so that it can be replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Start,
    pub coloured: ColouredGame,
    pub events: Vec<Event>,
    /// Who played from which piece on: an agent's settings, [`Record::PERSON`] or [`Record::HINTED`].
    pub players: Vec<(u64, String)>,
    /// When each event happened, in milliseconds from the start. Empty unless [`Record::stamp`] is used.
    pub times: Vec<u32>,
    /// The game after each `EVENTS_PER_SNAPSHOT` events.
    snapshots: Vec<ColouredGame>,
}

impl Record {
    pub const PERSON: &str = "human";
    /// A person who had been shown the best move.
    pub const HINTED: &str = "human with a hint";

    pub fn new(start: Start) -> Self {
        let coloured = ColouredGame::new(&start);
        Self { start, coloured, events: Vec::new(), players: Vec::new(), times: Vec::new(), snapshots: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.coloured.game
    }

    pub fn push(&mut self, event: Event) -> Option<Lock> {
        self.events.push(event);
        let lock = self.coloured.apply(event);
        if self.events.len().is_multiple_of(EVENTS_PER_SNAPSHOT) {
            self.snapshots.push(self.coloured.clone());
        }
        lock
    }

    /// Gives this time to every event that has none yet.
    pub fn stamp(&mut self, milliseconds: u32) {
        let latest = self.times.last().copied().unwrap_or(0);
        self.times.resize(self.events.len(), milliseconds.max(latest));
    }

    /// How many events had happened by this time.
    pub fn events_by_time(&self, milliseconds: u32) -> usize {
        self.times.partition_point(|&time| time <= milliseconds)
    }

    /// How many events had happened when this many pieces had locked, with any garbage that came before the next move.
    pub fn events_by_pieces(&self, pieces: u64) -> usize {
        let snapshots = self.snapshots.partition_point(|snapshot| snapshot.game.pieces() < pieces);
        let mut locked = self.snapshots[..snapshots].last().map_or(0, |snapshot| snapshot.game.pieces());
        for (index, event) in self.events.iter().enumerate().skip(snapshots * EVENTS_PER_SNAPSHOT) {
            match event {
                Event::Garbage(_) => {}
                _ if locked == pieces => return index,
                Event::Lock { .. } => locked += 1,
                Event::Hold => {}
            }
        }
        self.events.len()
    }

    /// The game as it stood after this many events.
    pub fn game_after(&self, events: usize) -> ColouredGame {
        if events >= self.events.len() {
            return self.coloured.clone();
        }
        let snapshots = events / EVENTS_PER_SNAPSHOT;
        let mut coloured = match self.snapshots[..snapshots].last() {
            Some(snapshot) => snapshot.clone(),
            None => ColouredGame::new(&self.start),
        };
        for &event in &self.events[snapshots * EVENTS_PER_SNAPSHOT..events] {
            coloured.apply(event);
        }
        coloured
    }

    /// Holds if an agent's move needs it.
    pub fn hold_for(&mut self, mv: Move) {
        if mv.placement.piece != self.game().current {
            self.push(Event::Hold);
        }
    }

    /// Plays an agent's move, which must be legal.
    pub fn play(&mut self, mv: Move) -> Lock {
        self.hold_for(mv);
        self.push(Event::Lock { mv, drop_points: self.game().drop_points(mv) }).unwrap_or_default()
    }

    pub fn receive(&mut self, lines: u32) {
        if lines > 0 {
            self.push(Event::Garbage(lines.min(255) as u8));
        }
    }

    /// Notes who makes the next move.
    pub fn set_player(&mut self, player: &str) {
        let pieces = self.game().pieces();
        self.players.pop_if(|(from, _)| *from == pieces);
        if self.players.last().is_none_or(|(_, last)| last != player) {
            self.players.push((pieces, player.to_owned()));
        }
    }

    /// Who made the move after `pieces` pieces.
    pub fn player_at(&self, pieces: u64) -> &str {
        self.players.iter().rfind(|(from, _)| *from <= pieces).map_or("", |(_, player)| player)
    }

    pub fn has_persons_moves(&self) -> bool {
        self.players.iter().any(|(_, player)| player == Self::PERSON || player == Self::HINTED)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.events.iter().filter_map(|event| match event {
            Event::Lock { mv, .. } => Some(*mv),
            _ => None,
        })
    }

    /// How many moves two games share before they first differ, if they do.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        self.moves().zip(other.moves()).position(|(a, b)| a.canonical() != b.canonical())
    }
}

impl HoldsGame for Record {
    fn game(&self) -> &Game {
        Record::game(self)
    }

    fn receive(&mut self, lines: u32) {
        Record::receive(self, lines);
    }

    fn cap_at(&mut self, limit: u64) {
        self.coloured.game.cap_at(limit);
    }
}
