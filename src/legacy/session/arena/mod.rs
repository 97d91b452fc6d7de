//! The arena: agents side by side on the same pieces.

mod lesson;
mod outlook;
mod setup;

use std::sync::Arc;

pub(crate) use outlook::Outlook;
pub(crate) use setup::{ArenaSetup, CONTESTS, MAX_PIECES, MAX_SEATS, SPEEDS};

use self::lesson::Lesson;
use super::controls::Controls;
use super::pool::Client;
use super::seat::Seat;
use super::stage::Stage;
use crate::agents::NamedTable;
use crate::agents::{AgentSpec, DESIGNS};
use crate::engine::{Piece, Record, RuleSet, Start};
use crate::error::Result;
use crate::lab::Player;

const SECONDS_BETWEEN_ROUNDS: f64 = 4.0;

pub(crate) struct Arena {
    pub setup: ArenaSetup,
    pub stage: Stage,
    pub outlook: Option<Outlook>,
    pub lesson: Option<Lesson>,
    /// The rows of the forecast's board.
    pub forecast_height: u8,
    /// Begin the next round by itself.
    pub keeps_going: bool,
    /// A seat to scroll into view, once.
    pub spotlight: Option<usize>,
    /// Pieces from a file, for this round only.
    script: Option<Arc<Vec<Piece>>>,
    seconds_over: f64,
}

/// Follows a seat to its new place when the seat at `removed` goes. Returns whether it is still there.
pub(crate) fn renumber(seat: &mut usize, removed: usize) -> bool {
    let stays = *seat != removed;
    *seat -= usize::from(*seat > removed);
    stays
}

impl Arena {
    pub fn new(setup: ArenaSetup) -> Self {
        let stage = Stage::default();
        let mut arena = Self {
            setup,
            stage,
            outlook: None,
            lesson: None,
            forecast_height: 8,
            keeps_going: false,
            spotlight: None,
            script: None,
            seconds_over: 0.0,
        };
        arena.open(arena.setup.clone(), None);
        arena
    }

    /// Starts afresh with other seats.
    pub fn open(&mut self, setup: ArenaSetup, script: Option<Arc<Vec<Piece>>>) {
        self.stage.seats =
            setup.seats.iter().map(|spec| Seat::new(Record::new(setup.start()), spec.clone().into())).collect();
        (self.setup, self.script, self.outlook, self.lesson) = (setup, script, None, None);
        self.stage.set_paused(false);
        self.restart();
    }

    fn start(&self) -> Start {
        Start {
            script: self.script.clone().unwrap_or_default(),
            script_only: self.script.is_some(),
            ..self.setup.start()
        }
    }

    /// Plays the same pieces again from the first.
    pub fn restart(&mut self) {
        let (mut seats, paused) = (std::mem::take(&mut self.stage.seats), self.stage.is_paused());
        for seat in &mut seats {
            seat.pilot.take_if(|_| !self.allows_people());
            seat.restart(Record::new(self.start()));
        }
        self.stage = Stage::new(seats, self.setup.contest, self.setup.pieces, self.setup.pace());
        self.stage.set_paused(paused);
        self.seconds_over = 0.0;
    }

    /// Changes one value of the setup, by its key in a link. All but the speed start a new round.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let before = self.setup.clone();
        self.setup.set(key, value)?;
        if key == "speed" {
            self.stage.set_pace(self.setup.pace());
        } else if self.setup != before {
            self.script = None;
            self.outlook.take_if(|_| key == "rules");
            self.restart();
        }
        Ok(())
    }

    /// People play by the guideline rules only.
    pub fn allows_people(&self) -> bool {
        self.setup.rules.set == RuleSet::Guideline && !self.setup.rules.budget
    }

    /// Gives one seat to the visitor, or back to its agent.
    pub fn set_human(&mut self, index: usize, human: bool) {
        self.stage.seats.iter_mut().filter(|seat| seat.pilot.is_some()).for_each(|seat| seat.set_human(false));
        self.stage.seats[index].set_human(human);
    }

    pub fn add_seat(&mut self) {
        if self.setup.seats.len() < MAX_SEATS {
            let absent = DESIGNS.iter().copied().find(|design| !self.setup.seats.iter().any(|spec| spec.is(design)));
            let spec = AgentSpec::new(absent.unwrap_or(DESIGNS[0]));
            self.stage.seats.push(Seat::new(Record::new(self.start()), spec.clone().into()));
            self.setup.seats.push(spec);
            self.restart();
        }
    }

    pub fn remove_seat(&mut self, index: usize) {
        if self.setup.seats.len() > 1 && index < self.setup.seats.len() {
            self.setup.seats.remove(index);
            self.stage.seats.remove(index);
            self.outlook.take_if(|outlook| !renumber(&mut outlook.seat, index));
            self.lesson.take_if(|lesson| !renumber(&mut lesson.seat, index));
        }
    }

    /// Changes a seat's agent or settings from its next move on. `param` is the slider that moved, if one did.
    pub fn set_spec(&mut self, index: usize, spec: AgentSpec, param: Option<usize>) {
        let (paused, seat) = (self.stage.is_paused(), &mut self.stage.seats[index]);
        let old = std::mem::replace(&mut self.setup.seats[index], spec.clone());
        let (previous, player) = (seat.player.clone(), seat.player.with_spec(spec.clone()));
        let same_tables = old.is(spec.design)
            && old.learned_kind() == spec.learned_kind()
            && previous.table_key() == player.table_key();
        seat.player = player;
        if paused || !same_tables || seat.error.is_some() {
            seat.rethink();
        }
        self.lesson.take_if(|lesson| lesson.seat == index && !same_tables);
        if !old.is(spec.design) {
            self.outlook.take_if(|outlook| outlook.seat == index);
        } else if old
            .params()
            .iter()
            .enumerate()
            .any(|(i, param)| !param.learning && old.values()[i] != spec.values()[i])
        {
            self.judge_change(index, previous, param);
        }
    }

    pub fn set_brain(&mut self, index: usize, brain: Option<NamedTable>) -> Result<()> {
        let mut spec = self.setup.seats[index].clone();
        if let Some(named) = &brain {
            spec = spec.suited_to(named.table.kind())?;
        }
        let seat = &mut self.stage.seats[index];
        (seat.player, seat.has_learned, self.setup.seats[index]) = (Player::Agent(spec.clone(), brain), false, spec);
        seat.rethink();
        self.outlook.take_if(|outlook| outlook.seat == index);
        Ok(())
    }

    /// Moves the boards on. Returns whether it is time for the next round.
    pub fn tick(&mut self, seconds: f64, controls: &Controls) -> bool {
        self.stage.tick(seconds, controls);
        self.seconds_over =
            if self.stage.is_over() && !self.stage.is_paused() { self.seconds_over + seconds } else { 0.0 };
        self.keeps_going && self.seconds_over > SECONDS_BETWEEN_ROUNDS
    }

    /// Those that work on in the background, and the stage if it is `in_view`.
    pub fn clients(&mut self, in_view: bool) -> impl Iterator<Item = &mut dyn Client> {
        let outlook = self.outlook.as_mut().map(|outlook| &mut outlook.runner as &mut dyn Client);
        let lesson = self.lesson.as_mut().map(|lesson| &mut lesson.runner as &mut dyn Client);
        self.stage.hidden = !in_view;
        [Some(&mut self.stage as &mut dyn Client), outlook, lesson].into_iter().flatten()
    }
}
