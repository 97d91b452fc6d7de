//! Agents that are written as text, and what an editor needs to know about such a text.
//!
//! Positions are byte offsets into the text.

use std::fmt;
use std::ops::Range;

use super::beam::Reach;
use super::explanation::Mark;
use super::param::Param;
use super::settings::{Settings, TablesRead};
use crate::engine::{Board, Placement};
use crate::error::{Error, ParseError, quoted};

pub type Span = Range<usize>;

/// The language of a design whose specs carry a text.
///
/// The text is the one home of its constants. Each is a parameter, and setting that rewrites the text.
#[derive(Debug)]
pub struct Language {
    /// The first is the text of a spec that gives none.
    pub examples: &'static [Example],
    pub(super) check: fn(&str) -> Result<Checked, SourceError>,
    /// A valid text with another value for the constant that has this key.
    pub(super) with_constant: fn(&str, &str, f64) -> String,
    /// A valid text with another term drawn on the board.
    pub(super) with_drawn: fn(&str, &str) -> String,
    /// Refuses a valid text that would take too long with these settings.
    pub(super) check_cost: fn(&Settings) -> Result<(), SourceError>,
    pub(super) outline: fn(&str) -> Outline,
    /// Cuts any text, valid or not, into pieces that cover it whole.
    pub highlight: fn(&str) -> Vec<Highlight>,
    /// What could be typed at a position in any text.
    pub complete: fn(&str, usize) -> Completions,
    /// Every name of the language, group by group.
    pub reference: fn() -> Vec<ReferenceEntry>,
}

/// What a spec keeps of a valid text, so that it need not be read again to learn these.
pub(super) struct Checked {
    /// The parameters that it adds to the design's own.
    pub params: Vec<Param>,
    pub tables_read: TablesRead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    /// Its name in a spec, after `example=`.
    pub key: &'static str,
    pub title: &'static str,
    pub text: &'static str,
}

/// An agent written out as a formula, with the search settings that go with it.
pub struct Translation {
    pub text: String,
    pub(super) reach: Reach,
}

/// What a valid text holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// The comment on its first line.
    pub title: Option<String>,
    /// The terms that can be drawn on the board.
    pub drawable: Vec<String>,
    pub drawn: Option<String>,
    /// The ready-made measures of a board that its score depends on.
    pub ready_made: Vec<&'static str>,
    /// The sliders and terms that its score does not depend on.
    pub unused: Vec<String>,
}

impl Outline {
    /// Points out definitions that have no effect on play, which is seldom what their author meant.
    pub fn warning(&self) -> Option<String> {
        const MAX_NAMED: usize = 4;
        if self.unused.is_empty() {
            return None;
        }
        let mut names: Vec<String> = self.unused.iter().take(MAX_NAMED).map(|name| quoted(name)).collect();
        if self.unused.len() > MAX_NAMED {
            names.push(format!("{} more", self.unused.len() - MAX_NAMED));
        }
        Some(format!("the score does not use {}", names.join(" or ")))
    }
}

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceError {
    /// Lines and columns count from 1, and a column is a character.
    pub line: usize,
    pub column: usize,
    /// It is empty where something is missing.
    pub span: Span,
    pub cause: String,
    /// A known name that could replace the span.
    pub nearest: Option<String>,
}

impl SourceError {
    pub(super) fn new(text: &str, span: Span, cause: impl Into<String>) -> Self {
        let before = text[..span.start].trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let lines: Vec<&str> = before.split(['\n', '\r']).collect();
        let column = 1 + lines[lines.len() - 1].chars().count();
        Self { line: lines.len(), column, span, cause: cause.into(), nearest: None }
    }
}

impl fmt::Display for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ParseError::from(self.clone()).fmt(f)
    }
}

impl From<SourceError> for ParseError {
    fn from(SourceError { line, column, cause, nearest, .. }: SourceError) -> Self {
        let hint = nearest.map_or(String::new(), |name| format!("; did you mean {}?", quoted(&name)));
        Self::Syntax { line, column: Some(column), cause: cause + &hint }
    }
}

impl From<SourceError> for Error {
    fn from(error: SourceError) -> Self {
        Self::Input(error.to_string())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Highlight {
    pub span: Span,
    pub style: Style,
}

/// It is shown in lower case, which suits a class name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    /// Space and punctuation.
    Plain,
    Comment,
    Number,
    Keyword,
    Function,
    BuiltIn,
    /// A name that the text defines.
    Own,
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Completions {
    /// The word that a choice replaces.
    pub span: Span,
    /// The likeliest first.
    pub choices: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Completion {
    /// A name. A function's comes with its opening bracket.
    pub text: String,
    pub help: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReferenceEntry {
    /// A heading that neighbouring entries share.
    pub group: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    /// An expression that uses the name.
    pub example: &'static str,
    pub picture: Picture,
    /// The example's value on the picture. There is none if it would take a table to know.
    pub value: Option<f64>,
}

/// A tiny board, with marks on what is counted.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub board: Board,
    pub rows: u8,
    /// A piece that is about to lock.
    pub piece: Option<Placement>,
    pub marks: Vec<Mark>,
}
