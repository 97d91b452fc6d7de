//! One arena, the visitor's own or one that they are visiting: its setup, its round, and all that hangs on them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::commentary::headline;
use super::exhibits::{Exhibits, OpenExhibit};
use super::forecast::SliderForecast;
use super::learning::{Learning, Training};
use super::lineup::{Badge, Lineup, LineupEntry};
use super::round::Round;
use super::scoreboard::Scoreboard;
use super::suggestions::{Suggestion, suggestions};
use crate::engine::{Piece, Start};
use crate::formats::replay::MatchReplay;
use crate::formats::spec::without_name;
use crate::lab::Player;
use crate::session::agent_edit::Gesture;
use crate::session::scene::Scene;
use crate::session::setups::{ArenaSetup, RoundSetup, Speed};
use crate::session::stage::{Seat, SeatId, Stage};
use crate::session::storage::{GameShelf, RecentGame, Storage};
use crate::session::workers::{Client, Scope};

/// The setup before a change.
pub(super) struct UndoStep {
    pub change: String,
    pub setup: RoundSetup,
    pub lineup: Lineup,
    /// Rounds move on to new seeds by themselves, so only a change of seed brings the old one back.
    pub restores_seed: bool,
}

/// What a visitor was sent here to try.
pub(crate) struct Assignment {
    pub text: &'static str,
    /// The address that they came from.
    pub way_back: String,
}

pub(crate) struct Arena {
    pub(super) setup: RoundSetup,
    pub(super) lineup: Lineup,
    /// Pieces from a file, in place of the seed's.
    pub(super) script: Option<Arc<Vec<Piece>>>,
    /// While the visitor has a seat of their own, the speed of the agents beside them.
    pub(super) guest_speed: Option<Speed>,
    pub(super) round: Round,
    pub(super) scoreboard: Scoreboard,
    pub(super) undo: Vec<UndoStep>,
    /// The seat whose panel is shown.
    pub(super) focus: SeatId,
    /// The run of edits that is under way, and its seat.
    pub(super) gesture: Option<(SeatId, Gesture)>,
    pub(super) forecast: Option<SliderForecast>,
    pub(super) learning: Learning,
    pub(super) exhibits: Exhibits,
    pub(super) thinking: BTreeSet<SeatId>,
    /// Which suggestion is on offer, and the question of the one being tried.
    pub(super) suggestion: usize,
    pub(super) trying: Option<String>,
    pub(super) assignment: Option<Assignment>,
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

    pub fn training(&self, id: SeatId) -> Option<&Training> {
        self.learning.training(id)
    }

    pub fn exhibit(&self, id: SeatId) -> Option<&OpenExhibit> {
        self.exhibits.get(id)
    }

    pub fn shows_thinking(&self, id: SeatId) -> bool {
        self.thinking.contains(&id)
    }

    /// The change that Undo would take back.
    pub fn last_change(&self) -> Option<&str> {
        self.undo.last().map(|step| step.change.as_str())
    }

    /// The question of the suggestion that is being tried.
    pub fn trying(&self) -> Option<&str> {
        self.trying.as_deref()
    }

    pub fn assignment(&self) -> Option<&Assignment> {
        self.assignment.as_ref()
    }

    pub fn suggested_question(&self) -> Option<String> {
        self.suggested().map(|suggestion| suggestion.question)
    }

    /// A seat's warm-up while there is one, and otherwise its game.
    pub fn scene(&self, id: SeatId) -> Option<Scene> {
        self.round.warm_up().and_then(|warm_up| warm_up.scene(id)).or_else(|| self.stage().scene(id))
    }

    /// What its link holds.
    pub fn arena_setup(&self) -> ArenaSetup {
        let seats = self.entries().iter().map(|entry| entry.agent.spec().clone()).collect();
        ArenaSetup { round: self.setup, seats }
    }

    /// What is on screen that its link cannot bring back.
    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        let mut left_out = Vec::new();
        if self.entries().iter().any(|entry| entry.agent.player().own_table().is_some()) {
            left_out.push("It uses the built-in learned table in place of yours.");
        }
        if self.script.is_some() {
            left_out.push("It deals the seed's pieces, not those of your sequence file.");
        }
        if self.stage().seats().iter().any(|seat| seat.is_human() || seat.has_human_moves()) {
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

    pub(super) fn suggested(&self) -> Option<Suggestion> {
        let all = suggestions(&self.setup, &self.lineup, self.scoreboard.favourite());
        let index = self.suggestion.checked_rem(all.len())?;
        all.into_iter().nth(index)
    }
}

/// Rounds.
impl Arena {
    pub(super) fn new(setup: RoundSetup, players: Vec<Player>, script: Option<Arc<Vec<Piece>>>) -> Self {
        let lineup = Lineup::new(players);
        Self {
            round: Round::new(&setup, start_of(&setup, script.as_ref()), &lineup, false),
            focus: lineup.ids()[0],
            setup,
            lineup,
            script,
            guest_speed: None,
            scoreboard: Scoreboard::default(),
            undo: Vec::new(),
            gesture: None,
            forecast: None,
            learning: Learning::default(),
            exhibits: Exhibits::default(),
            thinking: BTreeSet::new(),
            suggestion: 0,
            trying: None,
            assignment: None,
        }
    }

    /// Starts a round under the present setup. A pause lasts, unless it only held a result.
    pub(super) fn restart(&mut self, storage: &mut Storage) {
        self.keep_unfinished_game(storage);
        if !self.setup.allows_people() {
            self.guest_speed = None;
        }
        let stays_paused = self.stage().is_paused() && !self.stage().is_over() && self.stage().human().is_none();
        let start = start_of(&self.setup, self.script.as_ref());
        self.round = Round::new(&self.setup(), start, &self.lineup, self.has_guest());
        if stays_paused {
            self.round.stage.set_paused(true);
        }
        for &id in &self.thinking {
            self.round.stage.set_wants_insight(id, true);
        }
        if let Some(forecast) = &mut self.forecast {
            forecast.cast_shadow(&self.round.stage);
        }
    }

    pub(super) fn deal_new_seed(&mut self, storage: &mut Storage) {
        self.setup.seed = storage.fresh_seed();
        self.setup.game = 0;
        self.script = None;
        self.restart(storage);
    }

    /// A round in which the visitor played is kept among their recent games, however it ends.
    pub(super) fn keep_unfinished_game(&self, storage: &mut Storage) {
        if self.round.result().is_none() {
            self.keep_persons_game(storage, "Unfinished".to_owned());
        }
    }

    fn keep_persons_game(&self, storage: &mut Storage, summary: String) {
        if self.round.has_human_moves() {
            let replay = MatchReplay::packed(&self.round.to_match(&self.round.seat_ids()));
            let title = format!("{} in the arena", self.stage().contest().info().title);
            storage.add_recent_game(GameShelf::Played, RecentGame { date: storage.date(), title, summary, replay });
        }
    }

    /// `keeps_going` lets it start the next round by itself, unless a seat is in training.
    pub(super) fn tick(&mut self, seconds: f64, storage: &mut Storage, is_building: bool, keeps_going: bool) {
        self.learning.tick(seconds);
        if !keeps_going || self.learning.is_training() {
            self.round.hold_result();
        }
        self.round.tick(seconds, &storage.settings().controls, is_building);
        if let Some(forecast) = &mut self.forecast {
            forecast.tick(seconds, &self.round.stage);
        }
        if self.round.countdown().is_some_and(|left| left <= 0.0) {
            self.deal_new_seed(storage);
        }
    }

    /// Draws the consequences of the last moves.
    pub(super) fn settle(&mut self, storage: &mut Storage) {
        if let Some(result) = self.round.settle().cloned() {
            if !self.round.is_mixed() {
                self.scoreboard.add(&self.setup, &result);
            }
            self.keep_persons_game(storage, headline(&result));
        }
        self.exhibits.follow(&self.lineup);
    }

    /// Training goes on in the background. All else waits until the arena is in view.
    pub(super) fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        let mut clients: Vec<&mut dyn Client> = self.learning.clients().collect();
        if scope != Scope::Background {
            clients.extend(self.round.clients());
            clients.extend(self.exhibits.clients());
            clients.extend(self.forecast.iter_mut().flat_map(SliderForecast::clients));
        }
        clients
    }
}

fn start_of(setup: &RoundSetup, script: Option<&Arc<Vec<Piece>>>) -> Start {
    Start { script: script.cloned().unwrap_or_default(), script_only: script.is_some(), ..setup.start() }
}
