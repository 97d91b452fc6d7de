//! One board with its player, an agent or a person.

use super::pilot::Pilot;
use super::scene::{Flash, Scene};
use crate::agents::NamedTable;
use crate::agents::{Choice, Insight, Method};
use crate::engine::{Active, Clear, Game, Lock, Move, Record, Spin, key_path};
use crate::error::Error;
use crate::lab::Player;
use crate::legacy::protocol::Thought;

const FLASH_SECONDS: f64 = 0.25;
const CALL_SECONDS: f64 = 1.6;
const MOST_SAMPLES: usize = 160;

/// A seat's figures at one piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub pieces: u64,
    /// By [`Sample::NAMES`].
    pub values: [f64; 4],
}

impl Sample {
    pub const NAMES: [&'static str; 4] = ["score", "lines", "stack height", "holes"];

    pub fn of(game: &Game) -> Self {
        let values =
            [game.score() as f64, game.lines() as f64, game.board.max_height().into(), game.board.holes().into()];
        Self { pieces: game.pieces(), values }
    }
}

/// An agent's next move, while its piece is shown on the way there.
struct Plan {
    choice: Choice,
    /// The game after any hold.
    game: Game,
    path: Vec<Active>,
}

#[derive(Default)]
pub(crate) struct Tally {
    pub fallback_moves: u64,
    /// Pieces since the last hole or fallback.
    pub clean_run: u64,
    pub last_method: Option<Method>,
    pub thinking_seconds: f64,
    pub thought_moves: u64,
    /// Pieces a second, lately.
    pub rate: f64,
    since: (f64, u64),
}

pub(crate) struct Seat {
    pub record: Record,
    pub player: Player,
    /// Set while a person has the seat.
    pub pilot: Option<Pilot>,
    pub shows_thinking: bool,
    pub insight: Option<Insight>,
    pub error: Option<Error>,
    pub tally: Tally,
    pub samples: Vec<Sample>,
    /// Its table has changed since it was last saved.
    pub has_learned: bool,
    /// The ticket of the request in flight, and who was asked.
    pub(super) asked: Option<(u64, String)>,
    /// Seats take turns at a worker: the one with the oldest ticket goes first.
    pub(super) last_ticket: u64,
    /// How many pieces the clock has paid for.
    pub(super) credit: f64,
    /// Garbage that waits to be delivered.
    pub(super) sent: u32,
    plan: Option<Plan>,
    flash: Option<(Flash, f64)>,
    call: Option<(Clear, f64)>,
    stride: u64,
}

impl Seat {
    pub fn new(record: Record, player: Player) -> Self {
        Self {
            samples: vec![Sample::of(record.game())],
            tally: Tally { since: (0.0, record.game().pieces()), ..Tally::default() },
            record,
            player,
            pilot: None,
            shows_thinking: false,
            insight: None,
            error: None,
            has_learned: false,
            asked: None,
            last_ticket: 0,
            credit: 0.0,
            sent: 0,
            plan: None,
            flash: None,
            call: None,
            stride: 1,
        }
    }

    /// Starts another game with the same player.
    pub fn restart(&mut self, record: Record) {
        let Self { shows_thinking, has_learned, .. } = *self;
        let pilot = self.pilot.as_ref().map(|_| Pilot::new(&record));
        *self = Self { pilot, shows_thinking, has_learned, ..Self::new(record, self.player.clone()) };
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn is_over(&self) -> bool {
        self.game().end().is_some()
    }

    /// Whether an agent has moves to make here.
    pub(super) fn is_busy_agent(&self) -> bool {
        self.pilot.is_none() && !self.is_over() && self.error.is_none()
    }

    pub(super) fn awaits(&self, ticket: u64) -> bool {
        self.asked.as_ref().is_some_and(|(asked, _)| *asked == ticket)
    }

    pub(super) fn has_plan(&self) -> bool {
        self.plan.is_some()
    }

    /// The agent's name, or `human`.
    pub fn agent_name(&self) -> &'static str {
        self.player.spec().ok().filter(|_| self.pilot.is_none()).map_or("human", |spec| spec.design.name)
    }

    pub fn title(&self) -> &'static str {
        self.player.spec().ok().filter(|_| self.pilot.is_none()).map_or("You", |spec| spec.design.title)
    }

    /// Forgets the move that the agent was making.
    pub fn rethink(&mut self) {
        (self.asked, self.plan, self.insight, self.error) = (None, None, None, None);
    }

    /// Gives the seat to a person, or back to its agent.
    pub fn set_human(&mut self, human: bool) {
        self.rethink();
        (self.pilot, self.credit) = (human.then(|| Pilot::new(&self.record)), 0.0);
    }

    /// Takes a worker's moves: the first as a plan to show, or all of them at once.
    pub(super) fn take(&mut self, thought: Thought, as_plan: bool) {
        let Some((_, name)) = self.asked.take() else { return };
        self.record.set_player(&name);
        self.tally.thinking_seconds += thought.seconds;
        for choice in thought.choices() {
            self.tally.thought_moves += 1;
            if as_plan {
                let mut game = self.game().clone();
                if choice.mv.placement.piece != game.current {
                    game.hold();
                }
                self.plan = Some(Plan {
                    choice,
                    path: key_path(&game.rules, &game.board, choice.mv).unwrap_or_default(),
                    game,
                });
            } else {
                self.play(choice);
            }
        }
        self.insight = thought.insight;
        if let (Some(brain), Player::Agent(_, own)) = (thought.brain, &mut self.player) {
            *own = Some(NamedTable { name: own.take().map_or(String::new(), |own| own.name), table: brain });
            self.has_learned = true;
        }
    }

    /// Locks the planned move.
    pub(super) fn play_plan(&mut self) {
        self.plan.take().into_iter().for_each(|plan| self.play(plan.choice));
    }

    fn play(&mut self, choice: Choice) {
        self.credit = (self.credit - 1.0).max(0.0);
        let lock = self.record.play(choice.mv);
        self.tally.last_method = Some(choice.method);
        self.tally.fallback_moves += u64::from(choice.method == Method::Fallback);
        self.locked(choice.mv, &lock);
        if choice.method == Method::Fallback {
            self.tally.clean_run = 0;
        }
    }

    /// Counts a lock, whoever made it.
    pub(super) fn locked(&mut self, mv: Move, lock: &Lock) {
        self.sent = self.sent.saturating_add(lock.sent);
        self.tally.clean_run = if self.game().board.has_holes() { 0 } else { self.tally.clean_run + 1 };
        self.flash = Some((Flash { placement: mv.placement, rows: lock.rows, strength: 1.0 }, FLASH_SECONDS));
        if lock.clear.lines >= 4 || lock.clear.spin != Spin::None || lock.clear.combo > 0 || lock.clear.perfect {
            self.call = Some((lock.clear, CALL_SECONDS));
        }
        let (elapsed, counted) = self.tally.since;
        if elapsed >= 1.0 {
            (self.tally.rate, self.tally.since) =
                ((self.game().pieces() - counted) as f64 / elapsed, (0.0, self.game().pieces()));
        }
        if self.game().pieces().is_multiple_of(self.stride) {
            self.samples.push(Sample::of(self.game()));
            if self.samples.len() > MOST_SAMPLES {
                self.stride *= 2;
                self.samples.retain(|sample| sample.pieces.is_multiple_of(self.stride));
            }
        }
    }

    /// Lets effects fade, and measures the rate of play while the clock `runs`.
    pub(super) fn age(&mut self, seconds: f64, runs: bool) {
        self.flash = self.flash.map(|(flash, left)| (flash, left - seconds)).filter(|&(_, left)| left > 0.0);
        self.call = self.call.map(|(clear, left)| (clear, left - seconds)).filter(|&(_, left)| left > 0.0);
        self.tally.since.0 += if runs { seconds } else { 0.0 };
    }

    /// The call-out for a recent clear, such as `Back-to-back T-spin double`.
    pub fn call(&self) -> Option<String> {
        let (clear, _) = self.call?;
        let size = ["", " single", " double", " triple", ""][clear.lines.min(4) as usize];
        let name = match clear.spin {
            _ if clear.perfect => "Perfect clear".to_owned(),
            Spin::Full => format!("T-spin{size}"),
            Spin::Mini => format!("Mini T-spin{size}"),
            Spin::None if clear.lines >= 4 => "Four lines".to_owned(),
            Spin::None => String::new(),
        };
        let chain = clear.back_to_back.then(|| "Back-to-back".to_owned());
        let combo = (clear.combo > 0).then(|| format!("Combo {}", clear.combo));
        Some(
            chain
                .into_iter()
                .chain(Some(name).filter(|name| !name.is_empty()))
                .chain(combo)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }

    /// The move being made, or else the last one, came about in this way.
    pub fn method(&self) -> Option<Method> {
        self.plan.as_ref().map(|plan| plan.choice.method).or(self.tally.last_method).filter(|_| self.pilot.is_none())
    }

    pub fn scene(&self, effects: bool) -> Scene {
        let game = self.plan.as_ref().map_or(self.game(), |plan| &plan.game);
        let mut scene = Scene::game(game, &self.record.coloured.field);
        scene.dimmed = self.is_over();
        scene.flash =
            self.flash.filter(|_| effects).map(|(flash, left)| Flash { strength: left / FLASH_SECONDS, ..flash });
        if self.is_over() {
            return scene;
        }
        scene.marks = self.insight.iter().flat_map(|insight| insight.marks.clone()).collect();
        if let Some(plan) = &self.plan {
            scene.active = Some(plan.piece_at(self.credit));
            scene.add_ghost(plan.choice.mv.placement, "", false);
        } else if let Some(active) = self.pilot.as_ref().and_then(Pilot::active) {
            scene.active = Some(active.placement);
            scene.add_ghost(game.board.landing(active.placement), "", false);
        } else {
            scene.active = Active::enter(&game.rules, &game.board, game.current).map(|active| active.placement);
        }
        scene
    }
}

impl Plan {
    /// Where the piece is when this share of its time has passed. Turns and slides take longer than rows of falling.
    fn piece_at(&self, share: f64) -> crate::engine::Placement {
        let mut stops: Vec<_> = self.path.iter().map(|active| active.placement).collect();
        let Some(&last) = stops.last() else { return self.choice.mv.placement };
        stops.extend((1..=last.bottom() - self.choice.mv.placement.bottom()).map(|rows| last.shifted(0, -rows)));
        let is_falling = |at: usize| at > 0 && stops.get(at + 1) == Some(&stops[at].shifted(0, -1));
        let frames: Vec<usize> =
            (0..stops.len()).flat_map(|at| std::iter::repeat_n(at, if is_falling(at) { 1 } else { 6 })).collect();
        stops[frames[((share * frames.len() as f64) as usize).min(frames.len() - 1)]]
    }
}
