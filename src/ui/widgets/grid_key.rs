//! The keys of a board that is edited by keyboard.

use web_sys::KeyboardEvent;

#[derive(Clone, Copy)]
pub(in crate::ui) enum GridKey {
    /// An arrow, with y running up.
    Arrow { dx: i32, dy: i32 },
    /// Space or Enter.
    Press,
}

impl GridKey {
    /// With a modifier the key is the browser's, as Alt and Left is for Back.
    pub fn of(event: &KeyboardEvent) -> Option<Self> {
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return None;
        }
        match event.key().as_str() {
            "ArrowLeft" => Some(Self::Arrow { dx: -1, dy: 0 }),
            "ArrowRight" => Some(Self::Arrow { dx: 1, dy: 0 }),
            "ArrowDown" => Some(Self::Arrow { dx: 0, dy: -1 }),
            "ArrowUp" => Some(Self::Arrow { dx: 0, dy: 1 }),
            " " | "Enter" => Some(Self::Press),
            _ => None,
        }
    }
}
