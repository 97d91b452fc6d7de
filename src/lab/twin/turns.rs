//! Which moves of some games a twin learns from.

use std::collections::BTreeSet;

use crate::agents::linear::imitation::Turn;
use crate::engine::{Event, Move, Piece, Record, WIDTH};

#[derive(Default)]
pub struct Turns {
    list: Vec<Turn>,
    /// A game that is kept twice would otherwise be tested on the very moves that were fitted.
    seen: BTreeSet<SeenTurn>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SeenTurn {
    columns: [u64; WIDTH],
    held: Option<Piece>,
    queue: Vec<Piece>,
    played: Move,
}

impl Turns {
    /// More would lengthen the wait, and hardly change the twin.
    pub const MAX: usize = 2000;

    pub fn is_full(&self) -> bool {
        self.list.len() == Self::MAX
    }

    pub fn into_list(self) -> Vec<Turn> {
        self.list
    }

    /// Adds a game's moves after its first so many events, or the last of them if there is no room for all. Of a game
    /// in which a person played, only those count that they made without a hint.
    pub fn add(&mut self, record: &Record, events_before: usize) {
        let is_persons = record.has_persons_moves();
        let counts = |pieces: u64| !is_persons || record.player_at(pieces) == Record::PERSON;
        let wanted = (0..record.game().pieces()).rev().filter(|&pieces| counts(pieces));
        let Some(first) = wanted.take(Self::MAX - self.list.len()).last() else { return };

        let first_event = record.events_by_pieces(first).max(events_before).min(record.events.len());
        let mut now = record.game_after(first_event);
        let mut before_hold = None;
        for &event in &record.events[first_event..] {
            match event {
                Event::Hold => before_hold = Some(now.game.as_seen()),
                Event::Lock { mv, .. } => {
                    let game = before_hold.take().unwrap_or_else(|| now.game.as_seen());
                    if counts(game.pieces()) {
                        self.add_turn(Turn { game, played: mv });
                    }
                }
                Event::Garbage(_) => {}
            }
            now.apply(event);
        }
    }

    fn add_turn(&mut self, turn: Turn) {
        let view = turn.game.view();
        let seen =
            SeenTurn { columns: *view.board.columns(), held: view.held, queue: view.queue(), played: turn.played };
        if self.seen.insert(seen) {
            self.list.push(turn);
        }
    }
}
