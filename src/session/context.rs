//! What a view may use while it applies an action, and how it sends the visitor on to another view.

use super::notices::{NoticeKind, Notices};
use super::setups::RoundSetup;
use super::stage::Seat;
use super::storage::{GameShelf, Storage};
use crate::agents::{AgentSpec, Grade};
use crate::engine::{ColouredGame, Piece, Record};
use crate::formats::link::Link;
use crate::formats::position::Position;
use crate::formats::replay::Match;
use crate::lab::Player;

/// A way from one view into another. No view knows any other; the app carries these out.
pub(crate) enum Handover {
    /// Show a moment of a game in the position view, with this player's opinion first.
    Explain {
        game: Box<ColouredGame>,
        first: Option<Player>,
    },
    Replay {
        title: String,
        played: Match,
        shelf: GameShelf,
    },
    /// Like `Replay`, and review the first board.
    Review {
        title: String,
        played: Match,
        shelf: GameShelf,
    },
    /// Play on from a position: in person, or by an agent until the person takes over.
    PlayOn {
        position: Box<Position>,
        agent: Option<AgentSpec>,
    },
    /// Practise on a game as it stood after so many of its events.
    Practise {
        record: Box<Record>,
        events: usize,
    },
    /// Like `Practise`, for another try at a move of a review.
    Retry {
        record: Box<Record>,
        events: usize,
        original: ReviewedTurn,
    },
    /// Show the review that has this link.
    BackToReview(Link),
    /// Give a seat of the visitor's own arena to this player.
    Seat(Player),
    /// Show one of an experiment's games in the arena.
    WatchGame {
        round: RoundSetup,
        players: Vec<Player>,
        script: Option<Vec<Piece>>,
    },
    /// Play the arena's seats against each other on many seeds.
    Tournament {
        round: RoundSetup,
        players: Vec<Player>,
    },
}

/// A move of a review, and the way back to that.
pub(crate) struct ReviewedTurn {
    pub number: usize,
    /// `None` if the review had not come to it.
    pub grade: Option<Grade>,
    pub review: Link,
}

impl Handover {
    /// Shows a live board in the position view, with its own player's opinion first.
    pub fn explain(seat: &Seat) -> Self {
        Self::Explain { game: Box::new(seat.record().coloured.clone()), first: Some(seat.player().clone()) }
    }
}

pub(crate) struct Context<'a> {
    pub storage: &'a mut Storage,
    notices: &'a mut Notices,
    handover: Option<Handover>,
    is_step_in_history: bool,
}

/// What an action asked of the app.
pub(crate) struct Wishes {
    pub handover: Option<Handover>,
    pub is_step_in_history: bool,
}

impl<'a> Context<'a> {
    pub fn new(storage: &'a mut Storage, notices: &'a mut Notices) -> Self {
        Self { storage, notices, handover: None, is_step_in_history: false }
    }

    pub fn tell(&mut self, news: impl Into<String>) {
        self.notices.add(NoticeKind::News, news);
    }

    pub fn warn(&mut self, problem: impl Into<String>) {
        self.notices.add(NoticeKind::Problem, problem);
    }

    pub fn hand_over(&mut self, handover: Handover) {
        self.handover = Some(handover);
    }

    /// Makes this change a step that the browser's Back button undoes.
    pub fn mark_history(&mut self) {
        self.is_step_in_history = true;
    }

    pub fn into_wishes(self) -> Wishes {
        Wishes { handover: self.handover, is_step_in_history: self.is_step_in_history }
    }
}
