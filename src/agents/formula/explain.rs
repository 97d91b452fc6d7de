//! Turns what a search met into an explanation.

use super::language::plain::Evaluation;
use super::language::program::{Formula, Part};
use super::lookups::Lookups;
use super::{drawing, scenes};
use crate::agents::beam::{Line, Trace};
use crate::agents::explanation::without_minus_zero;
use crate::agents::{Candidate, Explanation, Insight};
use crate::engine::{Move, View};
use crate::error::quoted;

/// The most parts of the score, and the most named terms, that a candidate lists.
const MAX_LISTED: usize = 48;
/// The most terms to list beside the board.
const MAX_FACTS: usize = 8;
const MAX_LABEL_LENGTH: usize = 48;

pub(super) struct Explainer<'a> {
    pub text: &'a str,
    pub formula: &'a Formula,
    pub lookups: &'a Lookups,
    pub view: &'a View<'a>,
}

impl Explainer<'_> {
    pub fn explain(&self, mut trace: Trace, played: Move) -> Explanation {
        let class = |line: &Line| (line.first == played, line.score.is_finite(), line.depth);
        trace.lines.sort_by(|a, b| class(b).cmp(&class(a)).then(b.score.total_cmp(&a.score)));
        let candidates: Vec<Candidate> = trace.lines.iter().map(|line| self.candidate(line)).collect();

        let mut insight = Insight::default();
        if let Some(term) = trace.first_not_finite.and_then(|line| self.candidate(&line).not_finite) {
            let count = trace.not_finite;
            insight.fact("Not a finite number", format!("{} in {count} of the moves; they rank last", quoted(&term)));
        }
        let chosen = &candidates[0];
        let listed = if chosen.figures.is_empty() { &chosen.terms } else { &chosen.figures };
        for (name, value) in listed.iter().take(MAX_FACTS) {
            insight.fact(name, without_minus_zero((value * 100.0).round() / 100.0).to_string());
        }
        if let Some(term) = self.formula.drawn() {
            insight.fact("Drawn", shortened(&term.name));
            let scene = scenes::standing(self.view.board, self.view.rules.height, self.lookups);
            insight.marks = drawing::marks(self.formula, &scene);
        }
        Explanation { fallback: chosen.not_finite.is_some(), candidates, insight }
    }

    /// A line's first move, with the parts of the score and the named terms after its last.
    fn candidate(&self, line: &Line) -> Candidate {
        let scene = scenes::after(&line.from, line.last, self.view.rules.height, self.lookups);
        let evaluation = Evaluation::new(self.formula, &scene);
        let mut candidate = Candidate::in_view(self.view, line.first, line.depth, []);
        for (index, (term, &value)) in self.formula.terms.iter().zip(&evaluation.terms).enumerate() {
            if index != self.formula.score && value.is_finite() && candidate.figures.len() < MAX_LISTED {
                candidate.figures.push((shortened(&term.name), without_minus_zero(value.into())));
            }
        }
        if let Some(term) = evaluation.term_at_fault() {
            candidate.not_finite = Some(shortened(term));
            return candidate;
        }

        let score = &self.formula.terms[self.formula.score];
        for part in score.parts.iter().take(MAX_LISTED) {
            let value = f64::from(evaluation.value(&score.code[part.code.clone()]));
            let signed = if part.is_subtracted { -value } else { value };
            candidate.terms.push((self.label(part), without_minus_zero(signed)));
        }
        if score.parts.len() > MAX_LISTED {
            candidate.terms.push(("The rest".to_owned(), f64::from(evaluation.score()) - candidate.score()));
        }
        candidate
    }

    /// A part as it was written, on one line and without comments.
    fn label(&self, part: &Part) -> String {
        let lines = self.text[part.span.clone()].split(['\n', '\r']);
        let words = lines.flat_map(|line| line.split('#').next().unwrap_or_default().split_whitespace());
        shortened(&words.collect::<Vec<_>>().join(" "))
    }
}

pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_LABEL_LENGTH) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
