//! What a name means where it stands, and what to say if it means nothing there.

use std::collections::BTreeMap;

use super::lexer::{Token, starts_definition};
use super::names::{Function, Name, Place};
use super::program::Op;
use crate::agents::source::SourceError;
use crate::error::quoted;

/// The names that the lines so far have defined.
pub(super) struct Scope<'a> {
    text: &'a str,
    own: BTreeMap<String, Op>,
}

impl<'a> Scope<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, own: BTreeMap::new() }
    }

    pub fn define(&mut self, name: &Token<'_>, meaning: Op) -> Result<(), SourceError> {
        match self.own.insert(name.key(), meaning) {
            Some(_) => Err(self.error(name, "is defined twice")),
            None => Ok(()),
        }
    }

    /// The step that gives a name's value. `all` are the text's tokens.
    pub fn value(&self, token: &Token<'_>, place: Place, all: &[Token<'_>]) -> Result<Op, SourceError> {
        let key = token.key();
        if let Some(meaning) = self.own.get(&key) {
            return Ok(meaning.clone());
        }
        let built_in = Name::find(&key);
        if let Some(name) = built_in.filter(|name| name.place() <= place) {
            return Ok(Op::Name(name));
        }
        if (0..all.len()).any(|at| starts_definition(&all[at..]) && all[at].key() == key) {
            return Err(self.error(token, "is used before it is defined, so move its definition above this line"));
        }
        if let Some(function) = Function::find(&key) {
            return Err(self.error(token, &format!("is a function, as in `{}`", function.example())));
        }
        let error = match built_in.map(Name::place) {
            Some(Place::Cell) => self.error(token, "has a value only inside `cells`"),
            Some(_) => self.error(token, "has a value only inside `columns`, `highest`, `lowest` or `cells`"),
            None => SourceError::new(self.text, token.span.clone(), format!("unknown name {}", quoted(token.text))),
        };
        let mut known: Vec<&str> = self.own.keys().map(String::as_str).collect();
        let mut built_ins: Vec<Name> = Name::all().filter(|name| built_in.is_none() || name.place() <= place).collect();
        // Names with a value here go first, and so win a tie.
        built_ins.sort_by_key(|name| name.place() > place);
        for name in built_ins {
            known.push(name.key());
        }
        Err(SourceError { nearest: nearest(&key, known), ..error })
    }

    pub fn function(&self, token: &Token<'_>) -> Result<Function, SourceError> {
        let key = token.key();
        if let Some(function) = Function::find(&key) {
            return Ok(function);
        }
        if self.own.contains_key(&key) || Name::find(&key).is_some() {
            return Err(self.error(token, "is not a function; write `*` to multiply by it"));
        }
        let error = SourceError::new(self.text, token.span.clone(), format!("unknown function {}", quoted(token.text)));
        Err(SourceError { nearest: nearest(&key, Function::ALL.map(Function::key).into()), ..error })
    }

    fn error(&self, token: &Token<'_>, predicate: &str) -> SourceError {
        SourceError::new(self.text, token.span.clone(), format!("{} {predicate}", quoted(token.text)))
    }
}

/// The known name that the fewest slips of the hand turn into `key`, if they are few for its length.
fn nearest(key: &str, known: Vec<&str>) -> Option<String> {
    let start = |name: &str| name.chars().take(40).collect::<String>();
    let typed = start(key);
    let slips = |name: &str| {
        // Leaving off the end of a name is one slip.
        if typed.len() > 2 && name.starts_with(&typed) { 1 } else { strsim::osa_distance(&typed, &start(name)) }
    };
    let closest = known.into_iter().min_by_key(|name| slips(name))?;
    (slips(closest) <= (typed.len() / 2).min(3)).then(|| closest.to_owned())
}
