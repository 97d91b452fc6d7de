//! A piece under a person's control: key repeat, gravity and lock delay.
//!
//! Time passes a millisecond at a time, so the frame rate changes nothing.

use super::controls::{Action, Controls};
use crate::engine::{Active, Event, Key, Lock, Move, Record, seconds_per_row};

const LOCK_DELAY: u32 = 500;
const MOST_RESETS: u32 = 15;

/// The state of one piece.
#[derive(Clone, Copy)]
struct Flight {
    active: Active,
    /// How much of a row it has fallen.
    fall: f64,
    /// Milliseconds on the ground since the last reset.
    rested: u32,
    touched_down: bool,
    resets: u32,
    lowest: i8,
    drop_points: u8,
}

#[derive(Default)]
pub(crate) struct Pilot {
    flight: Option<Flight>,
    held: [bool; 8],
    /// The sideways key that repeats, and the milliseconds until it next does.
    shifting: Option<(Key, u32)>,
    /// The part of a millisecond that has not been played yet.
    spare: f64,
    /// The moves locked since the seat last looked.
    pub locks: Vec<(Move, Lock)>,
}

impl Pilot {
    pub fn new(record: &Record) -> Self {
        let mut pilot = Self::default();
        pilot.spawn(record);
        pilot
    }

    pub fn active(&self) -> Option<Active> {
        self.flight.map(|flight| flight.active)
    }

    /// Puts the piece back where a saved game left it.
    pub fn resume_at(&mut self, active: Active) {
        self.flight.iter_mut().for_each(|flight| (flight.active, flight.lowest) = (active, active.placement.bottom()));
    }

    pub fn release_all(&mut self) {
        (self.held, self.shifting) = ([false; 8], None);
    }

    /// A key goes down. Returns whether that did anything.
    pub fn press(&mut self, action: Action, record: &mut Record, controls: &Controls) -> bool {
        if std::mem::replace(&mut self.held[action as usize], true) || self.flight.is_none() {
            return false;
        }
        match action {
            Action::Left | Action::Right => {
                let key = if action == Action::Left { Key::Left } else { Key::Right };
                self.shifting = Some((key, controls.delay));
                self.nudge(key, record)
            }
            Action::SoftDrop => self.descend(record, 1),
            Action::Clockwise => self.nudge(Key::Clockwise, record),
            Action::Anticlockwise => self.nudge(Key::Anticlockwise, record),
            Action::HalfTurn => self.nudge(Key::HalfTurn, record),
            Action::HardDrop => {
                while self.descend(record, 2) {}
                self.lock(record);
                true
            }
            Action::Hold => {
                let allowed = record.game().view().can_hold;
                if allowed {
                    record.push(Event::Hold);
                    self.spawn(record);
                }
                allowed
            }
        }
    }

    /// A key comes up. If the opposite direction is still held, it takes over.
    pub fn release(&mut self, action: Action, controls: &Controls) {
        self.held[action as usize] = false;
        let (key, other, other_key) = match action {
            Action::Left => (Key::Left, Action::Right, Key::Right),
            Action::Right => (Key::Right, Action::Left, Key::Left),
            _ => return,
        };
        if self.shifting.is_some_and(|(shifting, _)| shifting == key) {
            self.shifting = self.held[other as usize].then_some((other_key, controls.delay));
        }
    }

    pub fn tick(&mut self, seconds: f64, record: &mut Record, controls: &Controls) {
        self.spare += seconds * 1e3;
        // The allowance keeps rounding errors from costing a millisecond.
        while self.spare > 1.0 - 1e-6 {
            self.spare -= 1.0;
            self.repeat(record, controls);
            self.gravity(record, controls);
        }
    }

    fn repeat(&mut self, record: &Record, controls: &Controls) {
        let Some((key, wait)) = self.shifting else { return };
        self.shifting = Some((key, if wait > 1 { wait - 1 } else { controls.repeat }));
        while wait <= 1 && self.nudge(key, record) && controls.repeat == 0 {}
    }

    fn gravity(&mut self, record: &mut Record, controls: &Controls) {
        let Some(flight) = &mut self.flight else { return };
        let (game, soft) = (record.game(), self.held[Action::SoftDrop as usize]);
        if flight.active.press(&game.rules, &game.board, Key::Down).is_none() {
            (flight.touched_down, flight.fall) = (true, 0.0);
            flight.rested += 1;
            if flight.rested >= LOCK_DELAY {
                self.lock(record);
            }
            return;
        }
        flight.fall += match (soft, controls.soft_drop) {
            (true, Controls::INSTANT_DROP) => 40.0,
            (soft, factor) => f64::from(if soft { factor } else { 1 }) / (1e3 * seconds_per_row(game.level())),
        };
        let rows = (flight.fall + 1e-9).floor();
        flight.fall -= rows;
        (0..rows as u32).all(|_| self.descend(record, soft.into()));
    }

    fn descend(&mut self, record: &Record, points: u8) -> bool {
        let moved = self.nudge(Key::Down, record);
        self.flight
            .iter_mut()
            .filter(|_| moved)
            .for_each(|flight| flight.drop_points = flight.drop_points.saturating_add(points));
        moved
    }

    fn nudge(&mut self, key: Key, record: &Record) -> bool {
        let (Some(flight), game) = (&mut self.flight, record.game()) else { return false };
        let Some(moved) = flight.active.press(&game.rules, &game.board, key) else { return false };
        flight.active = moved;
        if moved.placement.bottom() < flight.lowest {
            (flight.lowest, flight.resets, flight.rested, flight.touched_down) =
                (moved.placement.bottom(), 0, 0, false);
        } else if key != Key::Down && flight.touched_down && flight.resets < MOST_RESETS {
            (flight.resets, flight.rested) = (flight.resets + 1, 0);
        }
        true
    }

    fn lock(&mut self, record: &mut Record) {
        let (Some(flight), game) = (self.flight, record.game()) else { return };
        let mv = flight.active.dropped(&game.rules, &game.board);
        record.set_player("human");
        self.locks.extend(record.push(Event::Lock { mv, drop_points: flight.drop_points }).map(|lock| (mv, lock)));
        self.spawn(record);
    }

    fn spawn(&mut self, record: &Record) {
        let game = record.game();
        self.flight =
            Active::enter(&game.rules, &game.board, game.current).filter(|_| game.end().is_none()).map(|active| {
                Flight {
                    active,
                    fall: 0.0,
                    rested: 0,
                    touched_down: false,
                    resets: 0,
                    lowest: active.placement.bottom(),
                    drop_points: 0,
                }
            });
    }
}
