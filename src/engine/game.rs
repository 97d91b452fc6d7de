//! One game, a lock at a time.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::dig::{Dig, DigRows};
use super::garbage::{self, Garbage, Settlement};
use super::{Aim, Board, Chain, Clear, Field, Move, Piece, Random, Rules, Stream, View};
use crate::error::Error;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum End {
    /// The stack reached the top.
    ToppedOut,
    /// The game reached its limit of pieces.
    Capped,
    /// A given sequence of pieces ran out.
    OutOfPieces,
    /// The player gave up.
    Forfeited,
    /// The last row of a dig race was cleared.
    Cleared,
}

impl End {
    /// Whether the player lost the game, and was not merely stopped.
    pub(crate) fn is_loss(self) -> bool {
        matches!(self, Self::ToppedOut | Self::Forfeited)
    }
}

/// Why [`Game::check`] refuses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over before the move {0}")]
    GameOver(Move),
    /// The move is not among [`View::moves`].
    #[error("the move {0} cannot be reached")]
    Unreachable(Move),
}

impl From<IllegalMove> for Error {
    fn from(error: IllegalMove) -> Self {
        Self::Input(error.to_string())
    }
}

/// Everything that decides a game but its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub rules: Rules,
    pub seed: u64,
    pub index: u64,
    pub field: Field,
    pub held: Option<Piece>,
    /// Pieces to deal first.
    pub script: Arc<Vec<Piece>>,
    /// The game ends with the script; otherwise random pieces follow.
    pub script_only: bool,
    pub aim: Aim,
}

impl Start {
    /// Tuning and training play games from this index on. `--first-game` cannot reach it, so every other game is unseen.
    pub const FIRST_TUNING_GAME: u64 = 1 << 50;

    pub fn new(rules: Rules, seed: u64, index: u64) -> Self {
        Self { rules, seed, index, ..Self::default() }
    }

    /// The rows of a dig race. Garbage that is on the board counts among them, so a race can start from any moment.
    pub fn dig_rows(&self) -> DigRows {
        let rows = u32::from(self.rules.dig);
        let standing = self.field.garbage_rows().min(rows);
        DigRows { standing, to_come: rows - standing }
    }

    /// What the game is played for. Garbage that the rules bring decides it.
    pub fn aim(&self) -> Aim {
        if self.rules.dig > 0 {
            Aim::Dig
        } else if self.rules.rising {
            Aim::Survival
        } else {
            self.aim
        }
    }

    /// Deals this game's random pieces, one for each call.
    pub fn endless_pieces(&self) -> impl FnMut() -> Piece + use<> {
        let randomizer = self.rules.randomizer;
        let mut dealer = Dealer::new(Arc::default(), Some(Random::new(Stream::Pieces, self.seed, self.index)));
        move || dealer.deal(randomizer).expect("a dealer with a source of chance never runs out")
    }
}

/// What one lock did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lock {
    pub clear: Clear,
    /// The cleared rows as bits, counted before they vanished.
    pub rows: u64,
    /// Garbage for the opponent, after cancelling.
    pub sent: u32,
    /// The hole of each garbage row that rose.
    pub holes: ArrayVec<u8, { garbage::MAX_AT_ONCE }>,
}

/// A game in progress. The same rules, seed and moves always give the same game.
///
/// Its serde form carries it between threads of one build. It is not a format to store; a replay is.
///
/// ```
/// use stacklab::{Game, Rules};
///
/// let mut game = Game::new(Rules::GUIDELINE, 7);
/// let first = game.view().moves()[0];
/// game.play(first)?;
/// assert_eq!(game.pieces(), 1);
/// # Ok::<(), stacklab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) current: Piece,
    pub(crate) held: Option<Piece>,
    pub(crate) chain: Chain,
    /// Four-line clears.
    pub(crate) tetrises: u64,
    /// Garbage lines earned, before cancelling.
    pub(crate) attack: u64,
    hold_used: bool,
    preview: ArrayVec<Piece, { Rules::MAX_PREVIEW + 1 }>,
    dealer: Dealer,
    garbage: Garbage,
    dig: Dig,
    aim: Aim,
    agent_seed: u64,
    pieces: u64,
    lines: u64,
    score: u64,
    end: Option<End>,
}

impl Game {
    /// The first game of a seed, on an empty board.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::from_start(&Start::new(rules, seed, 0))
    }

    pub(crate) fn from_start(start: &Start) -> Self {
        let stream = |stream| Random::new(stream, start.seed, start.index);
        let mut game = Self {
            rules: start.rules,
            board: start.field.board(),
            current: Piece::I,
            held: start.held,
            chain: Chain::default(),
            tetrises: 0,
            attack: 0,
            hold_used: false,
            preview: ArrayVec::new(),
            dealer: Dealer::new(start.script.clone(), (!start.script_only).then(|| stream(Stream::Pieces))),
            garbage: Garbage::new(stream(Stream::Garbage)),
            dig: Dig::new(start.dig_rows(), stream(Stream::Garbage)),
            aim: start.aim(),
            agent_seed: stream(Stream::Agent).bits(),
            pieces: 0,
            lines: 0,
            score: 0,
            end: None,
        };
        game.preview.extend((0..start.rules.preview).map_while(|_| game.dealer.deal(start.rules.randomizer)));
        if game.dig.rows.standing == 0 {
            game.refill_dig(&mut Lock::default());
        }
        game.take_next();
        game
    }

    /// What the player sees now.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View {
            rules: &self.rules,
            board: &self.board,
            current: self.current,
            held: self.held,
            can_hold: self.can_hold(),
            preview: &self.preview,
            scripted: self.dealer.has_script(),
            chain: self.chain,
            pending: self.garbage.pending,
            dig: self.dig.rows,
            aim: self.aim,
            lines: self.lines,
            pieces: self.pieces,
            agent_seed: self.agent_seed,
        }
    }

    /// Plays a move, holding first if it is of the other piece.
    ///
    /// # Errors
    /// If [`Game::check`] refuses the move. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        self.check(mv)?;
        self.apply(mv);
        Ok(())
    }

    /// The pieces locked so far.
    pub fn pieces(&self) -> u64 {
        self.pieces
    }

    /// The lines cleared so far.
    pub fn lines(&self) -> u64 {
        self.lines
    }

    /// The score so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Why the game ended, if it has.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.end.is_some_and(End::is_loss)
    }

    /// Makes another game of this one: the pieces beyond the preview, and the agent's own chance, follow a new seed.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.dealer.reseed(Random::new(Stream::Pieces, seed, 0));
        self.agent_seed = Random::new(Stream::Agent, seed, 0).bits();
    }

    /// Tells its player to try for something else from here on.
    pub(crate) fn set_aim(&mut self, aim: Aim) {
        self.aim = aim;
    }

    /// Ends the game as a loss, unless it is over already.
    pub(crate) fn forfeit(&mut self) {
        self.end.get_or_insert(End::Forfeited);
    }

    pub(crate) fn level(&self) -> u64 {
        1 + self.lines / 10
    }

    /// Says whether a move can be played now.
    ///
    /// # Errors
    /// If the game is over or the move is not among [`View::moves`].
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.end.is_some() {
            return Err(IllegalMove::GameOver(mv));
        }
        let piece = mv.placement.piece;
        let is_at_hand = piece == self.current || Some(piece) == self.view().alternative();
        if !is_at_hand || !self.rules.legal_moves(&self.board, piece).contains(&mv.canonical()) {
            return Err(IllegalMove::Unreachable(mv));
        }
        Ok(())
    }

    #[inline]
    /// The same position, knowing no pieces beyond the preview. A given sequence may be too long to copy for each move.
    pub(crate) fn as_seen(&self) -> Self {
        Self { dealer: Dealer::new(Arc::default(), None), ..self.clone() }
    }

    fn can_hold(&self) -> bool {
        let has_other = || self.held.is_some() || !self.preview.is_empty() || !self.dealer.is_exhausted();
        self.rules.hold && !self.hold_used && self.end.is_none() && has_other()
    }

    /// Swaps the current piece with the held one, if that is allowed now.
    pub(crate) fn hold(&mut self) -> bool {
        if !self.can_hold() {
            return false;
        }
        match self.held.replace(self.current) {
            Some(piece) => self.enter(piece),
            None => self.take_next(),
        }
        self.hold_used = true;
        true
    }

    /// The points that an agent's move earns for its drop: as a hard drop from the top visible row.
    #[inline]
    pub(crate) fn drop_points(&self, mv: Move) -> u8 {
        2 * (self.rules.height as i8 - 1 - mv.placement.bottom()).max(0) as u8
    }

    /// Plays an agent's move, which must be legal.
    #[inline]
    pub(crate) fn apply(&mut self, mv: Move) -> Lock {
        if mv.placement.piece != self.current {
            self.hold();
        }
        self.lock(mv, self.drop_points(mv))
    }

    /// Locks the current piece, clears lines, raises garbage and brings the next piece.
    #[inline]
    pub(crate) fn lock(&mut self, mv: Move, drop_points: u8) -> Lock {
        let mut lock = Lock::default();
        self.pieces += 1;
        self.hold_used = false;
        self.board.place(mv.placement);
        if self.rules.locks_out(mv.placement) {
            self.end = Some(End::ToppedOut);
            return lock;
        }
        lock.rows = self.board.clear_full_rows();
        lock.clear = self.chain.advance(lock.rows.count_ones(), mv.spin, self.board.is_empty());
        self.score = self.score.saturating_add(lock.clear.points() * self.level() + u64::from(drop_points));
        self.lines += u64::from(lock.clear.lines);
        self.tetrises += u64::from(lock.clear.lines >= 4);
        lock.sent = lock.clear.attack();
        self.attack += u64::from(lock.sent);
        if self.rules.dig > 0 {
            self.settle_dig(&mut lock);
        } else if self.garbage.pending > 0 || self.rules.rising {
            self.settle_garbage(&mut lock);
        }
        if self.end.is_none() {
            self.take_next();
        }
        lock
    }

    /// Queues garbage from an opponent.
    pub(crate) fn receive(&mut self, lines: u32) {
        self.garbage.pending = self.garbage.pending.saturating_add(lines);
    }

    /// Ends the game if it has used up `limit` pieces.
    #[inline]
    pub(crate) fn cap_at(&mut self, limit: u64) {
        if self.pieces >= limit {
            self.end.get_or_insert(End::Capped);
        }
    }

    fn settle_garbage(&mut self, lock: &mut Lock) {
        let settlement = Settlement::new(&self.rules, self.garbage.pending, lock.clear);
        lock.sent -= settlement.cancelled;
        self.garbage.pending -= settlement.cancelled;
        for _ in 0..settlement.rising() {
            let hole = self.garbage.take_row();
            self.raise(hole, lock);
        }
        if self.rules.rising {
            self.receive((garbage::risen_by(self.pieces + 1) - garbage::risen_by(self.pieces)) as u32);
        }
    }

    fn settle_dig(&mut self, lock: &mut Lock) {
        self.dig.rows.clear(lock.rows);
        if self.dig.rows.left() == 0 {
            self.end = Some(End::Cleared);
        }
        self.refill_dig(lock);
    }

    fn refill_dig(&mut self, lock: &mut Lock) {
        for _ in 0..self.dig.rows.due(lock.clear.lines > 0, self.rules.height) {
            let hole = self.dig.take_row();
            self.raise(hole, lock);
        }
    }

    fn raise(&mut self, hole: usize, lock: &mut Lock) {
        lock.holes.push(hole as u8);
        let kept = self.board.raise(hole);
        let sticks_out = !self.rules.set.has_hidden_rows() && self.board.max_height() > self.rules.height;
        if !kept || sticks_out {
            self.end = Some(End::ToppedOut);
        }
    }

    #[inline]
    fn take_next(&mut self) {
        let mut next = self.dealer.deal(self.rules.randomizer);
        if !self.preview.is_empty() {
            if let Some(piece) = next {
                self.preview.push(piece);
            }
            next = self.preview.pop_at(0);
        }
        match next {
            Some(piece) => self.enter(piece),
            None => self.end = Some(End::OutOfPieces),
        }
    }

    #[inline]
    fn enter(&mut self, piece: Piece) {
        self.current = piece;
        if self.board.max_height() > self.rules.safe_height() && !self.board.fits(self.rules.spawn(piece)) {
            self.end = Some(End::ToppedOut);
        }
    }
}
