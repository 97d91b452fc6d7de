//! The only two ways into the session: what the visitor does, and what happens to the page.

use crate::protocol::Reply;
use crate::session::arena::ArenaAction;
use crate::session::authoring::AuthorAction;
use crate::session::controls::Control;
use crate::session::lab::LabAction;
use crate::session::learn::LearnAction;
use crate::session::mine::MineAction;
use crate::session::notices::NoticeKind;
use crate::session::play::PlayAction;
use crate::session::position::PositionAction;
use crate::session::replay::ReplayAction;
use crate::session::settings::SettingsAction;
use crate::session::stage::Touch;
use crate::session::storage::{Id, Receipt};

/// A key, a touch control or a game pad's button, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Control(Control),
    Start,
    Pause,
}

/// Something that the visitor does. It may be refused, and then it changes nothing.
#[derive(Clone, Debug)]
pub enum Action {
    Arena(ArenaAction),
    Play(PlayAction),
    Learn(LearnAction),
    Lab(LabAction),
    Position(PositionAction),
    Replay(ReplayAction),
    Mine(MineAction),
    Settings(SettingsAction),
    Author(AuthorAction),
    /// Follow an address.
    Open(String),
    /// Show an item in its view.
    OpenItem(Id),
    Dismiss(u64),
}

impl Action {
    /// Whether it is part of typing a formula or of moving a slider.
    pub(super) fn is_typing_or_sliding(&self) -> bool {
        match self {
            Self::Arena(ArenaAction::Edit(_, edit))
            | Self::Play(PlayAction::EditAgent(edit))
            | Self::Lab(LabAction::EditAgent(_, edit))
            | Self::Position(PositionAction::EditAgent(_, edit)) => edit.gesture().is_some(),
            Self::Arena(ArenaAction::EndGesture)
            | Self::Position(PositionAction::ReleaseSlider)
            | Self::Author(AuthorAction::Type { .. }) => true,
            _ => false,
        }
    }
}

/// Something that happens to the page.
#[derive(Clone, Debug)]
pub enum Event {
    /// Time has passed until this many seconds since the page opened.
    Tick(f64),
    /// A button went down or came up.
    Pressed(Button, bool),
    /// A finger did something on a person's board.
    Touched(Touch),
    /// From the worker with this index.
    Replied(usize, Reply),
    /// The database has answered.
    Stored(Receipt),
    /// Another tab has written these items.
    ItemsChanged(Vec<Id>),
    /// Another tab has written to the journal, and may have closed since.
    JournalChanged,
    /// Keys that are down may come up unnoticed.
    KeysLost,
    /// The window lost the keyboard, a dialog took it, or a game pad was unplugged.
    Blurred,
    /// The tab was hidden or shown, or an embedded view left the screen or came back.
    Hidden(bool),
    /// The page is being closed or reloaded.
    Closing,
    /// The browser has something to say, such as that it copied a link.
    Notice(NoticeKind, String),
}

/// Lets a view's action stand wherever an [`Action`] is wanted.
macro_rules! wrap {
    ($($variant:ident($action:ty)),*) => {
        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$variant(action)
            }
        })*
    };
}

wrap!(Arena(ArenaAction), Play(PlayAction), Learn(LearnAction), Lab(LabAction), Position(PositionAction));
wrap!(Replay(ReplayAction), Mine(MineAction), Settings(SettingsAction), Author(AuthorAction));
