//! One arena: its setup, its round, and all that hangs on them.

use super::commentary::headline;
use super::forecast::SliderForecast;
use super::lineup::{Badge, Lineup, LineupEntry};
use super::round::Round;
use super::saved::SavedArena;
use super::scoreboard::Scoreboard;
use super::table_pictures::TablePictures;
use super::working_copies::WorkingCopies;
use crate::agents::spec_text::without_name;
use crate::engine::Start;
use crate::formats::link::Link;
use crate::formats::replay::MatchReplay;
use crate::formats::roster::TO_BEAT;
use crate::lab::Player;
use crate::lab::challenge::Attempt;
use crate::session::agent_edit::Gesture;
use crate::session::context::{Context, LabGame};
use crate::session::history::{History, NextSteps};
use crate::session::setups::{ArenaSetup, ChallengeSetup, RoundSetup, Speed};
use crate::session::stage::{Seat, SeatId, Stage};
use crate::session::storage::{SavedGame, Storage};
use crate::session::workers::{Client, Query, Runner};

/// The setup before a change.
pub(super) struct UndoStep {
    pub setup: RoundSetup,
    pub lineup: Lineup,
    /// Rounds move on to new seeds by themselves, so only a change of seed brings the old one back.
    pub restores_seed: bool,
}

/// What a visitor was sent here to try.
#[derive(Clone, PartialEq)]
pub struct LessonTask {
    pub text: &'static str,
    /// The address that they came from.
    pub way_back: String,
}

/// An attempt at a challenge that is being played, or has been.
pub(super) struct Judging {
    pub runner: Runner<Attempt>,
    /// A pass is still to be kept. It never is on a seed that came with a link, which only checks someone's pass.
    pub is_to_keep: bool,
}

pub struct Arena {
    pub(super) setup: RoundSetup,
    pub(super) lineup: Lineup,
    /// Present while it shows an experiment's games.
    pub(super) lab_game: Option<LabGame>,
    /// While the visitor has a seat of their own, the speed of the agents beside them.
    pub(super) guest_speed: Option<Speed>,
    pub(super) round: Round,
    pub(super) scoreboard: Scoreboard,
    pub(super) history: History<UndoStep, (SeatId, Gesture)>,
    /// The seat whose panel is shown.
    pub(super) focus: SeatId,
    pub(super) forecast: Option<SliderForecast>,
    pub(super) copies: WorkingCopies,
    pub(super) table_pictures: TablePictures,
    pub(super) shows_thinking: bool,
    pub(super) challenge: Option<ChallengeSetup>,
    pub(super) judging: Option<Judging>,
    pub(super) assignment: Option<LessonTask>,
}

/// What views may see.
impl Arena {
    pub fn setup(&self) -> RoundSetup {
        RoundSetup { speed: self.guest_speed.unwrap_or(self.setup.speed), ..self.setup }
    }

    pub fn entries(&self) -> &[LineupEntry] {
        self.lineup.entries()
    }

    pub fn entry(&self, id: SeatId) -> Option<&LineupEntry> {
        self.lineup.entry(id)
    }

    /// A seat's name and colour in the rounds to come.
    pub fn badge(&self, entry: &LineupEntry) -> Badge {
        self.lineup.badge(entry)
    }

    /// The words under a seat's name. A board that another design is still playing keeps that design's.
    pub fn caption(&self, seat: &Seat) -> String {
        let Some(spec) = seat.spec().filter(|_| !seat.is_human()) else { return String::new() };
        match self.entry(seat.id()).filter(|entry| entry.agent.spec().is(spec.design)) {
            Some(entry) => self.lineup.caption(entry),
            None => spec.design.nickname.to_owned(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.lineup.is_full()
    }

    pub fn has_guest(&self) -> bool {
        self.guest_speed.is_some()
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn stage(&self) -> &Stage {
        &self.round.stage
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
    }

    pub fn focus(&self) -> SeatId {
        self.focus
    }

    pub fn forecast(&self) -> Option<&SliderForecast> {
        self.forecast.as_ref()
    }

    pub fn lab_game(&self) -> Option<&LabGame> {
        self.lab_game.as_ref()
    }

    pub fn table_picture(&self, id: SeatId) -> Option<&Query> {
        self.table_pictures.get(id)
    }

    pub fn shows_thinking(&self) -> bool {
        self.shows_thinking
    }

    pub fn next_steps(&self) -> NextSteps {
        self.history.next_steps()
    }

    pub fn assignment(&self) -> Option<&LessonTask> {
        self.assignment.as_ref()
    }

    /// What its link holds.
    pub fn arena_setup(&self) -> ArenaSetup {
        let seats = self.entries().iter().map(|entry| entry.agent.spec().clone()).collect();
        ArenaSetup { round: self.setup, seats, challenge: self.challenge.clone() }
    }

    /// The link that sets a class this contest or challenge, with the first seat's agent to start from.
    pub fn assignment_link(&self) -> Link {
        let start = self.entries()[0].agent.spec().with_name(None);
        match &self.challenge {
            Some(setup) => ChallengeSetup { judged: None, ..setup.clone() }.link(Some(&start)),
            None => {
                let to_beat = start.with_name(Some(TO_BEAT));
                ArenaSetup { round: self.setup, seats: vec![start, to_beat], challenge: None }.link()
            }
        }
    }

    pub(super) fn saved(&self) -> SavedArena {
        SavedArena { setup: self.arena_setup(), tables: self.table_ids() }
    }

    /// What is on screen that its link cannot bring back.
    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        let mut left_out = Vec::new();
        if self.entries().iter().any(|entry| entry.agent.player().own_model().is_some()) {
            left_out.push("It leaves out your table, so that seat learns one from its settings.");
        }
        if self.lab_game.as_ref().is_some_and(|game| !game.setup.sequences.is_empty()) {
            left_out.push("It deals the seed's pieces, not those of your sequence file.");
        }
        if self.stage().has_person() || self.round.has_human_moves() {
            left_out.push("It leaves out your own moves.");
        } else if self.stage().seats().iter().any(Seat::changed_hands) || self.is_ahead_of_round() {
            left_out.push("It plays the present settings from the first piece, so its game differs from this one.");
        }
        left_out
    }

    /// Whether a setting has changed since its seat last moved.
    fn is_ahead_of_round(&self) -> bool {
        let differs = |entry: &LineupEntry| {
            let first_player = self.stage().seat(entry.id).map_or("", |seat| without_name(seat.record().player_at(0)));
            let spec = entry.agent.spec().with_name(None);
            !first_player.is_empty() && first_player != spec.to_string() && first_player != spec.frozen().to_string()
        };
        self.entries().iter().any(differs)
    }
}

/// Rounds.
impl Arena {
    pub(super) fn new(setup: RoundSetup, players: Vec<Player>, lab_game: Option<LabGame>) -> Self {
        let lineup = Lineup::new(players);
        Self {
            round: Round::new(&setup, start_of(&setup, lab_game.as_ref()), &lineup, false),
            focus: lineup.ids()[0],
            setup,
            lineup,
            lab_game,
            guest_speed: None,
            scoreboard: Scoreboard::default(),
            history: History::default(),
            forecast: None,
            copies: WorkingCopies::default(),
            table_pictures: TablePictures::default(),
            shows_thinking: true,
            challenge: None,
            judging: None,
            assignment: None,
        }
    }

    pub(super) fn from_saved(saved: &SavedArena, storage: &Storage) -> Self {
        let mut arena = Self::new(saved.setup.round, saved.players(storage), None);
        arena.set_challenge(saved.setup.challenge.clone());
        arena
    }

    /// Starts a round under the present setup. A pause lasts, unless it only held a result.
    pub(super) fn restart(&mut self, cx: &mut Context<'_>) {
        self.keep_unfinished_game(cx);
        if !self.setup.allows_people() {
            self.guest_speed = None;
        }
        let stays_paused = self.stage().is_paused() && !self.stage().is_over() && self.stage().human().is_none();
        let start = start_of(&self.setup, self.lab_game.as_ref());
        self.round = Round::new(&self.setup(), start, &self.lineup, self.has_guest());
        if stays_paused {
            self.round.stage.set_paused(true);
        }
        self.round.stage.set_wants_insight(self.shows_thinking);
        if let Some(forecast) = &mut self.forecast {
            forecast.start_baseline_game(&self.round.stage);
        }
    }

    /// On a new seed, or on the next of an experiment's games.
    pub(super) fn deal_next_round(&mut self, cx: &mut Context<'_>) {
        (self.setup.seed, self.setup.game) = match &mut self.lab_game {
            Some(game) => {
                game.nth = (game.nth + 1) % game.of;
                (game.setup.seed, game.setup.start(game.nth).index)
            }
            None => (cx.fresh_seed(), 0),
        };
        self.restart(cx);
    }

    /// A round in which the visitor played is kept among their games, however it ends.
    pub(super) fn keep_unfinished_game(&self, cx: &mut Context<'_>) {
        if self.round.result().is_none() {
            self.keep_persons_game(cx, "Unfinished".to_owned());
        }
    }

    fn keep_persons_game(&self, cx: &mut Context<'_>, summary: String) {
        if self.round.has_human_moves() {
            let replay = Some(MatchReplay::packed(&self.round.to_match(&self.round.seat_ids())));
            let title = format!("{} in the arena", self.stage().contest().info().title);
            cx.add_game(&SavedGame { title, summary, replay, ..SavedGame::default() });
        }
    }

    pub(super) fn tick(&mut self, seconds: f64, cx: &mut Context<'_>) {
        self.copies.tick(seconds);
        if !cx.settings().keeps_going || self.lab_game.is_some() {
            self.round.hold_result();
        }
        self.round.tick(seconds, &cx.settings().controls);
        if let Some(forecast) = &mut self.forecast {
            forecast.tick(seconds, &self.round.stage);
        }
        if self.round.countdown().is_some_and(|left| left <= 0.0) {
            self.deal_next_round(cx);
        }
    }

    /// Draws the consequences of the last moves.
    pub(super) fn settle(&mut self, cx: &mut Context<'_>) {
        if let Some(result) = self.round.settle().cloned() {
            if !self.round.is_mixed() {
                self.scoreboard.add(&self.setup, &result);
            }
            self.keep_persons_game(cx, headline(&result));
        }
        self.keep_pass(cx);
        self.table_pictures.follow(&self.lineup);
    }

    pub(super) fn clients(&mut self) -> Vec<&mut dyn Client> {
        let mut clients: Vec<&mut dyn Client> = vec![&mut self.round.stage];
        clients.extend(self.judging.iter_mut().map(|judging| &mut judging.runner as &mut dyn Client));
        clients.extend(self.table_pictures.clients());
        clients.extend(self.forecast.iter_mut().flat_map(SliderForecast::clients));
        clients
    }
}

/// An experiment's game may have its pieces from a file.
fn start_of(setup: &RoundSetup, lab_game: Option<&LabGame>) -> Start {
    match lab_game.map(|game| game.setup.start(game.nth)) {
        Some(Start { script, script_only, .. }) => Start { script, script_only, ..setup.start() },
        None => setup.start(),
    }
}
