//! One game of a person's: its goal, its clock and its stored form.

use super::coach::{Coach, Mistake};
use super::par::Par;
use super::practice::Practice;
use super::result::GameResult;
use super::seats::{PERSON, RIVAL};
use crate::agents::AgentSpec;
use crate::engine::{Contest, End, Record, Start};
use crate::error::{Result, bad_input};
use crate::formats::link::Link;
use crate::formats::replay::{MatchReplay, Replay};
use crate::lab::challenge::Conditions;
use crate::session::agent_edit::is_retuned;
use crate::session::controls::Controls;
use crate::session::scene::Scene;
use crate::session::setups::{Hints, Mode, Pace, PlaySetup};
use crate::session::stage::{FallingPiece, Figures, Gravity, KeyCounts, Seat, SeatId, Stage};
use crate::session::storage::{Bests, PastGame, PausedGame, SavedGame};
use crate::session::wording::counted;
use crate::session::workers::Client;

pub struct PersonsGame {
    pub(super) setup: PlaySetup,
    pub(super) stage: Stage,
    has_started: bool,
    /// Helped by an agent, begun from a position or played as practice, and so no personal best.
    pub(super) is_assisted: bool,
    /// Its pieces come from a seed that the person chose, and so it sets no best either.
    has_fixed_seed: bool,
    /// Present in that mode alone.
    practice: Option<Practice>,
    /// Present in a dig race.
    par: Option<Par>,
    coach: Coach,
    result: Option<GameResult>,
    /// Its entry in the history of its mode, once it has ended without help.
    past: Option<PastGame>,
}

/// What views may see.
impl PersonsGame {
    pub fn setup(&self) -> &PlaySetup {
        &self.setup
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn seat(&self) -> &Seat {
        &self.stage.seats()[0]
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    pub fn is_in_progress(&self) -> bool {
        self.has_started && !self.stage.is_over()
    }

    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    pub fn has_fixed_seed(&self) -> bool {
        self.has_fixed_seed
    }

    /// In Versus, the bests are the wins against the named opponents.
    pub fn could_set_best(&self) -> bool {
        let has_best = self.setup.mode != Mode::Versus || self.setup.opponent().is_some();
        has_best && !self.is_assisted && !self.has_fixed_seed
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.result.as_ref()
    }

    pub fn figures(&self) -> Figures {
        self.stage.figures(self.seat())
    }

    pub fn par(&self) -> Option<&Par> {
        self.par.as_ref()
    }

    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    /// The last move of a practice, if it is being watched for mistakes and was one.
    pub fn mistake(&self) -> Option<Mistake> {
        if self.is_in_progress() { self.coach.mistake(self.seat().game()) } else { None }
    }

    pub fn can_undo(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.can_undo(self.seat().record()))
    }

    pub fn can_redo(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.can_redo(self.seat().record()))
    }

    /// The pieces placed here, without those of the game that a practice goes on from.
    pub fn own_pieces(&self) -> u64 {
        let record = self.seat().record();
        self.practice.as_ref().map_or(record.game().pieces(), |practice| practice.pieces(record))
    }

    /// The clock as it is shown: it counts down where time is limited.
    pub fn shown_seconds(&self) -> f64 {
        self.setup.mode.time_limit().map_or(self.stage.seconds(), |limit| (limit - self.stage.seconds()).max(0.0))
    }

    pub fn scene(&self, id: SeatId) -> Option<Scene> {
        let mut scene = self.stage.scene(id)?;
        if id == PERSON && self.is_in_progress() {
            self.coach.draw(self.seat().game(), &mut scene);
        }
        // Seeing the pieces before the clock runs would be a head start.
        if !self.has_started {
            scene.active = None;
            scene.ghosts.clear();
            if let Some(sides) = &mut scene.sides {
                sides.queue.clear();
            }
        }
        Some(scene)
    }

    fn has_reached_goal(&self) -> bool {
        let has_lines = self.setup.mode.line_goal().is_some_and(|goal| self.seat().game().lines() >= goal);
        let is_time_up = self.setup.mode.time_limit().is_some_and(|limit| self.stage.seconds() >= limit - 1e-9);
        has_lines || is_time_up || self.seat().game().end() == Some(End::Cleared)
    }
}

impl PersonsGame {
    /// A game that waits for its start.
    pub(super) fn new(setup: PlaySetup, start: &Start) -> Self {
        let records = vec![Record::new(start.clone()); board_count(setup.mode)];
        Self::seated(setup, records)
    }

    /// A practice that goes on from where a game stands.
    pub(super) fn practising(setup: PlaySetup, record: Record) -> Self {
        Self::seated(setup.in_mode(Mode::Practice), vec![record])
    }

    fn seated(setup: PlaySetup, records: Vec<Record>) -> Self {
        let practice = (setup.mode == Mode::Practice).then(|| Practice::new(records[0].events.len(), None));
        let par = (setup.mode == Mode::Dig).then(|| Par::new(&records[0].start));
        let coach = Coach::new(records[0].game());
        let has_fixed_seed = setup.seed == Some(records[0].start.seed);
        let seat = |(id, record)| Seat::new(id, record, setup.agent.clone().into());
        let seats = [PERSON, RIVAL].into_iter().zip(records).map(seat).collect();
        let contest = if setup.mode == Mode::Versus { Contest::Battle } else { Contest::Race };
        let mut stage = Stage::new(seats, contest, Conditions::MAX_PIECES, setup.pace.pieces_a_second());
        stage.set_human(PERSON, true);
        stage.set_paused(true);
        stage.set_gravity(gravity_of(&setup));
        Self {
            setup,
            stage,
            has_started: false,
            is_assisted: practice.is_some(),
            has_fixed_seed,
            practice,
            par,
            coach,
            result: None,
            past: None,
        }
    }

    /// A stored game, paused.
    pub fn resume(paused: &PausedGame) -> Result<Self> {
        let setup = PlaySetup::from_link(&Link::parse_kept(&paused.setup)?)?;
        if paused.boards.len() != board_count(setup.mode) {
            return Err(bad_input!("it has the wrong number of boards"));
        }
        let mut game = Self::seated(setup, paused.boards.iter().map(Replay::play).collect::<Result<_>>()?);
        game.has_started = true;
        game.is_assisted |= paused.assisted;
        game.has_fixed_seed |= paused.has_fixed_seed;
        if let Some(practice) = &mut game.practice {
            let from = paused.practice_from.min(game.stage.seats()[0].record().events.len());
            *practice = Practice::new(from, paused.redo.as_ref().map(Replay::play).transpose()?);
        }
        game.stage.resume_clock(paused.milliseconds as f64 / 1e3);
        game.stage.set_key_counts(PERSON, paused.keys);
        if let Some(piece) = paused.falling.or(paused.piece.map(FallingPiece::at)) {
            game.stage.resume_piece(piece);
        }
        Ok(game)
    }

    /// Its item's value.
    pub fn saved(&self) -> SavedGame {
        let progress =
            format!("{}, {}", counted(self.seat().game().score(), "point"), counted(self.own_pieces(), "piece"));
        let summary = match &self.result {
            _ if self.is_practice() => progress,
            Some(GameResult { outcome, figure, opponent: Some(opponent), .. }) => {
                format!("{outcome}: {figure}. {opponent}")
            }
            Some(result) => format!("{}: {}", result.outcome, result.figure),
            None => format!("Unfinished: {progress}"),
        };
        let result = self.result.as_ref().filter(|_| !self.is_practice());
        SavedGame {
            title: self.setup.title(),
            summary,
            paused: result.is_none().then(|| self.as_paused()),
            replay: result.map(|result| MatchReplay::packed(result.played())),
            result: self.past.clone(),
            is_only_watched: false,
        }
    }

    /// Whether the person has put anything into it: a move, even one that was taken back, or a board to practise on.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let record = self.seat().record();
        let has_own_start =
            self.events_before_practice() > 0 || record.start.field.height() > 0 || !record.start.script.is_empty();
        self.own_pieces() > 0 || self.can_redo() || self.is_practice() && has_own_start
    }

    fn as_paused(&self) -> PausedGame {
        let redo = self.practice.as_ref().and_then(|practice| practice.ahead_of(self.seat().record()));
        PausedGame {
            setup: self.setup.link().to_string(),
            milliseconds: self.stage.milliseconds().into(),
            assisted: self.is_assisted,
            falling: self.seat().falling_piece().filter(|_| !self.stage.is_over()),
            piece: None,
            boards: self.stage.seats().iter().map(|seat| Replay::packed(seat.record())).collect(),
            has_fixed_seed: self.has_fixed_seed,
            keys: self.figures().keys,
            practice_from: self.events_before_practice(),
            redo: redo.map(Replay::packed),
        }
    }

    fn events_before_practice(&self) -> usize {
        self.practice.as_ref().map_or(0, Practice::events_before)
    }

    /// How many things have happened on its boards, which shows when it needs saving again.
    pub(super) fn events(&self) -> usize {
        self.stage.seats().iter().map(|seat| seat.record().events.len()).sum()
    }

    pub(super) fn run(&mut self) {
        self.has_started = true;
        self.stage.set_paused(false);
    }

    pub(super) fn pause(&mut self) {
        if self.is_in_progress() {
            self.stage.set_paused(true);
        }
    }

    pub(super) fn give_up(&mut self) {
        if self.is_in_progress() {
            self.stage.forfeit(PERSON);
        }
    }

    pub(super) fn take_back(&mut self) {
        if self.is_in_progress() {
            self.stage.set_human(PERSON, true);
        }
    }

    pub(super) fn set_agent(&mut self, agent: AgentSpec) {
        let player = agent.clone().into();
        let at_once = !is_retuned(self.seat().player(), &player);
        for id in [PERSON, RIVAL] {
            self.stage.set_player(id, player.clone(), at_once);
        }
        self.setup.agent = agent;
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.setup.pace = pace;
        self.stage.set_pace(pace.pieces_a_second());
    }

    pub(super) fn set_gravity(&mut self, gravity: u8) {
        self.setup.gravity = gravity;
        self.stage.set_gravity(gravity_of(&self.setup));
    }

    pub(super) fn set_hints(&mut self, hints: Hints) {
        self.setup.hints = hints;
        self.coach = Coach::new(self.seat().game());
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.is_in_progress() {
            self.is_assisted = true;
            self.coach.ask_for_hint(self.stage.seats()[0].game());
            self.stage.note_hint();
        }
    }

    /// Asks for the hints that come without a request.
    pub(super) fn offer_hints(&mut self) {
        if !self.is_practice() || !self.is_in_progress() {
            return;
        }
        match self.setup.hints {
            Hints::Request => {}
            Hints::Mistake => {
                self.coach.watch(self.stage.seats()[0].record());
                if self.mistake().is_some_and(|mistake| mistake.is_taken_back) {
                    self.stage.note_hint();
                }
            }
            Hints::Always => self.ask_for_hint(),
        }
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo() {
            self.jump(Practice::undo);
        }
    }

    pub(super) fn redo(&mut self) {
        if self.can_redo() {
            self.jump(|practice, record| practice.redo(record));
        }
    }

    pub(super) fn start_over(&mut self) {
        self.jump(Practice::start_over);
        self.stage.set_key_counts(PERSON, KeyCounts::default());
    }

    /// Plays on from another moment of a practice, even after its end.
    fn jump(&mut self, choose: impl FnOnce(&mut Practice, &Record) -> Record) {
        let Some(practice) = &mut self.practice else { return };
        let record = choose(practice, self.stage.seats()[0].record());
        // The key that ended the game came up unnoticed, and running lets go of it.
        let is_stopped = self.stage.is_paused() || self.stage.is_over();
        self.stage.go_to(PERSON, record);
        self.coach.follow_jump(self.stage.seats()[0].game());
        self.result = None;
        if is_stopped {
            self.run();
        }
    }

    pub(super) fn clients(&mut self) -> Vec<&mut dyn Client> {
        let mut clients: Vec<&mut dyn Client> = vec![&mut self.stage];
        clients.extend(self.coach.clients());
        if self.has_started
            && let Some(par) = &mut self.par
        {
            clients.push(par.client());
        }
        clients
    }

    pub(super) fn tick(&mut self, seconds: f64, controls: &Controls) {
        let left = self.setup.mode.time_limit().map_or(f64::INFINITY, |limit| limit - self.stage.seconds());
        self.stage.tick(if self.is_in_progress() { seconds.min(left) } else { seconds }, controls);
    }

    pub(super) fn stop_at_goal(&mut self) {
        if self.is_in_progress() && self.has_reached_goal() {
            self.stage.stop();
        }
    }

    /// Whether it has ended and has no result yet.
    pub(super) fn has_just_ended(&self) -> bool {
        self.has_started && self.stage.is_over() && self.result.is_none()
    }

    /// A finished game's entry in the history, unless it had help.
    fn as_past_game(&self, result: &GameResult, date: u64) -> Option<PastGame> {
        if self.is_assisted {
            return None;
        }
        let summary = match self.setup.mode {
            Mode::Versus => result.outcome.to_owned(),
            _ => result.figure.clone(),
        };
        Some(PastGame {
            date,
            mode: self.setup.history_name(),
            summary,
            reached_goal: self.has_reached_goal(),
            figures: self.figures(),
            par: self.par.as_ref().and_then(Par::pieces),
        })
    }

    /// Gives a game that has ended its result. Returns the person's bests with this game among them.
    pub(super) fn conclude(&mut self, bests: Bests, date: u64) -> Bests {
        let mut result = GameResult::new(&self.setup, &self.stage, self.has_reached_goal());
        self.past = self.as_past_game(&result, date);
        let own = self.past.as_ref().filter(|_| self.could_set_best()).map(Bests::of);
        let mut merged = bests.merged(own.unwrap_or_default());
        result.is_new_best = merged != bests;
        if let Some(beaten) = result.beaten.filter(|_| self.could_set_best()) {
            merged.wins[beaten as usize] = merged.wins[beaten as usize].saturating_add(1);
        }
        self.result = Some(result);
        merged
    }
}

fn gravity_of(setup: &PlaySetup) -> Gravity {
    match (setup.mode, setup.gravity) {
        (Mode::Practice, 0) => Gravity::Off,
        (Mode::Practice, level) => Gravity::Level(level),
        _ => Gravity::Rising,
    }
}

fn board_count(mode: Mode) -> usize {
    if mode == Mode::Versus { 2 } else { 1 }
}
