//! How a person's game ended, in words and as a match to watch again.

use super::seats::{PERSON, RIVAL};
use crate::formats::replay::{Match, MatchBoard};
use crate::session::setups::{Mode, PlaySetup};
use crate::session::stage::Stage;
use crate::session::wording::{clock, count, counted};

/// It is settled once, so later changes of agent or pace leave it true.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameResult {
    /// Such as `You win` or `Time is up`.
    pub outcome: &'static str,
    /// The time of a sprint, the pieces of a dig race, the garbage of Versus, or the points of any other game.
    pub figure: String,
    /// Who was played, in Versus.
    pub opponent: Option<String>,
    pub is_new_best: bool,
    played: Match,
}

impl GameResult {
    /// The person has the stage's first seat.
    pub(super) fn new(setup: &PlaySetup, stage: &Stage, has_reached_goal: bool) -> Self {
        Self {
            outcome: outcome(setup.mode, stage, has_reached_goal),
            figure: figure(setup.mode, stage, has_reached_goal),
            opponent: (setup.mode == Mode::Versus)
                .then(|| format!("Against {} at {} pace", setup.agent.title(), setup.pace)),
            is_new_best: false,
            played: as_match(setup, stage),
        }
    }

    pub fn played(&self) -> &Match {
        &self.played
    }
}

fn outcome(mode: Mode, stage: &Stage, has_reached_goal: bool) -> &'static str {
    match mode {
        Mode::Versus => match stage.places()[..] {
            [1, 1] => "A draw",
            [1, _] => "You win",
            _ => "You lose",
        },
        Mode::Attack if has_reached_goal => "Time is up",
        _ if has_reached_goal => "Finished",
        _ => "Game over",
    }
}

fn figure(mode: Mode, stage: &Stage, has_reached_goal: bool) -> String {
    let own = stage.seats()[0].game();
    let rows_left = own.view().dig.left();
    if let Some(rival) = stage.seat(RIVAL) {
        format!("{} sent, {} received", counted(own.attack, "garbage line"), count(rival.game().attack))
    } else if mode == Mode::Sprint && has_reached_goal {
        clock(stage.seconds(), 2)
    } else if rows_left > 0 {
        format!("{} left", counted(rows_left.into(), "row"))
    } else if own.rules.dig > 0 {
        counted(own.pieces(), "piece")
    } else {
        counted(own.score(), "point")
    }
}

fn as_match(setup: &PlaySetup, stage: &Stage) -> Match {
    let mut boards = Vec::new();
    for (seat, place) in stage.seats().iter().zip(stage.places()) {
        let name = if seat.id() == PERSON { "You" } else { setup.agent.title() };
        let place = (setup.mode == Mode::Versus).then_some(place);
        boards.push(MatchBoard { name: name.to_owned(), place, record: seat.record().clone() });
    }
    Match { mode: setup.mode.to_string(), milliseconds: Some(stage.milliseconds()), boards }
}
