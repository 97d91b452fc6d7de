//! Replays with a scrubber, one or two side by side.

use super::scene::Scene;
use crate::engine::{Active, ColouredGame, Event, Move, Record};

/// A snapshot every so many moves makes any move quick to reach.
const MOVES_A_SNAPSHOT: u64 = 512;
const MOVES_A_SECOND: f64 = 4.0;

pub(crate) struct Reel {
    pub title: String,
    pub record: Record,
    /// The game before a move, with the index of the next event.
    snapshots: Vec<(ColouredGame, usize)>,
    /// The game at the scrubber, and the move that comes next.
    pub table: ColouredGame,
    pub next: Option<Move>,
}

impl Reel {
    fn new(title: String, record: Record) -> Self {
        let table = ColouredGame::new(&record.start);
        Self { title, snapshots: vec![(table.clone(), 0)], table, next: None, record }
    }

    fn seek(&mut self, pieces: u64) {
        let (table, first) = &self.snapshots[((pieces / MOVES_A_SNAPSHOT) as usize).min(self.snapshots.len() - 1)];
        let (mut table, mut index) = (table.clone(), *first);
        while let Some(&event) = self
            .record
            .events
            .get(index)
            .filter(|event| table.game.pieces() < pieces || matches!(event, Event::Garbage(_)))
        {
            table.apply(event);
            index += 1;
            if table.game.pieces() == self.snapshots.len() as u64 * MOVES_A_SNAPSHOT {
                self.snapshots.push((table.clone(), index));
            }
        }
        self.next = self.record.events[index..]
            .iter()
            .find_map(|event| if let Event::Lock { mv, .. } = event { Some(*mv) } else { None });
        self.table = table;
    }

    pub fn scene(&self) -> Scene {
        let game = &self.table.game;
        let mut scene = Scene::game(game, &self.table.field);
        scene.active = Active::enter(&game.rules, &game.board, game.current)
            .filter(|_| game.end().is_none())
            .map(|active| active.placement);
        self.next.into_iter().for_each(|mv| scene.add_ghost(mv.placement, "", true));
        scene
    }
}

#[derive(Default)]
pub(crate) struct Viewer {
    pub reels: Vec<Reel>,
    /// The number of moves made so far.
    pub at: u64,
    pub playing: bool,
    /// For two games, how many moves they share before they differ.
    pub difference: Option<u64>,
    credit: f64,
}

impl Viewer {
    /// Opens at the first disagreement if there is one, and otherwise at the start.
    pub fn new(games: Vec<(String, Record)>) -> Self {
        let difference =
            if let [(_, a), (_, b)] = &games[..] { a.first_difference(b).map(|shared| shared as u64) } else { None };
        let reels = games.into_iter().map(|(title, record)| Reel::new(title, record)).collect();
        let mut viewer = Self { reels, difference, ..Self::default() };
        viewer.seek(difference.unwrap_or(0));
        viewer
    }

    pub fn length(&self) -> u64 {
        self.reels.iter().map(|reel| reel.record.game().pieces()).max().unwrap_or(0)
    }

    pub fn seek(&mut self, pieces: u64) {
        self.at = pieces.min(self.length());
        self.reels.iter_mut().for_each(|reel| reel.seek(self.at));
    }

    pub fn toggle(&mut self) {
        self.playing = !self.playing;
        if self.at == self.length() {
            self.seek(0);
        }
    }

    pub fn tick(&mut self, seconds: f64) {
        self.credit += if self.playing { seconds * MOVES_A_SECOND } else { 0.0 };
        if self.credit >= 1.0 {
            self.credit = self.credit.fract();
            self.seek(self.at + 1);
            self.playing = self.at < self.length();
        }
    }
}
