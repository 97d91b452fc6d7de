//! A position from pasted text, which may be a board or a fumen, and positions and games as fumens.

use super::fumen::{self, Page, Quiz};
use crate::engine::{ColouredGame, Event, Field, Piece, Record, Rules, Start, WIDTH, board_text};
use crate::error::{Result, bad_input};
use crate::text::{self, Limit};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    pub field: Field,
    pub held: Option<Piece>,
    /// The current piece, then those to come.
    pub queue: Vec<Piece>,
}

impl Position {
    pub fn of(coloured: &ColouredGame) -> Self {
        let view = coloured.game.view();
        Self { field: coloured.field.clone(), held: view.held, queue: view.queue() }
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
        let quiz = Quiz::new(self.held, &self.queue);
        let comment = (!quiz.is_empty()).then(|| quiz.to_string());
        fumen::encode([Page { field: self.field.clone(), piece: None, comment, locks: true }])
    }

    /// The board alone, as rows that [`read`] takes. An empty one is a row of dots.
    pub fn to_text(&self) -> String {
        if self.field.height() == 0 { ".".repeat(WIDTH) } else { board_text::rows(&self.field).join("\n") }
    }

    /// A page of a fumen has the pieces of its quiz, or else the piece that it shows.
    pub(super) fn on_page(page: &Page, mut quiz: Quiz) -> Self {
        // A quiz stands as it was written on its own page. On later ones a gap that play has left is closed.
        if page.comment.is_some() {
            quiz.move_on_if_empty();
        } else {
            quiz.refill();
        }
        let mut queue = quiz.queue();
        if queue.is_empty() {
            queue.extend(page.piece.map(|placement| placement.piece));
        }
        Self { field: page.field.clone(), held: quiz.held, queue }
    }
}

/// The position on a page, counted from 1, and the number of pages.
pub fn read(text: &str, wanted: usize) -> Result<(Position, usize)> {
    let (found, pages) = if fumen::is_fumen(text) {
        read_fumen(text, wanted)?
    } else {
        let field = board_text::parse(text)?;
        if text::tidy(text).trim().is_empty() {
            return Err(bad_input!("there is no board here; write an empty one as a row of dots"));
        }
        ((wanted == 1).then(|| Position { field, ..Position::default() }), 1)
    };
    let position = found.ok_or_else(|| bad_input!("there is no page {wanted}; the last is {pages}"))?;
    Ok((position, pages))
}

fn read_fumen(text: &str, wanted: usize) -> Result<(Option<Position>, usize)> {
    let mut found = None;
    let mut pages = 0;
    let mut quiz = Quiz::default();
    fumen::decode(text, |page| {
        pages += 1;
        if pages > wanted {
            return;
        }
        if let Some(comment) = &page.comment {
            quiz = Quiz::from_comment(comment);
        }
        if pages == wanted {
            found = Some(Position::on_page(page, quiz.clone()));
        } else if page.locks {
            quiz.play(page.piece.map(|placement| placement.piece));
        }
    })?;
    Ok((found, pages))
}

/// A page for each move, and one for the final board. A fumen that would be too large to read again is refused.
pub fn game_to_fumen(record: &Record) -> Result<String> {
    /// A page takes at least this many characters.
    const SHORTEST_PAGE: u64 = 3;
    let pieces = record.game().pieces();
    let check = |bytes| Limit::BOARD.check(bytes).map_err(|error| error.at(format_args!("a fumen of {pieces} moves")));
    check(pieces * SHORTEST_PAGE)?;

    let page = |field: &Field, piece| Page { field: field.clone(), piece, comment: None, locks: true };
    let mut coloured = ColouredGame::new(&record.start);
    let move_pages = record.events.iter().filter_map(|&event| {
        let before = match event {
            Event::Lock { mv, .. } => Some(page(&coloured.field, Some(mv.placement))),
            _ => None,
        };
        coloured.apply(event);
        before
    });
    let fumen = fumen::encode(move_pages.chain([page(&record.coloured.field, None)]));
    // It will be saved with a line end, perhaps of two bytes.
    check(fumen.len() as u64 + 2)?;
    Ok(fumen)
}
