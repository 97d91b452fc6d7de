//! All that a visitor can do to their preferences and kept things.

use crate::agents::AgentSpec;
use crate::session::controls::{Control, Handling};
use crate::session::storage::{DraftKey, Theme};

#[derive(Clone, Debug)]
pub(crate) enum SettingsAction {
    SetTheme(Theme),
    SetPatterns(bool),
    SetMuted(bool),
    SetKeepsGoing(bool),
    SetCountdown(bool),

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
    ResetControls,

    /// Keep an agent under a name. One that already has that name becomes its next version.
    SavePreset {
        name: String,
        agent: AgentSpec,
    },
    CopyPreset(String),
    DeletePreset(String),
    /// Keep the text of a formula that was refused.
    KeepDraft(DraftKey, String),
    DropDraft(DraftKey),
    DeleteTable(String),
    ImportBackup(Vec<u8>),
    Undo,
}
