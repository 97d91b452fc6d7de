//! A person's game: its modes, its clock, its helper and its saved state.

use serde::{Deserialize, Serialize};

use super::arena::MAX_PIECES;
use super::clients::Query;
use super::controls::Controls;
use super::scene::Scene;
use super::seat::Seat;
use super::settings::Bests;
use super::stage::{Sound, Stage};
use crate::agents::AgentSpec;
use crate::engine::Contest;
use crate::engine::{Active, Placement, Record, Rules, Spin, Start};
use crate::error::{Result, bad_input, pick};
use crate::formats::document::Document;
use crate::formats::link::Link;
use crate::formats::replay::Replay;
use crate::formats::text;
use crate::legacy::protocol::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Marathon,
    Sprint,
    Attack,
    Versus,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Marathon, Self::Sprint, Self::Attack, Self::Versus];
    pub const NAMES: [&'static str; 4] = ["marathon", "sprint", "attack", "versus"];
    pub const ATTACK_SECONDS: f64 = 120.0;

    /// The lines that end the game.
    pub fn goal(self) -> Option<u64> {
        [Some(150), Some(40), None, None][self as usize]
    }
}

/// An agent's pace: its name and its pieces a second.
pub(crate) const PACES: [(&str, f64); 6] =
    [("beginner", 0.4), ("casual", 0.8), ("steady", 1.3), ("strong", 2.0), ("expert", 3.2), ("hopeless", 8.0)];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlaySetup {
    pub mode: Mode,
    /// The opponent, who also gives hints and stands in.
    pub agent: AgentSpec,
    /// An index into [`PACES`].
    pub pace: usize,
    /// `None` for new pieces in every game.
    pub seed: Option<u64>,
}

impl Default for PlaySetup {
    fn default() -> Self {
        Self { mode: Mode::Marathon, agent: crate::agents::roles::opponent(), pace: 1, seed: None }
    }
}

impl PlaySetup {
    pub fn from_link(link: &Link) -> Result<Self> {
        link.allow(&["mode", "agent", "pace", "seed"])?;
        let usual = Self::default();
        Ok(Self {
            mode: link
                .get("mode")
                .map_or(Ok(usual.mode), |mode| pick("mode", mode, &Mode::NAMES).map(|index| Mode::ALL[index]))?,
            agent: link.get("agent").map_or(Ok(usual.agent), str::parse)?,
            pace: link.get("pace").map_or(Ok(usual.pace), |pace| pick("pace", pace, &PACES.map(|(name, _)| name)))?,
            seed: link.get("seed").map(|seed| text::whole("the seed", seed, 0..=u64::MAX)).transpose()?,
        })
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new("play");
        link.add("mode", Mode::NAMES[self.mode as usize]);
        link.add("agent", &self.agent);
        link.add("pace", PACES[self.pace].0);
        self.seed.into_iter().for_each(|seed| link.add("seed", seed));
        link
    }
}

/// A game in progress, as stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    setup: String,
    milliseconds: u64,
    assisted: bool,
    piece: Option<Placement>,
    boards: Vec<Replay>,
}

impl Document for SavedGame {
    const KIND: &'static str = "game";
    const VERSION: u64 = 1;
}

pub(crate) struct Play {
    pub setup: PlaySetup,
    /// The person's seat comes first.
    pub stage: Stage,
    pub started: bool,
    pub seconds: f64,
    /// Helped by an agent, or begun from a position, and so no personal best.
    pub assisted: bool,
    pub is_new_best: bool,
    pub hint: Query,
    /// The pieces locked when the hint was asked for.
    hinted_at: u64,
}

impl Play {
    /// A game that waits for its start.
    pub fn new(setup: PlaySetup, start: &Start) -> Self {
        let boards = if setup.mode == Mode::Versus { 2 } else { 1 };
        Self::seated(setup, vec![Record::new(start.clone()); boards])
    }

    fn seated(setup: PlaySetup, records: Vec<Record>) -> Self {
        let mut seats: Vec<Seat> =
            records.into_iter().map(|record| Seat::new(record, setup.agent.clone().into())).collect();
        seats[0].set_human(true);
        let mut stage =
            Stage::new(seats, (setup.mode == Mode::Versus).then_some(Contest::Battle), MAX_PIECES, PACES[setup.pace].1);
        stage.set_paused(true);
        Self {
            setup,
            stage,
            started: false,
            seconds: 0.0,
            assisted: false,
            is_new_best: false,
            hint: Query::default(),
            hinted_at: 0,
        }
    }

    pub fn rules(controls: &Controls) -> Rules {
        Rules { half_turn: controls.half_turn, ..Rules::GUIDELINE }
    }

    pub fn seat(&self) -> &Seat {
        &self.stage.seats[0]
    }

    pub fn is_in_progress(&self) -> bool {
        self.started && !self.stage.is_over()
    }

    pub fn begin(&mut self) {
        self.started = true;
        self.stage.set_paused(false);
    }

    pub fn set_agent(&mut self, agent: AgentSpec) {
        for seat in &mut self.stage.seats {
            seat.player = agent.clone().into();
            if !self.setup.agent.is(agent.design) || seat.error.is_some() {
                seat.rethink();
            }
        }
        self.setup.agent = agent;
    }

    pub fn set_pace(&mut self, pace: usize) {
        self.setup.pace = pace;
        self.stage.set_pace(PACES[pace].1);
    }

    /// Hands the game to the agent, or takes it back.
    pub fn set_human(&mut self, human: bool) {
        self.assisted = true;
        self.stage.seats[0].set_human(human);
    }

    pub fn ask_hint(&mut self) {
        (self.assisted, self.hinted_at, self.hint.answer) = (true, self.seat().game().pieces(), None);
        self.hint
            .ask(Work::Explain { game: Box::new(self.seat().game().clone()), player: self.seat().player.frozen() });
    }

    /// The suggested move for the piece in play, or for the one that a hold would bring.
    pub fn hinted(&self) -> Option<Placement> {
        let best = self
            .hint
            .explanation()
            .filter(|_| self.hinted_at == self.seat().game().pieces())?
            .candidates
            .first()?
            .mv
            .placement;
        let view = self.seat().game().view();
        (best.piece == view.current || Some(best.piece) == view.alternative()).then_some(best)
    }

    pub fn scene(&self, index: usize, effects: bool) -> Scene {
        let mut scene = self.stage.seats[index].scene(effects);
        self.hinted().filter(|_| index == 0).into_iter().for_each(|placement| scene.add_ghost(placement, "?", true));
        if !self.started {
            (scene.active, scene.ghosts) = (None, Vec::new());
            scene.sides.iter_mut().for_each(|sides| sides.queue.clear());
        }
        scene
    }

    pub fn tick(&mut self, seconds: f64, controls: &Controls) {
        let runs = self.is_in_progress() && !self.stage.is_paused();
        let seconds = if runs && self.setup.mode == Mode::Attack {
            seconds.min(Mode::ATTACK_SECONDS - self.seconds)
        } else {
            seconds
        };
        self.seconds += if runs { seconds } else { 0.0 };
        self.stage.tick(seconds, controls);
    }

    pub fn reached_goal(&self) -> bool {
        let lines = self.setup.mode.goal().is_some_and(|goal| self.seat().game().lines() >= goal);
        lines || self.setup.mode == Mode::Attack && self.seconds >= Mode::ATTACK_SECONDS - 1e-9
    }

    /// Ends the game if it has reached its goal.
    pub fn judge(&mut self) {
        if self.is_in_progress() && self.reached_goal() {
            self.stage.stop();
            self.stage.sounds.push(Sound::End);
        }
    }

    /// What a finished game counts for.
    pub fn result(&self) -> Bests {
        let counts = |mode| self.setup.mode == mode && !self.assisted;
        let score = Some(self.seat().game().score());
        Bests {
            marathon_score: score.filter(|_| counts(Mode::Marathon)),
            sprint_milliseconds: Some((self.seconds * 1e3) as u64)
                .filter(|_| counts(Mode::Sprint) && self.reached_goal()),
            attack_score: score.filter(|_| counts(Mode::Attack)),
        }
    }

    pub fn save(&self) -> SavedGame {
        SavedGame {
            setup: self.setup.link().to_string(),
            milliseconds: (self.seconds * 1e3) as u64,
            assisted: self.assisted,
            piece: self.seat().pilot.as_ref().and_then(|pilot| pilot.active()).map(|active| active.placement),
            boards: self.stage.seats.iter().map(|seat| Replay::of(&seat.record)).collect(),
        }
    }

    /// The saved game, paused.
    pub fn resume(saved: SavedGame) -> Result<Self> {
        let setup = PlaySetup::from_link(&Link::parse(&saved.setup)?)?;
        if saved.boards.len() != 1 + usize::from(setup.mode == Mode::Versus) {
            return Err(bad_input!("it has the wrong number of boards"));
        }
        let mut play = Self::seated(setup, saved.boards.iter().map(Replay::play).collect::<Result<_>>()?);
        (play.started, play.seconds, play.assisted) = (true, saved.milliseconds as f64 / 1e3, saved.assisted);
        let Seat { pilot, record, .. } = &mut play.stage.seats[0];
        let (game, active) = (record.game(), saved.piece.map(|placement| Active { placement, spin: Spin::None }));
        let is_sound = |active: &Active| {
            active.placement.piece == game.current
                && game.board.fits(active.placement)
                && game.check(active.dropped(&game.rules, &game.board)).is_ok()
        };
        pilot.iter_mut().zip(active.filter(is_sound)).for_each(|(pilot, active)| pilot.resume_at(active));
        Ok(play)
    }
}
