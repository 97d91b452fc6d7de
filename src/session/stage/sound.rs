//! What a person hears of their game.

use crate::engine::{Lock, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Lock,
    Clear,
    BigClear,
    End,
}

impl Sound {
    pub(super) fn of_lock(lock: &Lock) -> Self {
        match lock.clear.lines {
            0 => Self::Lock,
            1..=3 if lock.clear.spin == Spin::None => Self::Clear,
            _ => Self::BigClear,
        }
    }
}
