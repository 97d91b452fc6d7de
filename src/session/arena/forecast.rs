//! What the arena finds out when a seat's setting changes: whether it helped, where along the slider the good values
//! lie, and how the old setting would have played these very pieces.

use super::lineup::Lineup;
use crate::agents::Domain;
use crate::engine::Event;
use crate::error::Error;
use crate::lab::Player;
use crate::lab::forecast::{Curve, Forecast, Trial, Verdict};
use crate::session::differences::{describe_against, plays_differently};
use crate::session::setups::RoundSetup;
use crate::session::stage::{SeatId, Snapshot, Stage};
use crate::session::workers::{Client, Runner};

/// The curve waits this long for the verdict, which matters more, before it takes its share of the workers.
const VERDICT_FIRST_SECONDS: f64 = 2.5;
/// A forecast that has no figure after this long says why.
const PATIENCE_SECONDS: f64 = 5.0;

/// The measure along one slider.
struct SliderCurve {
    param: usize,
    runner: Runner<Curve>,
}

/// The round as the baseline would have played it from the moment of the change.
struct BaselineGame {
    stage: Stage,
    /// How many of the seat's events are known to be the same in both.
    shared_events: usize,
    shared_pieces: u64,
}

pub struct SliderForecast {
    seat: SeatId,
    round: RoundSetup,
    /// Every seat's player when the forecast began, since the opponents are part of the question.
    players: Vec<Player>,
    /// The seat's position among them.
    position: usize,
    baseline: Player,
    current: Player,
    is_pinned: bool,
    verdict: Runner<Forecast>,
    curve: Option<SliderCurve>,
    baseline_game: Option<BaselineGame>,
    seconds_since_change: f64,
}

/// What views may see.
impl SliderForecast {
    pub fn seat(&self) -> SeatId {
        self.seat
    }

    pub fn baseline(&self) -> &Player {
        &self.baseline
    }

    pub fn current(&self) -> &Player {
        &self.current
    }

    /// The baseline by how it differs from the present setting, such as `Cover-up 0`.
    pub fn baseline_name(&self) -> String {
        match (self.baseline.spec(), self.current.spec()) {
            (Ok(baseline), Ok(current)) => describe_against(baseline, current),
            _ => self.baseline.to_string(),
        }
    }

    pub fn is_pinned(&self) -> bool {
        self.is_pinned
    }

    pub fn has_nothing_to_judge(&self) -> bool {
        self.current.frozen() == self.baseline.frozen()
    }

    /// The games that judge the change.
    pub fn games(&self) -> &Forecast {
        self.verdict.job()
    }

    /// Whether its first games are taking long.
    pub fn is_slow_to_start(&self) -> bool {
        self.games().reading().samples == 0 && self.seconds_since_change > PATIENCE_SECONDS
    }

    pub fn error(&self) -> Option<&Error> {
        self.verdict.error()
    }

    /// The slider in use, and the measure along it so far.
    pub fn curve(&self) -> Option<(usize, &Curve)> {
        self.curve.as_ref().map(|curve| (curve.param, curve.runner.job()))
    }

    /// The slider in use and a value of it that is clearly better, if its curve has found one.
    pub fn best(&self) -> Option<(usize, f64)> {
        let (param, curve) = self.curve()?;
        let present = *self.current.spec().ok()?.values().get(param)?;
        Some((param, curve.clearly_better_than(present)?))
    }

    /// The baseline's figures from the move at which its game parted from the seat's.
    pub fn baseline_snapshots(&self, stage: &Stage) -> Vec<Snapshot> {
        let (Some(baseline_game), Some(real)) = (&self.baseline_game, stage.seat(self.seat)) else { return Vec::new() };
        let Some(seat) = baseline_game.stage.seat(self.seat) else { return Vec::new() };
        let [own_next, real_next] = [seat, real].map(|seat| seat.record().events.get(baseline_game.shared_events));
        let has_parted = own_next.is_some() && real_next.is_some() && own_next != real_next;
        let mut samples = if has_parted { seat.samples() } else { Vec::new() };
        let first = samples.iter().rposition(|sample| sample.pieces <= baseline_game.shared_pieces).unwrap_or(0);
        samples.split_off(first)
    }
}

impl SliderForecast {
    /// Call this before the change, while `lineup` and `stage` still have the baseline.
    pub(super) fn begin(seat: SeatId, round: RoundSetup, lineup: &Lineup, stage: &Stage) -> Option<Self> {
        let position = lineup.ids().iter().position(|&id| id == seat)?;
        let players = lineup.players();
        let baseline = players[position].clone();
        let verdict = Runner::new(Forecast::new(trial(&round, &players, position), &baseline, &baseline));
        let mut forecast = Self {
            seat,
            round,
            players,
            position,
            current: baseline.clone(),
            baseline,
            is_pinned: false,
            verdict,
            curve: None,
            baseline_game: None,
            seconds_since_change: 0.0,
        };
        forecast.start_baseline_game(stage);
        Some(forecast)
    }

    fn trial(&self) -> Trial {
        trial(&self.round, &self.players, self.position)
    }

    /// Keeps the baseline for every change to come, or goes back to judging each against the setting before it.
    pub(super) fn set_pinned(&mut self, is_pinned: bool) {
        self.is_pinned = is_pinned;
    }

    /// Takes over another forecast's games, and its curve, which holds for as long as only its own slider has moved.
    pub(super) fn inherit(&mut self, earlier: Self) {
        self.verdict.redirect(|forecast| forecast.keep_games_of(earlier.verdict.job()));
        if earlier.seat == self.seat && earlier.current == self.baseline {
            self.curve = earlier.curve;
        }
    }

    /// Judges a new setting, so that no result for an older one can ever show. `param` is the slider that moved.
    pub(super) fn judge(&mut self, current: &Player, param: Option<usize>) {
        self.current = current.clone();
        self.seconds_since_change = 0.0;
        self.verdict.redirect(|forecast| forecast.set_current(current));
        if self.curve.as_ref().map(|curve| curve.param) != param {
            self.curve = param.and_then(|param| self.new_curve(param));
        }
    }

    fn new_curve(&self, param: usize) -> Option<SliderCurve> {
        let domain = self.current.spec().ok()?.params().get(param)?.domain;
        let is_slider = !matches!(domain, Domain::Choice(_));
        is_slider.then(|| SliderCurve { param, runner: Runner::new(Curve::new(self.trial(), &self.current, param)) })
    }

    /// Keeps the forecast true to the arena: it starts again if the contest or an opponent has changed.
    /// Returns whether it still has a subject.
    pub(super) fn follow(&mut self, round: RoundSetup, lineup: &Lineup) -> bool {
        let Some(position) = lineup.ids().iter().position(|&id| id == self.seat) else { return false };
        let mut players = lineup.players();
        let current = std::mem::replace(&mut players[position], self.baseline.clone());
        let (Ok(spec), Ok(judged)) = (current.spec(), self.current.spec()) else { return false };
        if !spec.is(judged.design) {
            return false;
        }
        let is_other_setting = plays_differently(judged, spec);
        // Another text may have other sliders.
        if is_other_setting && spec.source() != judged.source() {
            self.curve = None;
        }
        let has_new_opponents = round.contest.info().has_winner && players != self.players;
        if !round.is_same_test_as(&self.round) || has_new_opponents {
            self.round = round;
            self.players = players;
            self.position = position;
            self.current = current;
            self.verdict = Runner::new(Forecast::new(self.trial(), &self.baseline, &self.current));
            self.curve = self.curve.take().and_then(|curve| self.new_curve(curve.param));
        } else if is_other_setting {
            self.judge(&current, None);
        } else {
            self.current = current;
        }
        true
    }

    /// Lets the baseline play on from where a stage stands. A person's moves cannot be played twice.
    pub(super) fn start_baseline_game(&mut self, stage: &Stage) {
        self.baseline_game = None;
        let Some(seat) = stage.seat(self.seat) else { return };
        let is_battle = stage.contest().info().sends_garbage;
        if stage.is_over() || seat.is_human() || is_battle && stage.human().is_some() {
            return;
        }
        let mut fork = stage.fork((!is_battle).then_some(self.seat));
        fork.set_player(self.seat, self.baseline.frozen(), false);
        fork.set_horizon(stage.pieces());
        let shared_events = seat.record().events.len();
        self.baseline_game = Some(BaselineGame { stage: fork, shared_events, shared_pieces: seat.game().pieces() });
    }

    pub(super) fn tick(&mut self, seconds: f64, stage: &Stage) {
        self.seconds_since_change += seconds;
        // A slow agent needs longer than that for the few games that any verdict takes.
        let lacks_games = !self.has_nothing_to_judge() && !self.games().reading().could_have_verdict();
        let is_verdict_due = self.seconds_since_change < VERDICT_FIRST_SECONDS || lacks_games;
        let curve_waits = is_verdict_due && self.games().reading().verdict == Verdict::Running;
        if let Some(curve) = &mut self.curve {
            curve.runner.set_resting(curve_waits);
        }
        if let Some(baseline_game) = &mut self.baseline_game {
            baseline_game.keep_up_with(stage, self.seat);
        }
    }

    pub(super) fn clients(&mut self) -> Vec<&mut dyn Client> {
        self.verdict.set_resting(self.has_nothing_to_judge());
        let mut clients: Vec<&mut dyn Client> = vec![&mut self.verdict];
        if let Some(curve) = &mut self.curve {
            clients.push(&mut curve.runner);
        }
        if let Some(baseline_game) = &mut self.baseline_game {
            clients.push(&mut baseline_game.stage);
        }
        clients
    }
}

impl BaselineGame {
    fn keep_up_with(&mut self, stage: &Stage, id: SeatId) {
        self.stage.set_horizon(stage.pieces());
        let (Some(own), Some(real)) = (self.stage.seat(id), stage.seat(id)) else { return };
        while let Some(event) = own.record().events.get(self.shared_events)
            && real.record().events.get(self.shared_events) == Some(event)
        {
            self.shared_events += 1;
            if matches!(event, Event::Lock { .. }) {
                self.shared_pieces += 1;
            }
        }
    }
}

fn trial(round: &RoundSetup, players: &[Player], seat: usize) -> Trial {
    Trial {
        contest: round.contest,
        rules: round.rules,
        limit: round.pieces,
        seed: round.seed,
        seats: players.to_vec(),
        seat,
    }
}
