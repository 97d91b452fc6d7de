//! What a valid text holds.

use crate::agents::formula::explain::shortened;
use crate::agents::formula::language::lexer::{TokenKind, tokens};
use crate::agents::formula::language::parser::parse;
use crate::agents::formula::language::program::Formula;
use crate::agents::source::Outline;

pub fn outline(text: &str) -> Outline {
    let Ok(formula) = parse(text) else { return Outline::default() };
    let mut outline = Outline { title: title(text), ..Outline::default() };
    outline.drawn = formula.drawn().map(|term| term.name.clone());
    for (term, is_in_score) in formula.terms.iter().zip(formula.terms_in_score()) {
        if term.survey().is_some() {
            outline.drawable.push(term.name.clone());
        }
        for name in term.names() {
            if is_in_score && name.is_ready_made() && !outline.ready_made.contains(&name.key()) {
                outline.ready_made.push(name.key());
            }
        }
    }
    outline.unused = unused_names(&formula);
    outline
}

fn unused_names(formula: &Formula) -> Vec<String> {
    let mut slider_is_used = vec![false; formula.sliders.len()];
    let mut unused_terms = Vec::new();
    for (term, is_in_score) in formula.terms.iter().zip(formula.terms_in_score()) {
        if is_in_score {
            for slider in term.sliders() {
                slider_is_used[slider] = true;
            }
        } else {
            unused_terms.push(term.name.clone());
        }
    }
    let unused_sliders = formula.sliders.iter().zip(slider_is_used).filter(|(_, is_used)| !is_used);
    unused_sliders.map(|(slider, _)| slider.name.clone()).chain(unused_terms).collect()
}

fn title(text: &str) -> Option<String> {
    let comment = tokens(text).into_iter().next().filter(|token| token.kind == TokenKind::Comment)?;
    // A title goes into tables on a terminal, which would obey a control character.
    let words = comment.text.trim_start_matches('#').replace(char::is_control, " ");
    Some(shortened(words.trim())).filter(|title| !title.is_empty())
}
