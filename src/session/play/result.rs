//! How a person's game ended, in words and as a match to watch again.

use super::seats::{PERSON, RIVAL};
use crate::agents::AgentSpec;
use crate::engine::Event;
use crate::formats::replay::{Match, MatchBoard};
use crate::session::setups::{Mode, Opponent, PlaySetup};
use crate::session::stage::{Mover, Seat, Stage};
use crate::session::wording::{clock, count, counted, listed};

/// It is settled once, so a later change of agent leaves it true.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// Such as `You win` or `Time is up`.
    pub outcome: &'static str,
    /// The time of a sprint or else its lines, the pieces of a dig race, the garbage of Versus, or the points of any other game.
    pub figure: String,
    /// Who was played, in Versus.
    pub opponent: Option<String>,
    /// The named opponent that lost, if one did.
    pub beaten: Option<Opponent>,
    pub is_new_best: bool,
    played: Match,
}

impl GameResult {
    /// The person has the stage's first seat.
    pub(super) fn new(setup: &PlaySetup, stage: &Stage, has_reached_goal: bool) -> Self {
        Self {
            outcome: outcome(setup.mode, stage, has_reached_goal),
            figure: figure(setup.mode, stage, has_reached_goal),
            opponent: stage
                .seat(RIVAL)
                .map(|rival| format!("Against {} at {} pace", agents_in(rival, setup), setup.pace)),
            beaten: stage.seat(RIVAL).filter(|_| stage.places() == [1, 2]).and_then(|rival| opponent_in(rival, setup)),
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
        format!(
            "{} sent, {} received",
            counted(garbage_received(rival), "garbage line"),
            count(garbage_received(&stage.seats()[0]))
        )
    } else if mode == Mode::Sprint && has_reached_goal {
        clock(stage.seconds(), 2)
    } else if mode == Mode::Sprint {
        counted(own.lines(), "line")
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
        let name = if seat.id() == PERSON { "You".to_owned() } else { agents_in(seat, setup) };
        let place = (setup.mode == Mode::Versus).then_some(place);
        boards.push(MatchBoard { name, place, record: seat.record().clone() });
    }
    Match { mode: setup.mode.to_string(), milliseconds: Some(stage.milliseconds()), boards }
}

/// The lines that reached a board. Those that were cancelled on the way never did.
pub fn garbage_received(seat: &Seat) -> u64 {
    let lines = |event: &Event| if let Event::Garbage(lines) = event { u64::from(*lines) } else { 0 };
    seat.record().events.iter().map(lines).sum()
}

/// The named opponent, if it made all of a board's moves.
fn opponent_in(seat: &Seat, setup: &PlaySetup) -> Option<Opponent> {
    let is_the_agent = |mover: Mover| mover.into_agent().is_some_and(|agent| agent == setup.agent);
    setup.opponent().filter(|_| Mover::all(seat.record()).all(is_the_agent))
}

/// Those that made a board's moves, or else the one that would have.
fn agents_in(seat: &Seat, setup: &PlaySetup) -> String {
    if let Some(opponent) = opponent_in(seat, setup) {
        return opponent.to_string();
    }
    let agents: Vec<AgentSpec> = Mover::all(seat.record()).filter_map(Mover::into_agent).collect();
    let mut titles: Vec<&str> = agents.iter().map(AgentSpec::title).collect();
    titles.dedup();
    if titles.is_empty() { setup.agent.title().to_owned() } else { listed(&titles) }
}
