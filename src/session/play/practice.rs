//! What sets a practice game apart: it may begin in the middle of another game, and its moves can be taken back.

use crate::engine::{Event, Record, Rules, Start};
use crate::formats::position::Position;

pub(super) struct Practice {
    /// How many of the game's events came before the practice. Undo stops there.
    from: usize,
    /// The game before it was taken back. Redo follows it for as long as the game does.
    furthest: Option<Record>,
}

impl Practice {
    pub fn new(from: usize, furthest: Option<Record>) -> Self {
        Self { from, furthest }
    }

    pub fn events_before(&self) -> usize {
        self.from
    }

    /// The pieces that have been placed in the practice itself.
    pub fn pieces(&self, record: &Record) -> u64 {
        record.events[self.from..].iter().filter(|event| is_lock(event)).count() as u64
    }

    pub fn can_undo(&self, record: &Record) -> bool {
        record.events.len() > self.from
    }

    pub fn can_redo(&self, record: &Record) -> bool {
        self.ahead_of(record).is_some()
    }

    /// The game with all the moves that Redo can make, if there are any.
    pub fn ahead_of(&self, record: &Record) -> Option<&Record> {
        let furthest = self.furthest.as_ref()?;
        let goes_on = furthest.start == record.start && furthest.events.starts_with(&record.events);
        (goes_on && furthest.events.len() > record.events.len()).then_some(furthest)
    }

    /// The game at the start of the last turn in which anything was done: a hold, or a whole move.
    pub fn undo(&mut self, record: &Record) -> Record {
        let earlier = &record.events[..record.events.len().saturating_sub(1)];
        let turn_began = earlier.iter().rposition(is_lock).map_or(0, |lock| lock + 1);
        self.go_back(record, turn_began.max(self.from))
    }

    /// The game as the practice began.
    pub fn start_over(&mut self, record: &Record) -> Record {
        self.go_back(record, self.from)
    }

    /// The game after the next move that was taken back.
    pub fn redo(&self, record: &Record) -> Record {
        let furthest = self.ahead_of(record).unwrap_or(record);
        let to_next_lock = furthest.events[record.events.len()..].iter().position(is_lock);
        let events = to_next_lock.map_or(furthest.events.len(), |ahead| record.events.len() + ahead + 1);
        played_again(furthest, record.start.clone(), events)
    }

    fn go_back(&mut self, record: &Record, events: usize) -> Record {
        if !self.can_redo(record) {
            self.furthest = Some(record.clone());
        }
        played_again(record, record.start.clone(), events)
    }
}

/// A game as it stood after so many events, for a person to play on. `own_rules` are those of their other games.
pub(super) fn continuation(record: &Record, events: usize, own_rules: Rules, seed: u64) -> Record {
    // A given sequence goes on at random, and the person keeps their half turn. Neither changes the game so far.
    let rules = Rules { half_turn: record.start.rules.half_turn || own_rules.half_turn, ..record.start.rules };
    let start = Start { rules, script_only: false, ..record.start.clone() };
    let mut so_far = played_again(record, start.clone(), events.min(record.events.len()));
    if so_far.game().end().is_some() {
        let before_last_move = so_far.events_by_pieces(so_far.game().pieces().saturating_sub(1));
        so_far = played_again(record, start, before_last_move);
    }
    if rules.allow_people() {
        return so_far;
    }
    Record::new(Position::of(&so_far.coloured).start(own_rules, seed, false))
}

/// A record's first events, played from `start`. They have no times, since a practice has a clock of its own.
fn played_again(record: &Record, start: Start, events: usize) -> Record {
    let mut again = Record::new(start);
    for &event in &record.events[..events] {
        again.push(event);
    }
    again.players = record.players.iter().filter(|(from, _)| *from <= again.game().pieces()).cloned().collect();
    again
}

fn is_lock(event: &Event) -> bool {
    matches!(event, Event::Lock { .. })
}
