//! A piece under a person's control: key repeat, gravity and lock delay.
//!
//! Time passes a millisecond at a time, so the frame rate changes nothing. The controller only looks at the game; it
//! says what should happen to it, and the stage does that.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::figures::KeyCounts;
use super::gesture::{Gesture, Stroke, Touch, TouchPhase};
use crate::engine::{Active, Game, Key, Move, Placement, Spin, fewest_presses, seconds_per_row};
use crate::session::controls::{Control, Controls, Handling};

const LOCK_DELAY_MILLISECONDS: u32 = 500;
const MAX_LOCK_RESETS: u32 = 15;
const SOFT_DROP_POINTS: u8 = 1;
const HARD_DROP_POINTS: u8 = 2;

/// How fast a person's piece falls by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// Faster with every level of the game.
    Rising,
    /// Always as at this level.
    Level(u8),
    /// It neither falls nor locks by itself.
    Off,
}

/// What a key press or the passing of time did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    None,
    Moved,
    Hold,
    Lock { mv: Move, drop_points: u8, keys: KeyCounts },
}

/// The piece in play. A paused game stores it, so that it goes on exactly as it was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FallingPiece {
    placement: Placement,
    /// What its last movement earned.
    spin: Spin,
    drop_points: u8,
    /// How much of a row it has fallen.
    fall: f64,
    /// Milliseconds on the ground since the lock delay last began.
    rested: u32,
    touched_down: bool,
    resets: u32,
    lowest_row: i8,
    /// Every key since the last lock, so also those before a hold.
    #[serde(default)]
    presses: u32,
    /// The moves and turns that were pressed for this piece.
    #[serde(default)]
    steering: u32,
    /// One of them came when it was down among the stack, which may have been in its way.
    #[serde(default)]
    was_steered_low: bool,
}

impl FallingPiece {
    pub fn at(placement: Placement) -> Self {
        Self {
            placement,
            spin: Spin::None,
            drop_points: 0,
            fall: 0.0,
            rested: 0,
            touched_down: false,
            resets: 0,
            lowest_row: placement.bottom(),
            presses: 0,
            steering: 0,
            was_steered_low: false,
        }
    }

    pub fn placement(&self) -> Placement {
        self.placement
    }

    fn active(&self) -> Active {
        Active { placement: self.placement, spin: self.spin }
    }

    fn dropped(&self, game: &Game) -> Move {
        self.active().dropped(&game.rules, &game.board)
    }

    /// Presses one key. Returns whether the piece moved.
    fn press(&mut self, key: Key, game: &Game) -> bool {
        let Some(moved) = self.active().press(&game.rules, &game.board, key) else { return false };
        self.placement = moved.placement;
        self.spin = moved.spin;
        if moved.placement.bottom() < self.lowest_row {
            self.lowest_row = moved.placement.bottom();
            self.touched_down = false;
            self.resets = 0;
            self.rested = 0;
        } else if key != Key::Down && self.touched_down && self.resets < MAX_LOCK_RESETS {
            self.resets += 1;
            self.rested = 0;
        }
        true
    }

    /// Goes down by up to so many rows, earning `points` for each. Returns whether it moved.
    fn descend(&mut self, rows: u32, points: u8, game: &Game) -> bool {
        let before = self.placement;
        for _ in 0..rows {
            if !self.press(Key::Down, game) {
                break;
            }
            self.drop_points = self.drop_points.saturating_add(points);
        }
        self.placement != before
    }

    fn count_press(&mut self, control: Control, game: &Game) {
        use Control::{Anticlockwise, Clockwise, HalfTurn, Left, Right};
        self.presses = self.presses.saturating_add(1);
        if matches!(control, Left | Right | Clockwise | Anticlockwise | HalfTurn) {
            self.steering = self.steering.saturating_add(1);
            self.was_steered_low |= self.placement.bottom() < game.board.max_height() as i8;
        }
    }

    /// Only a piece that was steered above the stack and then fell straight can have faults. A tuck, a spin or a
    /// way round the stack under high gravity has no one right sequence of keys.
    fn faults(&self, mv: Move, game: &Game) -> u32 {
        match fewest_presses(&game.rules, &game.board, mv.placement) {
            Some(fewest) if !self.was_steered_low => self.steering.saturating_sub(fewest),
            _ => 0,
        }
    }

    fn lock(&self, game: &Game) -> Change {
        let mv = self.dropped(game);
        let keys = KeyCounts { pieces: 1, presses: self.presses, faults: self.faults(mv, game) };
        Change::Lock { mv, drop_points: self.drop_points, keys }
    }
}

/// A sideways key that is held.
#[derive(Clone, Copy)]
struct AutoShift {
    key: Key,
    milliseconds_left: u32,
}

impl AutoShift {
    /// It repeats once the DAS has passed.
    fn new(key: Key, controls: &Controls) -> Self {
        Self { key, milliseconds_left: controls.timing(Handling::Das) }
    }
}

#[derive(Clone, Default)]
pub(super) struct Controller {
    piece: Option<FallingPiece>,
    held: BTreeSet<Control>,
    shift: Option<AutoShift>,
    /// It ends with its piece, so that a late flick cannot drop the next.
    gesture: Option<Gesture>,
}

impl Controller {
    pub fn new(game: &Game) -> Self {
        let mut controller = Self::default();
        controller.spawn(game);
        controller
    }

    pub fn piece(&self) -> Option<FallingPiece> {
        self.piece
    }

    /// Takes up the game's current piece, unless the game is over.
    pub fn spawn(&mut self, game: &Game) {
        let entered = if game.end().is_none() { Active::enter(&game.rules, &game.board, game.current) } else { None };
        self.piece = entered.map(|active| FallingPiece::at(active.placement));
        self.gesture = None;
    }

    /// Takes up the piece that a hold has brought.
    pub fn swap(&mut self, game: &Game) {
        let presses = self.piece.map_or(0, |piece| piece.presses);
        self.spawn(game);
        if let Some(piece) = &mut self.piece {
            piece.presses = presses;
        }
    }

    /// Puts the piece back where a stored game left it, if it could be there.
    pub fn resume(&mut self, piece: FallingPiece, game: &Game) {
        let fits = piece.placement.piece == game.current && game.board.fits(piece.placement);
        if fits && game.check(piece.dropped(game)).is_ok() {
            self.piece = Some(piece);
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.shift = None;
        self.gesture = None;
    }

    pub fn press(&mut self, control: Control, game: &Game, controls: &Controls) -> Change {
        if self.held.contains(&control) {
            return Change::None;
        }
        self.hold_down(control, controls);
        self.stroke(Stroke { control, is_repeat: false }, game)
    }

    /// What a finger's movement asks for.
    pub fn follow(&mut self, touch: Touch) -> Vec<Stroke> {
        if touch.phase == TouchPhase::Down {
            self.gesture = Some(Gesture::new(touch));
        }
        let strokes = self.gesture.as_mut().map(|gesture| gesture.follow(touch)).unwrap_or_default();
        self.gesture.take_if(|_| touch.phase == TouchPhase::Up);
        strokes
    }

    /// Works a control once.
    pub fn stroke(&mut self, Stroke { control, is_repeat }: Stroke, game: &Game) -> Change {
        let Some(piece) = &mut self.piece else { return Change::None };
        if !is_repeat {
            piece.count_press(control, game);
        }
        let moved = match control {
            Control::Left => piece.press(Key::Left, game),
            Control::Right => piece.press(Key::Right, game),
            Control::SoftDrop => piece.descend(1, SOFT_DROP_POINTS, game),
            Control::Clockwise => piece.press(Key::Clockwise, game),
            Control::Anticlockwise => piece.press(Key::Anticlockwise, game),
            Control::HalfTurn => piece.press(Key::HalfTurn, game),
            Control::HardDrop => {
                piece.descend(u32::MAX, HARD_DROP_POINTS, game);
                return piece.lock(game);
            }
            Control::Hold if game.view().can_hold => return Change::Hold,
            Control::Hold | Control::Restart => false,
        };
        if moved { Change::Moved } else { Change::None }
    }

    /// Takes note of a key that goes down, even before the piece may move. A sideways key begins its delay.
    pub fn hold_down(&mut self, control: Control, controls: &Controls) {
        match control {
            Control::Left => self.shift = Some(AutoShift::new(Key::Left, controls)),
            Control::Right => self.shift = Some(AutoShift::new(Key::Right, controls)),
            _ => {}
        }
        self.held.insert(control);
    }

    /// Lets time pass before the piece may move, so that a held key repeats as soon as it may.
    pub fn charge(&mut self, milliseconds: u32) {
        if let Some(shift) = &mut self.shift {
            shift.milliseconds_left = shift.milliseconds_left.saturating_sub(milliseconds);
        }
    }

    /// If the opposite direction is still held, it takes over.
    pub fn release(&mut self, control: Control, controls: &Controls) {
        self.held.remove(&control);
        let (key, opposite, opposite_key) = match control {
            Control::Left => (Key::Left, Control::Right, Key::Right),
            Control::Right => (Key::Right, Control::Left, Key::Left),
            _ => return,
        };
        if self.shift.is_some_and(|shift| shift.key == key) {
            self.shift = self.held.contains(&opposite).then(|| AutoShift::new(opposite_key, controls));
        }
    }

    pub fn pass_millisecond(&mut self, game: &Game, gravity: Gravity, controls: &Controls) -> Change {
        self.auto_shift(game, controls);
        self.fall(game, gravity, controls)
    }

    fn auto_shift(&mut self, game: &Game, controls: &Controls) {
        let (Some(shift), Some(piece)) = (&mut self.shift, &mut self.piece) else { return };
        if shift.milliseconds_left > 1 {
            shift.milliseconds_left -= 1;
            return;
        }
        let arr = controls.timing(Handling::Arr);
        shift.milliseconds_left = arr;
        piece.press(shift.key, game);
        if arr == 0 {
            while piece.press(shift.key, game) {}
        }
    }

    fn fall(&mut self, game: &Game, gravity: Gravity, controls: &Controls) -> Change {
        let Some(piece) = &mut self.piece else { return Change::None };
        let is_soft_drop = self.held.contains(&Control::SoftDrop);
        let is_on_ground = !game.board.fits(piece.placement.shifted(0, -1));
        let level = match gravity {
            Gravity::Rising => game.level(),
            Gravity::Level(level) => level.into(),
            Gravity::Off if is_soft_drop && !is_on_ground => 1,
            Gravity::Off => return Change::None,
        };
        if is_on_ground {
            piece.touched_down = true;
            piece.fall = 0.0;
            piece.rested = piece.rested.saturating_add(1);
            return if piece.rested >= LOCK_DELAY_MILLISECONDS { piece.lock(game) } else { Change::None };
        }
        let factor = if is_soft_drop { controls.timing(Handling::SoftDrop) } else { 1 };
        let points = if is_soft_drop { SOFT_DROP_POINTS } else { 0 };
        if factor == Controls::INSTANT_DROP {
            piece.descend(u32::MAX, points, game);
            return Change::None;
        }
        piece.fall += f64::from(factor) / (1e3 * seconds_per_row(level));
        // The allowance keeps a rounding error from costing a millisecond.
        let rows = (piece.fall + 1e-9).floor();
        piece.fall -= rows;
        piece.descend(rows as u32, points, game);
        Change::None
    }
}
