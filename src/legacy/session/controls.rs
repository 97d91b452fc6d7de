//! A person's controls: what the keys mean, and how they repeat.

use serde::{Deserialize, Serialize};

use crate::error::{Result, bad_input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
}

impl Action {
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::HalfTurn,
        Self::Hold,
    ];

    pub fn label(self) -> &'static str {
        ["Move left", "Move right", "Soft drop", "Hard drop", "Turn right", "Turn left", "Half turn", "Hold"]
            [self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Controls {
    /// Milliseconds before a held sideways key repeats.
    pub delay: u32,
    /// Milliseconds between repeats; 0 goes straight to the wall.
    pub repeat: u32,
    /// Soft drop as a multiple of gravity; [`Controls::INSTANT_DROP`] goes straight to the floor.
    pub soft_drop: u32,
    pub half_turn: bool,
    /// For each action, its physical keys by their `KeyboardEvent.code`.
    pub keys: [Vec<String>; 8],
}

impl Default for Controls {
    fn default() -> Self {
        let keys = ["ArrowLeft", "ArrowRight", "ArrowDown", "Space", "KeyX ArrowUp", "KeyZ", "KeyA", "KeyC"];
        Self {
            delay: 167,
            repeat: 33,
            soft_drop: 20,
            half_turn: false,
            keys: keys.map(|codes| codes.split(' ').map(str::to_owned).collect()),
        }
    }
}

impl Controls {
    pub const MAX_DELAY: u32 = 500;
    pub const MAX_REPEAT: u32 = 200;
    pub const INSTANT_DROP: u32 = 41;

    pub fn check(&self) -> Result<()> {
        let limits = [
            ("delay", self.delay, 0, Self::MAX_DELAY),
            ("repeat", self.repeat, 0, Self::MAX_REPEAT),
            ("soft_drop", self.soft_drop, 1, Self::INSTANT_DROP),
        ];
        let wrong = limits.into_iter().find(|&(_, value, min, max)| !(min..=max).contains(&value));
        wrong.map_or(Ok(()), |(key, _, min, max)| Err(bad_input!("`{key}` must be from {min} to {max}")))
    }

    pub fn action(&self, code: &str) -> Option<Action> {
        let action = Action::ALL
            .into_iter()
            .find(|&action| self.keys[action as usize].iter().any(|key| key.eq_ignore_ascii_case(code)));
        action.filter(|&action| action != Action::HalfTurn || self.half_turn)
    }

    /// Gives an action one key. An action that this leaves with none gets the old keys in exchange.
    pub fn bind(&mut self, action: Action, code: &str) -> Result<()> {
        if ["Enter", "Escape", "KeyR", "Tab", ""].contains(&code)
            || ["Control", "Alt", "Meta"].iter().any(|modifier| code.starts_with(modifier))
        {
            return Err(bad_input!("{} is reserved; choose another key", key_name(code)));
        }
        let old = std::mem::take(&mut self.keys[action as usize]);
        for keys in self.keys.iter_mut().filter(|keys| keys.iter().any(|key| key.eq_ignore_ascii_case(code))) {
            keys.retain(|key| !key.eq_ignore_ascii_case(code));
            if keys.is_empty() {
                keys.clone_from(&old);
            }
        }
        self.keys[action as usize] = vec![code.to_owned()];
        Ok(())
    }
}

/// A key's code as it is shown.
pub(crate) fn key_name(code: &str) -> &str {
    let arrows = [("ArrowLeft", "←"), ("ArrowRight", "→"), ("ArrowUp", "↑"), ("ArrowDown", "↓")];
    let arrow = arrows.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(code)).map(|(_, arrow)| arrow);
    arrow.or(code.strip_prefix("Key")).or(code.strip_prefix("Digit")).unwrap_or(code)
}
