//! A quiz: a comment such as `#Q=[I](O)TSZ`, which gives the held piece, the current one and those to come, and
//! follows the pieces that are played from page to page. Several may be joined by `;`, and then follow one another.
//!
//! The odd cases go as in knewjade's tetris-fumen, with which most fumens are made.

use std::collections::VecDeque;
use std::fmt;

use crate::engine::Piece;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    pub held: Option<Piece>,
    current: Option<Piece>,
    next: VecDeque<Piece>,
    /// What follows a `;`.
    later: Option<String>,
}

impl Quiz {
    /// `queue` starts with the current piece.
    pub fn new(held: Option<Piece>, queue: &[Piece]) -> Self {
        let mut next: VecDeque<Piece> = queue.iter().copied().collect();
        Self { held, current: next.pop_front(), next, later: None }
    }

    /// The quiz in a comment. Any other comment gives one with no pieces.
    pub fn from_comment(comment: &str) -> Self {
        Self::parse(comment).unwrap_or_default()
    }

    fn parse(comment: &str) -> Option<Self> {
        let (first, later) = match comment.split_once(';') {
            Some((first, later)) => (first, Some(later.to_owned())),
            None => (comment, None),
        };
        let (head, words) = first.split_once(')')?;
        let head: String = head.split_whitespace().collect();
        let (held, current) = head.strip_prefix("#Q=[")?.split_once("](")?;
        let mut next = VecDeque::new();
        for word in words.split([' ', ',', '\t', '\n', '\u{3000}']) {
            // A remark may follow the pieces.
            let Some(pieces) = word.chars().map(Piece::from_letter).collect::<Option<Vec<Piece>>>() else { break };
            next.extend(pieces);
        }
        Some(Self { held: piece_or_none(held)?, current: piece_or_none(current)?, next, later })
    }

    /// The current piece, then those to come.
    pub fn queue(&self) -> Vec<Piece> {
        self.current.iter().chain(&self.next).copied().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_none() && self.current.is_none() && self.next.is_empty()
    }

    /// If no piece is left, goes on to the quiz after the `;`.
    pub fn move_on_if_empty(&mut self) {
        if self.is_empty() {
            *self = Self::from_comment(self.later.as_deref().unwrap_or_default());
        }
    }

    /// If there is no current piece, brings one: from the hold, the queue or the next quiz.
    pub fn refill(&mut self) {
        self.move_on_if_empty();
        if self.current.is_none() {
            self.current = self.held.take().or_else(|| self.next.pop_front());
            self.move_on_if_empty();
        }
    }

    /// Follows a page that locks. A piece that the quiz does not offer uses up nothing.
    pub fn play(&mut self, piece: Option<Piece>) {
        let mut after = self.clone();
        after.move_on_if_empty();
        if piece.is_some_and(|piece| after.take(piece)) {
            *self = after;
        } else {
            self.refill();
        }
    }

    /// Takes a piece, with a hold if it needs one. Says whether that could be done.
    fn take(&mut self, piece: Piece) -> bool {
        if self.current == Some(piece) {
            // No hold is needed.
        } else if self.held == Some(piece) {
            self.held = self.current;
        } else if self.next.front() == Some(&piece) {
            let is_last = self.next.len() == 1;
            match (self.held, self.current) {
                // tetris-fumen does not hold for the last piece before a `;`.
                (None, _) if !(is_last && self.later.is_some()) => self.held = self.current,
                (Some(_), None) if !is_last => {}
                _ => return false,
            }
            self.next.pop_front();
        } else {
            return false;
        }
        self.current = self.next.pop_front();
        true
    }
}

/// What stands between a pair of brackets: one piece, or nothing. Anything else gives `None`.
fn piece_or_none(letters: &str) -> Option<Option<Piece>> {
    if letters.is_empty() {
        return Some(None);
    }
    Piece::from_letter(letters.parse().ok()?).map(Some)
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |piece: Option<Piece>| piece.map(Piece::letter).map(String::from).unwrap_or_default();
        let next: String = self.next.iter().map(|piece| piece.letter()).collect();
        write!(f, "#Q=[{}]({}){next}", letter(self.held), letter(self.current))
    }
}
