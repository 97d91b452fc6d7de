//! One board with its player, an agent or a person.

use super::animation::{Animations, Descent};
use super::controller::{Controller, FallingPiece};
use super::figures::KeyCounts;
use super::points::Points;
use super::timeline::{Snapshot, Timeline};
use crate::agents::spec_text::without_name;
use crate::agents::{AgentSpec, Choice, Insight, LearnedTable, Method, ModelId};
use crate::engine::{Active, Event, Game, HoldsGame, Lock, Move, Record};
use crate::error::{Error, Result};
use crate::lab::Player;
use crate::protocol::{MoveRequest, Thought};
use crate::session::scene::Scene;

/// Names a seat for as long as it exists, wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeatId(pub u32);

/// An agent's next move, while its piece is shown on the way there.
#[derive(Clone)]
struct PlannedMove {
    choice: Choice,
    descent: Descent,
}

/// A request for moves that a worker has not answered yet.
#[derive(Clone)]
struct Asked {
    ticket: u64,
    /// The agent's settings at the time, for the replay.
    player: String,
}

/// How a seat has come by its score.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counts {
    pub points: Points,
    pub fallback_moves: u64,
    pub fallback_points: u64,
    pub thinking_seconds: f64,
    pub thought_moves: u64,
}

#[derive(Clone)]
pub struct Seat {
    id: SeatId,
    pub(super) record: Record,
    player: Player,
    counts: Counts,
    timeline: Timeline,
    last_method: Option<Method>,
    plan: Option<PlannedMove>,
    pub(super) keys: KeyCounts,
    pub(super) effects: Animations,
    /// Present while a person has the seat.
    pub(super) controller: Option<Controller>,
    /// Its player needs a table that its worker has not confirmed yet.
    is_preparing: bool,
    pub(super) insight: Option<Insight>,
    /// What its agent has learned since the stage's owner last looked.
    pub(super) learned: Option<LearnedTable>,
    pub(super) error: Option<Error>,
    asked: Option<Asked>,
    /// Seats take turns at a worker: the one with the oldest ticket goes first.
    pub(super) last_ticket: u64,
    /// How many moves the clock allows its agent now. The fraction is how far the next piece has come.
    pub(super) moves_due: f64,
}

impl HoldsGame for Seat {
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

impl Seat {
    pub fn new(id: SeatId, record: Record, player: Player) -> Self {
        Self {
            id,
            timeline: Timeline::new(record.game()),
            record,
            player,
            counts: Counts::default(),
            last_method: None,
            plan: None,
            keys: KeyCounts::default(),
            effects: Animations::default(),
            controller: None,
            is_preparing: false,
            insight: None,
            learned: None,
            error: None,
            asked: None,
            last_ticket: 0,
            moves_due: 0.0,
        }
    }
}

/// What views may see.
impl Seat {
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

    pub fn samples(&self) -> Vec<Snapshot> {
        self.timeline.up_to(self.game())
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

    /// Whether its moves were made by more than one player or setting.
    pub fn changed_hands(&self) -> bool {
        self.record.players.windows(2).any(|pair| without_name(&pair[0].1) != without_name(&pair[1].1))
    }

    pub fn falling_piece(&self) -> Option<FallingPiece> {
        self.controller.as_ref()?.piece()
    }

    /// The agent's name in a spec, or `human`.
    pub fn agent_name(&self) -> &'static str {
        match self.spec() {
            Some(spec) if !self.is_human() => spec.design.name,
            _ => Record::PERSON,
        }
    }

    /// How the agent came by the move that it is making, or else by its last.
    pub fn method(&self) -> Option<Method> {
        if self.is_human() {
            return None;
        }
        self.plan.as_ref().map(|plan| plan.choice.method).or(self.last_method)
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
            scene.add_plan(&insight.plan);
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

/// Its game, whoever plays it.
impl Seat {
    pub(super) fn set_player(&mut self, player: Player) {
        let (old_tables, new_tables) = (self.player.needed_models(), player.needed_models());
        if new_tables != old_tables {
            // The old table may still be in the making, and nobody waits for it now.
            self.asked = None;
            self.is_preparing = !new_tables.is_empty();
        }
        self.player = player;
    }

    pub(super) fn set_human(&mut self, is_human: bool) {
        self.rethink();
        self.controller = is_human.then(|| Controller::new(self.game()));
        self.moves_due = 0.0;
    }

    /// Puts another moment of its game on the board. A person's keys stay held.
    pub(super) fn go_to(&mut self, record: Record) {
        self.timeline = Timeline::new(record.game());
        self.record = record;
        self.effects = Animations::default();
        self.rethink();
        self.spawn();
    }

    fn lock(&mut self, mv: Move, drop_points: u8) -> Lock {
        let level = self.game().level();
        let score_before = self.game().score();
        let lock = self.record.push(Event::Lock { mv, drop_points }).unwrap_or_default();
        self.counts.points.add_lock(lock.clear, level, self.game().score() - score_before);
        self.effects.add_lock(mv, &lock);
        self.timeline.add(self.record.game());
        lock
    }
}

/// A person's moves.
impl Seat {
    pub(super) fn controller_and_game(&mut self) -> Option<(&mut Controller, &Game)> {
        Some((self.controller.as_mut()?, self.record.game()))
    }

    pub(super) fn play_persons_move(&mut self, mv: Move, drop_points: u8, keys: KeyCounts) -> Lock {
        self.keys.add(keys);
        let is_hinted = self.record.player_at(self.game().pieces()) == Record::HINTED;
        if !is_hinted {
            self.record.set_player(Record::PERSON);
        }
        let lock = self.lock(mv, drop_points);
        // A hint is for one move.
        self.record.set_player(Record::PERSON);
        lock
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
}

/// An agent's clock and moves.
impl Seat {
    /// Whether an agent has moves to make here.
    pub(super) fn is_busy_agent(&self) -> bool {
        !self.is_human() && !self.is_over() && self.error.is_none()
    }

    /// Drops the reply in flight and the moves that are overdue. A piece on its way stays where it is.
    pub(super) fn reset_clock(&mut self) {
        self.asked = None;
        if self.moves_due >= 1.0 {
            self.moves_due = 0.0;
        }
    }

    pub(super) fn has_plan(&self) -> bool {
        self.plan.is_some()
    }

    pub(super) fn set_plan(&mut self, choice: Choice) {
        self.plan = Some(PlannedMove { choice, descent: Descent::new(self.game(), choice.mv) });
    }

    pub(super) fn take_plan(&mut self) -> Option<Choice> {
        self.plan.take().map(|plan| plan.choice)
    }

    /// Forgets the move that the agent was making.
    pub(super) fn rethink(&mut self) {
        self.asked = None;
        self.plan = None;
        self.insight = None;
        self.error = None;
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
}

/// Requests to its agent's worker, and the replies.
impl Seat {
    pub(super) fn is_preparing(&self) -> bool {
        self.is_preparing && self.is_busy_agent()
    }

    pub(super) fn awaited_ticket(&self) -> Option<u64> {
        self.asked.as_ref().map(|asked| asked.ticket)
    }

    /// Makes a request for moves, and awaits the reply.
    pub(super) fn ask(&mut self, ticket: u64, max_moves: u64, may_learn: bool, wants_insight: bool) -> MoveRequest {
        let player = if may_learn { self.player.clone() } else { self.player.frozen() };
        self.asked = Some(Asked { ticket, player: player.spec().map(ToString::to_string).unwrap_or_default() });
        self.last_ticket = ticket;
        MoveRequest { seat: self.id.0, game: self.game().clone(), player, max_moves, wants_insight }
    }

    /// Makes a request that its worker be ready with its tables, and awaits the reply.
    pub(super) fn ask_to_prepare(&mut self, ticket: u64) -> Vec<ModelId> {
        self.asked = Some(Asked { ticket, player: String::new() });
        self.player.needed_models()
    }

    /// Awaits the reply no longer. Returns the settings of the agent that was asked.
    pub(super) fn end_request(&mut self) -> Option<String> {
        self.is_preparing = false;
        self.asked.take().map(|asked| asked.player)
    }

    /// Notes who thought of the moves that come next, and for how long.
    pub(super) fn note_thinking(&mut self, player: &str, thought: &Thought) {
        self.record.set_player(player);
        self.counts.thinking_seconds += thought.seconds;
        self.counts.thought_moves += thought.choices().count() as u64;
    }

    /// A worker's move is trusted no more than a file's.
    pub(super) fn check(&self, choice: Choice) -> Result<()> {
        let is_of_current_piece = choice.mv.placement.piece == self.game().current;
        if is_of_current_piece && self.record.coloured.is_plain_drop(choice.mv) {
            return Ok(());
        }
        Ok(self.game().check(choice.mv)?)
    }
}
