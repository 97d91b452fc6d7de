//! Reads a text line by line into a checked formula.
//!
//! A line is a slider, a term, a bare expression or `draw NAME`. An expression goes on over a line break wherever
//! that stands beside an operator or inside brackets.

use super::cursor::Cursor;
use super::expression;
use super::lexer::{Token, TokenKind, starts_definition, starts_draw};
use super::names::Place;
use super::program::{Binary, Formula, Op, Slider, Term};
use super::scope::Scope;
use crate::agents::source::SourceError;
use crate::error::quoted;

pub const MAX_BYTES: usize = 16 << 10;
const SCORE: &str = "score";

type Parsed = Result<(), SourceError>;

pub fn parse(text: &str) -> Result<Formula, SourceError> {
    if text.len() > MAX_BYTES {
        let limit = (0..=MAX_BYTES).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        return Err(SourceError::new(text, limit..text.len(), "too large: a formula may be at most 16 KB"));
    }
    let mut parser = Parser {
        cursor: Cursor::new(text),
        scope: Scope::new(text),
        formula: Formula::default(),
        score: None,
        drawn: None,
    };
    while parser.cursor.peek().kind != TokenKind::End {
        if !parser.cursor.take(TokenKind::Semicolon) {
            parser.line()?;
        }
    }
    parser.finish()
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    scope: Scope<'a>,
    formula: Formula,
    score: Option<usize>,
    /// The name after `draw`, whose term may come later.
    drawn: Option<Token<'a>>,
}

impl<'a> Parser<'a> {
    fn line(&mut self) -> Parsed {
        let first = self.cursor.peek().clone();
        if starts_draw(self.cursor.rest()) {
            self.draw()?;
        } else if starts_definition(self.cursor.rest()) {
            self.cursor.advance();
            self.cursor.advance();
            if first.key() != SCORE && self.is_at_lone_number() {
                self.slider(&first)?;
            } else {
                self.term(&first)?;
            }
        } else {
            self.term(&Token { text: SCORE, ..first })?;
        }
        if self.cursor.is_at_line_end() { Ok(()) } else { Err(self.cursor.unexpected()) }
    }

    /// Whether the rest of the line is a number, with or without a sign and a range.
    fn is_at_lone_number(&self) -> bool {
        let rest = self.cursor.rest();
        let has_sign = matches!(rest[0].kind, TokenKind::Operator(Binary::Add | Binary::Subtract));
        let [number, next, ..] = &rest[usize::from(has_sign)..] else { return false };
        number.kind == TokenKind::Number
            && (next.starts_line || matches!(next.kind, TokenKind::OpenRange | TokenKind::Semicolon))
    }

    fn slider(&mut self, name: &Token<'a>) -> Parsed {
        let start = self.cursor.peek().span.start;
        let value = self.signed_number()?;
        let value_span = start..self.cursor.previous().span.end;
        let range = if self.cursor.peek().kind == TokenKind::OpenRange { Some(self.range()?) } else { None };
        self.scope.define(name, Op::Slider(self.formula.sliders.len()))?;
        let name_span = name.span.clone();
        self.formula.sliders.push(Slider { name: name.text.to_owned(), name_span, value, value_span, range });
        Ok(())
    }

    fn signed_number(&mut self) -> Result<f64, SourceError> {
        let is_negative = self.cursor.take_signs();
        let number = self.cursor.take_number()?;
        // Subtracting from zero never gives -0.
        Ok(if is_negative { 0.0 - number } else { number })
    }

    fn range(&mut self) -> Result<[f64; 2], SourceError> {
        const FORM: &str = "a range is written `[low, high]`";
        let start = self.cursor.peek().span.start;
        self.cursor.advance();
        let low = self.signed_number()?;
        if !self.cursor.take(TokenKind::Comma) {
            return Err(self.cursor.error_since(start, FORM));
        }
        let high = self.signed_number()?;
        if !self.cursor.take(TokenKind::CloseRange) {
            return Err(self.cursor.error_since(start, FORM));
        }
        if low >= high {
            return Err(self.cursor.error_since(start, "a range goes from a lower number to a higher one"));
        }
        Ok([low, high])
    }

    fn term(&mut self, name: &Token<'a>) -> Parsed {
        let index = self.formula.terms.len();
        let (code, parts) = expression::read(&mut self.cursor, &self.scope)?;
        if !self.cursor.is_at_line_end() {
            return Err(self.cursor.unexpected());
        }
        if name.key() == SCORE && self.score.replace(index).is_some() {
            return Err(self.cursor.error(name, "this is a second score; give one of them a name of its own"));
        }
        self.scope.define(name, Op::Term(index))?;
        self.formula.terms.push(Term { name: name.text.to_owned(), span: name.span.clone(), code, parts });
        Ok(())
    }

    fn draw(&mut self) -> Parsed {
        self.cursor.advance();
        if self.drawn.is_some() {
            return Err(self.cursor.error(self.cursor.previous(), "only one term can be drawn"));
        }
        self.drawn = Some(self.cursor.peek().clone());
        self.cursor.advance();
        Ok(())
    }

    fn finish(mut self) -> Result<Formula, SourceError> {
        let Some(score) = self.score else {
            let cause = "there is no score; add a line such as `score = -holes`";
            return Err(self.cursor.error(self.cursor.peek(), cause));
        };
        self.formula.score = score;
        if let Some(name) = &self.drawn {
            match self.scope.value(name, Place::Cell, &[])? {
                Op::Term(index) if self.formula.terms[index].survey().is_some() => {
                    self.formula.draw = Some((index, name.span.clone()));
                }
                _ => {
                    let cause =
                        format!("{} is no term over columns or cells, so it cannot be drawn", quoted(name.text));
                    return Err(self.cursor.error(name, cause));
                }
            }
        }
        Ok(self.formula)
    }
}
