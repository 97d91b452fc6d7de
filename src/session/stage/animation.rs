//! What makes a board lively: an agent's piece on its way down, the flash of a lock and the call-out for a clear.

use crate::engine::{Clear, Game, Lock, Move, Placement, Spin, key_path};
use crate::session::scene::Flash;

const FLASH_SECONDS: f64 = 0.25;
const CALL_SECONDS: f64 = 1.6;
/// A turn or a slide is shown for as long as this many rows of falling.
const FRAMES_A_PRESS: usize = 6;

/// The way that a piece takes to its move, as frames of equal length.
#[derive(Clone)]
pub(super) struct Descent {
    /// The game after any hold.
    pub game: Game,
    frames: Vec<Placement>,
}

impl Descent {
    pub fn new(game: &Game, mv: Move) -> Self {
        let mut game = game.clone();
        if mv.placement.piece != game.current {
            game.hold();
        }
        let path = key_path(&game.rules, &game.board, mv).unwrap_or_default();
        let mut stops: Vec<Placement> = path.iter().map(|active| active.placement).collect();
        let last = stops.last().copied().unwrap_or(mv.placement);
        let rows_left = last.bottom() - mv.placement.bottom();
        stops.extend((1..=rows_left).map(|rows| last.shifted(0, -rows)));

        let mut frames = Vec::new();
        for (index, &stop) in stops.iter().enumerate() {
            let is_falling = index > 0 && stops.get(index + 1) == Some(&stop.shifted(0, -1));
            frames.extend(std::iter::repeat_n(stop, if is_falling { 1 } else { FRAMES_A_PRESS }));
        }
        Self { game, frames }
    }

    /// Where the piece is when this share of its time has passed.
    pub fn piece_at(&self, share: f64) -> Option<Placement> {
        let index = (share * self.frames.len() as f64) as usize;
        self.frames.get(index).or(self.frames.last()).copied()
    }
}

#[derive(Clone, Default)]
pub(super) struct Animations {
    flash: Option<Flash>,
    /// A clear worth naming, and the seconds for which it still shows.
    call: Option<(Clear, f64)>,
}

impl Animations {
    pub fn add_lock(&mut self, mv: Move, lock: &Lock) {
        self.flash = Some(Flash { placement: mv.placement, rows: lock.rows, strength: 1.0 });
        let clear = lock.clear;
        if clear.lines >= 4 || clear.spin != Spin::None || clear.combo > 0 || clear.perfect {
            self.call = Some((clear, CALL_SECONDS));
        }
    }

    pub fn fade(&mut self, seconds: f64) {
        if let Some(flash) = &mut self.flash {
            flash.strength -= seconds / FLASH_SECONDS;
        }
        if let Some((_, seconds_left)) = &mut self.call {
            *seconds_left -= seconds;
        }
        self.flash.take_if(|flash| flash.strength <= 0.0);
        self.call.take_if(|(_, seconds_left)| *seconds_left <= 0.0);
    }

    pub fn flash(&self) -> Option<Flash> {
        self.flash
    }

    /// The call-out for a recent clear, a line for each thing that it achieved.
    pub fn call(&self) -> Option<String> {
        let (clear, _) = self.call?;
        let size = match clear.lines {
            1 => " single",
            2 => " double",
            3 => " triple",
            _ => "",
        };
        let mut lines = Vec::new();
        if clear.back_to_back {
            lines.push("Back-to-back".to_owned());
        }
        if clear.perfect {
            lines.push("Perfect clear".to_owned());
        } else if clear.spin == Spin::Full {
            lines.push(format!("T-spin{size}"));
        } else if clear.spin == Spin::Mini {
            lines.push(format!("Mini T-spin{size}"));
        } else if clear.lines >= 4 {
            lines.push("Four lines".to_owned());
        }
        if clear.combo > 0 {
            lines.push(format!("Combo {}", clear.combo));
        }
        Some(lines.join("\n"))
    }
}
