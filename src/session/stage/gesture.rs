//! What a finger on the board means. A drag moves the piece a cell for a cell, a tap turns it, and a flick drops or holds it.

use crate::engine::WIDTH;
use crate::session::controls::Control;

/// A finger that strays further than so many cells, or stays longer than so many seconds, is no tap.
const TAP_CELLS: f64 = 0.6;
const TAP_SECONDS: f64 = 0.5;
/// A flick is judged by the finger's last moments: it covers so many cells in them, at so many a second.
const FLICK_SECONDS: f64 = 0.15;
const FLICK_CELLS: f64 = 1.0;
const FLICK_SPEED: f64 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
}

/// Where a finger is, in cells from the board's lower left corner, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub phase: TouchPhase,
    pub x: f64,
    pub y: f64,
    pub seconds: f64,
}

/// A control that a gesture works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stroke {
    pub control: Control,
    /// A drag counts as one press however far it goes, as a held key does.
    pub is_repeat: bool,
}

/// One finger, from when it came down.
#[derive(Clone)]
pub(super) struct Gesture {
    first: Touch,
    /// The place from which a further cell's way moves the piece.
    anchor: (f64, f64),
    /// Its last [`FLICK_SECONDS`], oldest first.
    recent: Vec<Touch>,
    has_strayed: bool,
    last_control: Option<Control>,
}

impl Gesture {
    pub fn new(first: Touch) -> Self {
        Self { first, anchor: (first.x, first.y), recent: vec![first], has_strayed: false, last_control: None }
    }

    pub fn follow(&mut self, touch: Touch) -> Vec<Stroke> {
        self.recent.retain(|earlier| touch.seconds - earlier.seconds <= FLICK_SECONDS);
        self.recent.push(touch);
        self.has_strayed |= (touch.x - self.first.x).abs().max((touch.y - self.first.y).abs()) > TAP_CELLS;
        let controls = match touch.phase {
            TouchPhase::Up => Vec::from_iter(self.flick(touch).or(self.tap(touch))),
            TouchPhase::Down | TouchPhase::Move => self.drag(touch),
        };
        let stroke = |control| Stroke { control, is_repeat: self.last_control.replace(control) == Some(control) };
        controls.into_iter().map(stroke).collect()
    }

    /// A step goes one way only, and forgets the drift the other way. So a slanting flick does not move the piece aside.
    fn drag(&mut self, touch: Touch) -> Vec<Control> {
        let (across, up) = (touch.x - self.anchor.0, touch.y - self.anchor.1);
        if across.abs().max(up.abs()) < 1.0 {
            return Vec::new();
        }
        if across.abs() > up.abs() {
            self.anchor = (self.anchor.0 + across.trunc(), touch.y);
            let control = if across < 0.0 { Control::Left } else { Control::Right };
            vec![control; across.abs() as usize]
        } else {
            self.anchor = (touch.x, self.anchor.1 + up.trunc());
            vec![Control::SoftDrop; (-up).max(0.0) as usize]
        }
    }

    fn flick(&self, lift: Touch) -> Option<Control> {
        let from = self.recent[0];
        let (across, up) = (lift.x - from.x, lift.y - from.y);
        let least = FLICK_CELLS.max(FLICK_SPEED * (lift.seconds - from.seconds));
        let is_flick = up.abs() >= least && up.abs() > across.abs();
        is_flick.then_some(if up < 0.0 { Control::HardDrop } else { Control::Hold })
    }

    /// The left third of the board turns the piece left, and the rest right.
    fn tap(&self, lift: Touch) -> Option<Control> {
        let is_tap = !self.has_strayed && lift.seconds - self.first.seconds <= TAP_SECONDS;
        is_tap.then_some(if lift.x < WIDTH as f64 / 3.0 { Control::Anticlockwise } else { Control::Clockwise })
    }
}
