//! A position among the tokens of a text.

use super::lexer::{Token, TokenKind, tokens};
use super::program::Binary;
use crate::agents::source::SourceError;
use crate::error::quoted;

pub(super) struct Cursor<'a> {
    pub text: &'a str,
    /// They hold no comment, and end with a [`TokenKind::End`].
    tokens: Vec<Token<'a>>,
    next: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = tokens(text);
        tokens.retain(|token| token.kind != TokenKind::Comment);
        let end = text.trim_end().len();
        tokens.push(Token { kind: TokenKind::End, text: "", span: end..end, starts_line: true });
        Self { text, tokens, next: 0 }
    }

    pub fn all(&self) -> &[Token<'a>] {
        &self.tokens
    }

    pub fn rest(&self) -> &[Token<'a>] {
        &self.tokens[self.next..]
    }

    pub fn peek(&self) -> &Token<'a> {
        &self.tokens[self.next]
    }

    /// The token that was taken last.
    pub fn previous(&self) -> &Token<'a> {
        &self.tokens[self.next.saturating_sub(1)]
    }

    pub fn is_at_line_end(&self) -> bool {
        self.peek().starts_line || self.peek().kind == TokenKind::Semicolon
    }

    pub fn advance(&mut self) {
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    /// Takes the next token if it is of this kind.
    pub fn take(&mut self, kind: TokenKind) -> bool {
        let is_there = self.peek().kind == kind;
        if is_there {
            self.advance();
        }
        is_there
    }

    pub fn take_operator(&mut self, operators: &[Binary]) -> Option<Binary> {
        operators.iter().copied().find(|&operator| self.take(TokenKind::Operator(operator)))
    }

    /// Takes any signs, and says whether they come to a minus.
    pub fn take_signs(&mut self) -> bool {
        let mut is_negative = false;
        while let Some(sign) = self.take_operator(&[Binary::Add, Binary::Subtract]) {
            is_negative ^= sign == Binary::Subtract;
        }
        is_negative
    }

    pub fn take_number(&mut self) -> Result<f64, SourceError> {
        let token = self.peek();
        if token.kind != TokenKind::Number {
            return Err(self.error(token, "a number belongs here"));
        }
        let Ok(number) = token.text.parse::<f64>() else {
            return Err(self.error(token, format!("{} is not a number", quoted(token.text))));
        };
        if !(number as f32).is_finite() {
            return Err(self.error(token, format!("{} is too large", quoted(token.text))));
        }
        self.advance();
        Ok(number)
    }

    pub fn error(&self, token: &Token<'_>, cause: impl Into<String>) -> SourceError {
        SourceError::new(self.text, token.span.clone(), cause)
    }

    /// An error about all that has been taken from the byte `start` on.
    pub fn error_since(&self, start: usize, cause: impl Into<String>) -> SourceError {
        SourceError::new(self.text, start..self.previous().span.end, cause)
    }

    /// The error for a next token that cannot follow a value.
    pub fn unexpected(&self) -> SourceError {
        let token = self.peek();
        let shown = quoted(token.text);
        let is_between_digits = self.previous().kind == TokenKind::Number
            && self.text[token.span.end..].starts_with(|c: char| c.is_ascii_digit());
        let cause = match token.kind {
            TokenKind::Number | TokenKind::Name | TokenKind::Open => {
                format!("an operator such as `*` is missing before {shown}")
            }
            TokenKind::Assign => "`=` defines a name at the start of a line; write `==` to compare".to_owned(),
            TokenKind::Close => "this bracket was never opened".to_owned(),
            TokenKind::Comma if is_between_digits => "write decimals with a point".to_owned(),
            TokenKind::OpenRange => "only a slider has a range, as in `h = 11 [0, 30]`".to_owned(),
            TokenKind::Unknown => format!("{shown} has no meaning in a formula"),
            _ => format!("{shown} does not belong here"),
        };
        self.error(token, cause)
    }
}
