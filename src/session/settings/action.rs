//! All that a visitor can do to their preferences.

use crate::session::controls::{Control, Handling};
use crate::session::history::Direction;
use crate::session::storage::Theme;

#[derive(Clone, Debug)]
pub enum SettingsAction {
    SetTheme(Theme),
    SetPatterns(bool),
    SetMuted(bool),
    SetKeepsGoing(bool),
    SetCountdown(bool),
    SetTouchButtons(bool),

    SetHandling(Handling, f64),
    SetHalfTurn(bool),
    /// `slot` is which of the control's keys, and `code` a `KeyboardEvent.code`.
    Bind {
        control: Control,
        slot: usize,
        code: String,
    },
    Unbind {
        control: Control,
        slot: usize,
    },
    ResetHandling,
    ResetKeys,

    /// Backups and tables, by name and contents.
    Import(Vec<(String, Vec<u8>)>),
    History(Direction),
}

impl SettingsAction {
    /// To follow the word "Undo".
    pub(super) fn name(&self) -> String {
        let subject = match self {
            Self::SetTheme(_) => "Theme",
            Self::SetPatterns(_) => "Patterns",
            Self::SetMuted(_) => "Mute",
            Self::SetKeepsGoing(_) => "Keep going",
            Self::SetCountdown(_) => "Countdown",
            Self::SetTouchButtons(_) => "Touch buttons",
            Self::SetHandling(handling, _) => handling.label(),
            Self::SetHalfTurn(_) => "Half turn",
            Self::Bind { control, .. } | Self::Unbind { control, .. } => {
                return format!("the change to the keys for “{}”", control.label());
            }
            Self::ResetHandling => return "the reset of the handling".to_owned(),
            Self::ResetKeys => return "the reset of the keys".to_owned(),
            Self::Import(_) | Self::History(_) => return "the import of a backup's settings".to_owned(),
        };
        format!("the change to “{subject}”")
    }
}
