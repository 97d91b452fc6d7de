//! Offers the names that have a value at a position, in a text that is still being typed.

use crate::agents::formula::language::lexer::{KEYWORDS, Token, TokenKind, starts_definition, tokens};
use crate::agents::formula::language::names::{Function, Name, Place};
use crate::agents::source::{Completion, Completions};

pub fn complete(text: &str, position: usize) -> Completions {
    if !text.is_char_boundary(position) {
        return Completions::default();
    }
    let mut before = tokens(text);
    before.retain(|token| token.span.start < position);
    let mut span = position..position;
    if let Some(touched) = before.pop_if(|last| position <= last.span.end && is_word(last)) {
        if matches!(touched.kind, TokenKind::Comment | TokenKind::Number) {
            return Completions { span, choices: Vec::new() };
        }
        span = touched.span;
    }
    let typed = text[span.start..position].to_lowercase();
    let mut choices = names_after(&before);
    choices.retain(|choice| choice.text.to_lowercase().contains(&typed));
    choices.sort_by_key(|choice| !choice.text.to_lowercase().starts_with(&typed));
    Completions { span, choices }
}

/// Whether more typing at its end would make this token longer. `or` may be the start of a name.
fn is_word(token: &Token<'_>) -> bool {
    matches!(token.kind, TokenKind::Name | TokenKind::Number | TokenKind::Comment)
        || KEYWORDS.iter().any(|word| word.1 == token.kind)
}

/// Every name that could follow these tokens: the text's own, the built-in ones, and then the functions.
fn names_after(tokens: &[Token<'_>]) -> Vec<Completion> {
    let definitions: Vec<usize> = (0..tokens.len()).filter(|&at| starts_definition(&tokens[at..])).collect();
    let line_start = definitions.last().copied().unwrap_or(0);
    let place = place_after(&tokens[line_start..]);

    // The last definition is the one being typed, and cannot use its own name.
    let own: Vec<&Token<'_>> = definitions.iter().rev().skip(1).map(|&at| &tokens[at]).collect();
    let mut choices = Vec::new();
    for name in &own {
        choices.push(Completion { text: name.text.to_owned(), help: "A name of your own." });
    }
    for name in Name::all() {
        let is_hidden = own.iter().any(|own| own.text.eq_ignore_ascii_case(name.key()));
        if name.place() <= place && !is_hidden {
            choices.push(Completion { text: name.key().to_owned(), help: name.help() });
        }
    }
    for function in Function::ALL {
        if place == Place::Anywhere || !matches!(function, Function::Survey(_)) {
            choices.push(Completion { text: format!("{}(", function.key()), help: function.help() });
        }
    }
    choices
}

/// The place that the brackets still open after these tokens lead into.
fn place_after(tokens: &[Token<'_>]) -> Place {
    let mut open = Vec::new();
    for pair in tokens.windows(2) {
        if pair[1].kind == TokenKind::Close {
            open.pop();
        } else if pair[1].kind == TokenKind::Open {
            open.push(match Function::find(&pair[0].key()) {
                Some(Function::Survey(survey)) => survey.place(),
                _ => Place::Anywhere,
            });
        }
    }
    open.into_iter().max().unwrap_or(Place::Anywhere)
}
