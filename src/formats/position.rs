//! A position from pasted text, which may be a board or a fumen, and positions and games as fumens.

use super::fumen::{self, Page};
use super::{board, sequence};
use crate::engine::{ColouredGame, Event, Field, Piece, Record, Rules, Start};
use crate::error::{Result, bad_input};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Position {
    pub field: Field,
    pub held: Option<Piece>,
    /// The current piece, then those to come.
    pub queue: Vec<Piece>,
}

impl Position {
    pub fn of(coloured: &ColouredGame) -> Self {
        let view = coloured.game.view();
        Self { field: coloured.field.clone(), held: view.held, queue: [&[view.current], view.preview].concat() }
    }

    /// A game from here. If `script_only`, it knows no pieces but the queue's.
    pub fn start(&self, rules: Rules, seed: u64, script_only: bool) -> Start {
        Start {
            field: self.field.clone(),
            held: self.held,
            script: self.queue.clone().into(),
            script_only,
            ..Start::new(rules, seed, 0)
        }
    }

    /// One page, with the pieces in a quiz comment.
    pub fn to_fumen(&self) -> String {
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let [held, current, next] = [self.held.as_slice(), current, next].map(sequence::write);
        let comment =
            if held.is_empty() && current.is_empty() { String::new() } else { format!("#Q=[{held}]({current}){next}") };
        fumen::encode([Page { field: self.field.clone(), piece: None, comment, locks: true }])
    }

    /// Takes the pieces from a comment such as `#Q=[I](O)TSZ`.
    fn read_quiz(comment: &str) -> Option<Self> {
        let (held, rest) = comment.trim().strip_prefix("#Q=[")?.split_once("](")?;
        let queue = sequence::parse(&rest.split(';').next()?.replacen(')', "", 1)).ok()?;
        Some(Self { field: Field::default(), held: sequence::parse(held).ok()?.first().copied(), queue })
    }

    /// Takes a played piece out of the queue, holding if that is what it took.
    fn spend(&mut self, piece: Piece) {
        let Some(&current) = self.queue.first() else { return };
        let used = if current != piece && self.held.replace(current).is_none() { 2 } else { 1 };
        self.queue.drain(..self.queue.len().min(used));
    }
}

/// The position on a page, counted from 1, and the number of pages.
pub(crate) fn read(text: &str, wanted: usize) -> Result<(Position, usize)> {
    let (mut found, mut pages) = (None, 0);
    if fumen::is_fumen(text) {
        let mut quiz = Position::default();
        fumen::decode(text, |page| {
            pages += 1;
            if !page.comment.is_empty() {
                quiz = Position::read_quiz(&page.comment).unwrap_or_default();
            }
            if pages == wanted {
                let queue = if quiz.queue.is_empty() {
                    page.piece.iter().map(|at| at.piece).collect()
                } else {
                    quiz.queue.clone()
                };
                found = Some(Position { field: page.field.clone(), held: quiz.held, queue });
            }
            page.piece.into_iter().filter(|_| page.locks).for_each(|at| quiz.spend(at.piece));
        })?;
    } else {
        (found, pages) =
            (Some(Position { field: board::parse(text)?, ..Position::default() }).filter(|_| wanted == 1), 1);
    }
    Ok((found.ok_or_else(|| bad_input!("there is no page {wanted}; the last is {pages}"))?, pages))
}

/// A page for each move, and one for the final board.
pub(crate) fn game_to_fumen(record: &Record) -> String {
    let mut coloured = ColouredGame::new(&record.start);
    let page = |coloured: &ColouredGame, piece| Page {
        field: coloured.field.clone(),
        piece,
        comment: String::new(),
        locks: true,
    };
    let moves = record.events.iter().filter_map(|&event| {
        let before = if let Event::Lock { mv, .. } = event { Some(page(&coloured, Some(mv.placement))) } else { None };
        coloured.apply(event);
        before
    });
    fumen::encode(moves.chain([page(&record.coloured, None)]))
}
