//! Cuts any text into tokens. It never fails: a character that means nothing is a token too.

use super::program::Binary;
use crate::agents::source::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Number,
    Name,
    Comment,
    Operator(Binary),
    Not,
    Power,
    Assign,
    Open,
    Close,
    OpenRange,
    CloseRange,
    Comma,
    Semicolon,
    Unknown,
    /// Follows the last token.
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Span,
    /// Nothing but space, or a `;`, stands before it on its line.
    pub starts_line: bool,
}

impl Token<'_> {
    /// Letter case does not matter in a name.
    pub fn key(&self) -> String {
        self.text.to_lowercase()
    }
}

/// A longer sign comes before one that it begins with. The typeset ones are what a pasted formula brings.
const SIGNS: &[(&str, TokenKind)] = &[
    ("**", TokenKind::Power),
    ("<=", TokenKind::Operator(Binary::AtMost)),
    (">=", TokenKind::Operator(Binary::AtLeast)),
    ("==", TokenKind::Operator(Binary::Equal)),
    ("!=", TokenKind::Operator(Binary::Unequal)),
    ("+", TokenKind::Operator(Binary::Add)),
    ("-", TokenKind::Operator(Binary::Subtract)),
    ("*", TokenKind::Operator(Binary::Multiply)),
    ("/", TokenKind::Operator(Binary::Divide)),
    ("<", TokenKind::Operator(Binary::Less)),
    (">", TokenKind::Operator(Binary::Greater)),
    ("^", TokenKind::Power),
    ("=", TokenKind::Assign),
    ("(", TokenKind::Open),
    (")", TokenKind::Close),
    ("[", TokenKind::OpenRange),
    ("]", TokenKind::CloseRange),
    (",", TokenKind::Comma),
    (";", TokenKind::Semicolon),
    ("−", TokenKind::Operator(Binary::Subtract)),
    ("–", TokenKind::Operator(Binary::Subtract)),
    ("×", TokenKind::Operator(Binary::Multiply)),
    ("·", TokenKind::Operator(Binary::Multiply)),
    ("÷", TokenKind::Operator(Binary::Divide)),
    ("≤", TokenKind::Operator(Binary::AtMost)),
    ("≥", TokenKind::Operator(Binary::AtLeast)),
    ("≠", TokenKind::Operator(Binary::Unequal)),
];

pub const KEYWORDS: [(&str, TokenKind); 3] =
    [("and", TokenKind::Operator(Binary::And)), ("or", TokenKind::Operator(Binary::Or)), ("not", TokenKind::Not)];

/// Every token, without a [`TokenKind::End`].
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut at = 0;
    let mut starts_line = true;
    while let Some(first) = text[at..].chars().next() {
        if first.is_whitespace() || first == '\u{feff}' {
            starts_line |= is_line_break(first);
            at += first.len_utf8();
            continue;
        }
        let (kind, length) = first_token(&text[at..], first);
        tokens.push(Token { kind, text: &text[at..at + length], span: at..at + length, starts_line });
        starts_line = kind == TokenKind::Semicolon;
        at += length;
    }
    tokens
}

/// Whether the tokens begin with `name =` at the start of a line.
pub fn starts_definition(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [name, sign, ..] if name.starts_line && name.kind == TokenKind::Name && sign.kind == TokenKind::Assign)
}

/// Whether the tokens begin with `draw name` at the start of a line.
pub fn starts_draw(tokens: &[Token<'_>]) -> bool {
    let [word, name, ..] = tokens else { return false };
    word.starts_line && word.text.eq_ignore_ascii_case("draw") && name.kind == TokenKind::Name && !name.starts_line
}

fn is_line_break(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// The kind and length of the token that `rest` begins with.
fn first_token(rest: &str, first: char) -> (TokenKind, usize) {
    if first == '#' {
        return (TokenKind::Comment, length_while(rest, |c| !is_line_break(c)));
    }
    if first.is_alphabetic() || first == '_' {
        let length = length_while(rest, |c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
        let keyword = KEYWORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(&rest[..length]));
        return (keyword.map_or(TokenKind::Name, |&(_, kind)| kind), length);
    }
    if first.is_ascii_digit() || first == '.' {
        return (TokenKind::Number, number_length(rest));
    }
    match SIGNS.iter().find(|(sign, _)| rest.starts_with(sign)) {
        Some(&(sign, kind)) => (kind, sign.len()),
        None => (TokenKind::Unknown, first.len_utf8()),
    }
}

/// Digits and points, and then an exponent such as `e-3` if there is one.
fn number_length(rest: &str) -> usize {
    let length = length_while(rest, |c| c.is_ascii_digit() || c == '.');
    let Some(exponent) = rest[length..].strip_prefix(['e', 'E']) else { return length };
    let unsigned = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    match length_while(unsigned, |c| c.is_ascii_digit()) {
        0 => length,
        digits => rest.len() - unsigned.len() + digits,
    }
}

fn length_while(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}
