//! Gives every piece of a text its style. It works from the tokens alone, so it needs no valid text.

use std::collections::BTreeSet;

use crate::agents::formula::language::lexer::{KEYWORDS, Token, TokenKind, starts_definition, starts_draw, tokens};
use crate::agents::formula::language::names::{Function, Name};
use crate::agents::source::{Highlight, Style};

pub fn highlight(text: &str) -> Vec<Highlight> {
    let tokens = tokens(text);
    let definitions = (0..tokens.len()).filter(|&at| starts_definition(&tokens[at..]));
    let own: BTreeSet<String> = definitions.map(|at| tokens[at].key()).collect();

    let mut pieces = Vec::new();
    let mut covered = 0;
    for (at, token) in tokens.iter().enumerate() {
        let style = style(&tokens[at..], &own);
        if style == Style::Plain {
            continue;
        }
        if covered < token.span.start {
            pieces.push(Highlight { span: covered..token.span.start, style: Style::Plain });
        }
        pieces.push(Highlight { span: token.span.clone(), style });
        covered = token.span.end;
    }
    if covered < text.len() {
        pieces.push(Highlight { span: covered..text.len(), style: Style::Plain });
    }
    pieces
}

/// The style of the first of these tokens.
fn style(tokens: &[Token<'_>], own: &BTreeSet<String>) -> Style {
    let key = tokens[0].key();
    let is_called = tokens.get(1).is_some_and(|next| next.kind == TokenKind::Open);
    match tokens[0].kind {
        TokenKind::Comment => Style::Comment,
        TokenKind::Number => Style::Number,
        TokenKind::Name if starts_draw(tokens) => Style::Keyword,
        TokenKind::Name if Function::find(&key).is_some() && (is_called || !own.contains(&key)) => Style::Function,
        TokenKind::Name if own.contains(&key) => Style::Own,
        TokenKind::Name if Name::find(&key).is_some() => Style::BuiltIn,
        TokenKind::Name | TokenKind::Unknown => Style::Unknown,
        kind if KEYWORDS.iter().any(|&(_, keyword)| keyword == kind) => Style::Keyword,
        _ => Style::Plain,
    }
}
