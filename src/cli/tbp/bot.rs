//! An outside bot as an agent.
//!
//! The bot is paused except while it chooses a move. It hears of its last move only then, so it has the same time
//! to search however long its opponent takes.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::options::BotOptions;
use super::process::{Fault, Process};
use super::suggestion::{Ruling, judge};
use crate::agents::{Agent, Choice};
use crate::engine::{Move, Piece, View};
use crate::error::{Error, Result};
use crate::formats::bot::{FromBot, FromHost, LEGAL_MOVES_FEATURE, LegalMove, PieceOrder, RandomizerState, Situation};

/// How long a bot with no time to think is asked again while it has nothing to suggest yet.
const WARM_UP: Duration = Duration::from_millis(250);

pub(crate) struct OutsideBot {
    options: BotOptions,
    /// `None` from when the bot exits until it is next needed.
    connection: Option<Connection>,
    bag: BagCounter,
}

impl OutsideBot {
    pub fn start(list: &str) -> Result<Self> {
        let mut bot = Self { options: BotOptions::parse(list)?, connection: None, bag: BagCounter::default() };
        bot.connection = Some(bot.connect()?);
        Ok(bot)
    }

    fn connect(&self) -> Result<Connection> {
        Connection::open(Process::start(&self.options)?).map_err(|fault| self.failure(fault.what()))
    }

    fn failure(&self, what: &str) -> Error {
        Error::Failed(format!("the bot `{}` {what}", self.options.command))
    }

    fn forfeit(&self, what: &str) -> Error {
        Error::Forfeit(format!("the bot `{}` {what}", self.options.command))
    }
}

impl Agent for OutsideBot {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect()?,
        };
        let is_left_over = view.pieces == 0 && connection.game.is_some();
        let before = connection.game.as_ref().filter(|_| view.pieces > 0);
        let situation = Situation::new(view, before, self.bag.count(view));
        let suggested = match connection.ask(view, situation, &self.options) {
            Ok(suggested) => suggested,
            // It exited over the end of its last game, which it has already lost.
            Err(Fault::Exited(_)) if self.options.restart && is_left_over => return self.choose(view),
            Err(Fault::Exited(what)) if self.options.restart && connection.game.is_some() => {
                return Err(self.forfeit(&what));
            }
            Err(Fault::Exited(what)) if view.pieces > 0 => {
                return Err(self.failure(&format!("{what}; `restart=on` counts that as a lost game")));
            }
            Err(fault) => return Err(self.failure(fault.what())),
        };
        let outcome = match judge(view, &suggested, connection.wants_legal_moves) {
            Ruling::Play { legal, as_suggested, is_first_choice } => {
                connection.note_played(as_suggested)?;
                Ok(if is_first_choice { Choice::own(legal) } else { Choice::fallback(legal) })
            }
            Ruling::Forfeit(what) => Err(self.forfeit(&what)),
            Ruling::Unfit(what) => Err(self.failure(&what)),
        };
        self.connection = Some(connection);
        outcome
    }
}

/// A running bot, and what it has been told.
struct Connection {
    process: Process,
    wants_legal_moves: bool,
    /// The game as the bot will know it once it has heard of `unsent_move`. `None` before its first game.
    game: Option<Situation>,
    unsent_move: Option<Move>,
    /// It has had nothing to suggest, and then something: it searches in the background, and answers at once.
    needs_warm_up: bool,
}

impl Connection {
    fn open(mut process: Process) -> std::result::Result<Self, Fault> {
        let features = process.receive("info", |message| match message {
            FromBot::Info { features, .. } => Some(features),
            _ => None,
        })?;
        process.group.pause();
        let wants_legal_moves = features.iter().any(|feature| feature == LEGAL_MOVES_FEATURE);
        Ok(Self { process, wants_legal_moves, game: None, unsent_move: None, needs_warm_up: false })
    }

    /// Wakes the bot, brings it up to date, lets it think, and pauses it again as soon as it has answered.
    fn ask(&mut self, view: &View<'_>, now: Situation, options: &BotOptions) -> std::result::Result<Vec<Value>, Fault> {
        let describe = |mv| LegalMove::new(view, mv);
        let moves = self.wants_legal_moves.then(|| view.moves().into_iter().map(describe).collect());
        let request = FromHost::Suggest { moves };
        self.process.group.resume();
        if self.game.is_none() {
            self.send_rules(view)?;
        }
        self.update(now, view.pieces == 0, options.piece_first);
        std::thread::sleep(options.think);
        let mut suggested = self.suggestion(&request)?;

        // No suggestion is a forfeit. But nobody gives up on an empty board: such a bot was only asked too soon.
        if options.think.is_zero() && (view.pieces == 0 || self.needs_warm_up) {
            let deadline = Instant::now() + WARM_UP;
            while suggested.is_empty() && Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(2));
                suggested = self.suggestion(&request)?;
                self.needs_warm_up |= !suggested.is_empty();
            }
        }
        self.process.group.pause();
        Ok(suggested)
    }

    fn suggestion(&mut self, request: &FromHost) -> std::result::Result<Vec<Value>, Fault> {
        self.process.send(request);
        self.process.receive("suggestion", |message| match message {
            FromBot::Suggestion { moves } => Some(moves),
            _ => None,
        })
    }

    fn send_rules(&mut self, view: &View<'_>) -> std::result::Result<(), Fault> {
        let stacklab_rules = self.wants_legal_moves.then_some(*view.rules);
        self.process.send(&FromHost::Rules { randomizer: PieceOrder::of(view), stacklab_rules });
        self.process.receive("ready", |message| (message == FromBot::Ready).then_some(()))
    }

    /// Sends the last move and the new pieces if that is all that has changed. Otherwise, as after garbage, the
    /// protocol has only a fresh start.
    fn update(&mut self, now: Situation, is_new_game: bool, piece_first: bool) {
        let played = self.unsent_move.take().filter(|_| !is_new_game);
        let new_pieces = self.game.as_ref().and_then(|game| game.new_pieces(&now));
        let mut messages = Vec::new();
        if let (Some(mv), Some(new_pieces)) = (played, new_pieces) {
            messages.extend(new_pieces.iter().map(|&piece| FromHost::NewPiece { piece }));
            let place = if piece_first { messages.len() } else { 0 };
            messages.insert(place, FromHost::Play { mv });
        } else {
            if self.game.is_some() {
                messages.push(FromHost::Stop);
            }
            messages.push(FromHost::Start(Box::new(now.clone())));
        }
        for message in &messages {
            self.process.send(message);
        }
        self.game = Some(now);
    }

    fn note_played(&mut self, mv: Move) -> Result<()> {
        self.unsent_move = Some(mv);
        match &mut self.game {
            Some(game) => game.play(mv),
            None => Ok(()),
        }
    }
}

/// Counts the pieces that come into view, as a player who counts bags would.
#[derive(Default)]
struct BagCounter {
    /// How many pieces of this game have been seen.
    seen: u64,
    /// Those of the bag that is open.
    drawn: Vec<Piece>,
}

impl BagCounter {
    fn count(&mut self, view: &View<'_>) -> RandomizerState {
        if view.pieces == 0 {
            *self = Self::default();
        }
        let queue = view.queue();
        let seen = view.pieces + u64::from(view.held.is_some()) + queue.len() as u64;
        let fresh = seen.saturating_sub(self.seen) as usize;
        for &piece in &queue[queue.len().saturating_sub(fresh)..] {
            self.drawn.push(piece);
            if self.drawn.len() == Piece::ALL.len() {
                self.drawn.clear();
            }
        }
        self.seen = seen;

        let order = PieceOrder::of(view);
        let left = Piece::ALL.into_iter().filter(|piece| !self.drawn.contains(piece));
        RandomizerState { order, bag_state: (order == PieceOrder::SevenBag).then(|| left.collect()) }
    }
}
