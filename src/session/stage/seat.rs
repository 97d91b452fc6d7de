//! One board with its player, an agent or a person.

use super::animation::{Descent, Effects};
use super::controller::{Controller, FallingPiece};
use super::figures::KeyCounts;
use super::history::{History, Sample};
use super::points::Points;
use crate::agents::{AgentSpec, Choice, Insight, LearnedTable, Method};
use crate::engine::{Active, Entrant, Event, Game, Lock, Move, Record};
use crate::error::{Error, Result};
use crate::formats::spec::without_name;
use crate::lab::Player;
use crate::session::scene::Scene;

/// The name under which a person's moves are recorded.
const HUMAN: &str = "human";

/// Names a seat for as long as it exists, wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SeatId(pub u32);

/// An agent's next move, while its piece is shown on the way there.
#[derive(Clone)]
struct Plan {
    choice: Choice,
    descent: Descent,
}

/// A request for moves that a worker has not answered yet.
#[derive(Clone)]
pub(super) struct Asked {
    pub ticket: u64,
    /// The agent's settings at the time, for the replay.
    pub player: String,
}

/// How a seat has come by its score.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Counts {
    pub points: Points,
    pub fallback_moves: u64,
    pub fallback_points: u64,
    pub thinking_seconds: f64,
    pub thought_moves: u64,
}

#[derive(Clone)]
pub(crate) struct Seat {
    id: SeatId,
    record: Record,
    player: Player,
    counts: Counts,
    history: History,
    last_method: Option<Method>,
    plan: Option<Plan>,
    pub(super) keys: KeyCounts,
    pub(super) effects: Effects,
    /// Present while a person has the seat.
    pub(super) controller: Option<Controller>,
    pub(super) wants_insight: bool,
    pub(super) insight: Option<Insight>,
    /// What its agent has learned since the stage's owner last looked.
    pub(super) learned: Option<LearnedTable>,
    pub(super) error: Option<Error>,
    pub(super) asked: Option<Asked>,
    /// Seats take turns at a worker: the one with the oldest ticket goes first.
    pub(super) last_ticket: u64,
    /// How many moves the clock allows its agent now. The fraction is how far the next piece has come.
    pub(super) moves_due: f64,
}

impl Entrant for Seat {
    fn game(&self) -> &Game {
        self.record.game()
    }

    fn receive(&mut self, lines: u32) {
        self.record.receive(lines);
    }

    fn cap_at(&mut self, limit: u64) {
        self.record.cap_at(limit);
    }
}

/// What views may see.
impl Seat {
    pub fn new(id: SeatId, record: Record, player: Player) -> Self {
        Self {
            id,
            history: History::new(record.game()),
            record,
            player,
            counts: Counts::default(),
            last_method: None,
            plan: None,
            keys: KeyCounts::default(),
            effects: Effects::default(),
            controller: None,
            wants_insight: false,
            insight: None,
            learned: None,
            error: None,
            asked: None,
            last_ticket: 0,
            moves_due: 0.0,
        }
    }

    pub fn id(&self) -> SeatId {
        self.id
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn spec(&self) -> Option<&AgentSpec> {
        self.player.spec().ok()
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    pub fn samples(&self) -> Vec<Sample> {
        self.history.up_to(self.game())
    }

    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    pub fn insight(&self) -> Option<&Insight> {
        self.insight.as_ref()
    }

    pub fn call(&self) -> Option<String> {
        self.effects.call()
    }

    pub fn is_over(&self) -> bool {
        self.game().end().is_some()
    }

    pub fn is_human(&self) -> bool {
        self.controller.is_some()
    }

    /// Whether a person has made any of its moves.
    pub fn has_human_moves(&self) -> bool {
        self.record.players.iter().any(|(_, player)| player == HUMAN)
    }

    /// Whether its moves were made by more than one player or setting.
    pub fn changed_hands(&self) -> bool {
        self.record.players.windows(2).any(|pair| without_name(&pair[0].1) != without_name(&pair[1].1))
    }

    pub fn falling_piece(&self) -> Option<FallingPiece> {
        self.controller.as_ref()?.piece()
    }

    /// The agent's name in a spec, or `human`.
    pub fn agent_name(&self) -> &'static str {
        self.spec().filter(|_| !self.is_human()).map_or(HUMAN, |spec| spec.design.name)
    }

    /// How the agent came by the move that it is making, or else by its last.
    pub fn method(&self) -> Option<Method> {
        let planned = self.plan.as_ref().map(|plan| plan.choice.method);
        planned.or(self.last_method).filter(|_| !self.is_human())
    }

    pub fn scene(&self) -> Scene {
        let game = self.plan.as_ref().map_or(self.game(), |plan| &plan.descent.game);
        let mut scene = Scene::game(game, &self.record.coloured.field);
        if let Some(sides) = &mut scene.sides {
            // Garbage may have arrived since the plan was made.
            sides.pending = self.game().view().pending;
            sides.are_needed = self.is_human();
        }
        scene.flash = self.effects.flash();
        if self.is_over() {
            scene.dimmed = true;
            return scene;
        }
        if let Some(insight) = &self.insight {
            scene.marks.clone_from(&insight.marks);
        }
        if let Some(plan) = &self.plan {
            scene.active = plan.descent.piece_at(self.moves_due);
            scene.add_ghost(plan.choice.mv.placement, "", false);
        } else if let Some(piece) = self.falling_piece() {
            scene.active = Some(piece.placement());
            scene.add_ghost(game.board.landing(piece.placement()), "", false);
        } else {
            scene.active = Active::enter(&game.rules, &game.board, game.current).map(|active| active.placement);
        }
        scene
    }
}

/// What the stage does to it.
impl Seat {
    /// Whether an agent has moves to make here.
    pub(super) fn is_busy_agent(&self) -> bool {
        !self.is_human() && !self.is_over() && self.error.is_none()
    }

    pub(super) fn has_plan(&self) -> bool {
        self.plan.is_some()
    }

    /// Forgets the move that the agent was making.
    pub(super) fn rethink(&mut self) {
        self.asked = None;
        self.plan = None;
        self.insight = None;
        self.error = None;
    }

    pub(super) fn set_player(&mut self, player: Player) {
        self.player = player;
    }

    pub(super) fn set_human(&mut self, is_human: bool) {
        self.rethink();
        self.controller = is_human.then(|| Controller::new(self.game()));
        self.moves_due = 0.0;
    }

    pub(super) fn forfeit(&mut self) {
        self.record.coloured.game.forfeit();
    }

    /// Puts another moment of its game on the board. A person's keys stay held.
    pub(super) fn go_to(&mut self, record: Record) {
        self.history = History::new(record.game());
        self.record = record;
        self.effects = Effects::default();
        self.rethink();
        self.spawn();
    }

    /// Notes who makes the moves from here on.
    pub(super) fn record_player(&mut self, player: &str) {
        self.record.set_player(player);
    }

    /// Gives the events that have no time yet this one.
    pub(super) fn stamp_events(&mut self, milliseconds: u32) {
        self.record.stamp(milliseconds);
    }

    /// A worker's move is trusted no more than a file's.
    pub(super) fn check(&self, choice: Choice) -> Result<()> {
        let is_of_current_piece = choice.mv.placement.piece == self.game().current;
        if is_of_current_piece && self.record.coloured.is_plain_drop(choice.mv) {
            return Ok(());
        }
        self.game().check(choice.mv)
    }

    pub(super) fn set_plan(&mut self, choice: Choice) {
        self.plan = Some(Plan { choice, descent: Descent::new(self.game(), choice.mv) });
    }

    pub(super) fn take_plan(&mut self) -> Option<Choice> {
        self.plan.take().map(|plan| plan.choice)
    }

    pub(super) fn count_thinking(&mut self, seconds: f64, moves: u64) {
        self.counts.thinking_seconds += seconds;
        self.counts.thought_moves += moves;
    }

    pub(super) fn play_agents_move(&mut self, choice: Choice) -> Lock {
        self.moves_due = (self.moves_due - 1.0).max(0.0);
        self.record.hold_for(choice.mv);
        let score_before = self.game().score();
        let lock = self.lock(choice.mv, self.game().drop_points(choice.mv));
        self.last_method = Some(choice.method);
        if choice.method == Method::Fallback {
            self.counts.fallback_moves += 1;
            self.counts.fallback_points += self.game().score() - score_before;
        }
        lock
    }

    pub(super) fn play_persons_move(&mut self, mv: Move, drop_points: u8) -> Lock {
        self.record_player(HUMAN);
        self.lock(mv, drop_points)
    }

    pub(super) fn hold(&mut self) {
        self.record.push(Event::Hold);
        if let Some(controller) = &mut self.controller {
            controller.swap(self.record.game());
        }
    }

    /// Hands a person the game's current piece.
    pub(super) fn spawn(&mut self) {
        if let Some(controller) = &mut self.controller {
            controller.spawn(self.record.game());
        }
    }

    /// The controller, with the game that it looks at.
    pub(super) fn controller_and_game(&mut self) -> Option<(&mut Controller, &Game)> {
        Some((self.controller.as_mut()?, self.record.game()))
    }

    fn lock(&mut self, mv: Move, drop_points: u8) -> Lock {
        let level = self.game().level();
        let score_before = self.game().score();
        let lock = self.record.push(Event::Lock { mv, drop_points }).unwrap_or_default();
        self.counts.points.add_lock(lock.clear, level, self.game().score() - score_before);
        self.effects.add_lock(mv, &lock);
        self.history.add(self.record.game());
        lock
    }
}
