//! An agent's reasons, in a form that any view can draw.

use serde::{Deserialize, Serialize};

use crate::engine::{Move, Placement, View};

/// Why an agent would play as it does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) insight: Insight,
    /// The candidates are those of the fallback.
    pub(crate) fallback: bool,
}

/// A move with the terms that add up to its score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub(crate) mv: Move,
    pub(crate) terms: Vec<(String, f64)>,
    /// How many pieces were placed on the board that was scored. Deeper boards outrank shallower ones.
    pub(crate) depth: usize,
    pub(crate) fatal: bool,
    /// Named values that lie behind the terms, and are no part of their sum.
    pub(crate) figures: Vec<(String, f64)>,
    /// If its score is not a finite number, the term in which that began. It then has no terms, and ranks last.
    pub(crate) not_finite: Option<String>,
}

/// What an agent sees in the board: marks to draw on it, and figures to list beside it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    pub marks: Vec<Mark>,
    /// Where it means to put its next pieces, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plan: Vec<Placement>,
    pub facts: Vec<(String, String)>,
    /// Of the board's surface, against an average of 1, for an agent that ranks surfaces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
    Muted,
}

/// A drawing on the board, in cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Area {
        left: f32,
        bottom: f32,
        width: f32,
        height: f32,
        tone: Tone,
    },
    /// Text centred on a point. It shrinks if it would be wider than `width`.
    Label {
        x: f32,
        y: f32,
        width: f32,
        text: String,
        tone: Tone,
    },
    /// A line along the tops of the columns, from the left wall.
    Contour(Vec<u8>),
}

impl Mark {
    /// Shades one cell.
    pub fn cell(x: usize, y: u8, tone: Tone) -> Self {
        Self::Area { left: x as f32, bottom: y.into(), width: 1.0, height: 1.0, tone }
    }

    /// Writes in one cell.
    pub fn text_in_cell(x: usize, y: u8, text: String) -> Self {
        Self::Label { x: x as f32 + 0.5, y: f32::from(y) + 0.5, width: 1.0, text, tone: Tone::Plain }
    }
}

impl Explanation {
    /// An explanation by candidates, best first.
    pub fn new(candidates: Vec<Candidate>) -> Self {
        Self { candidates, ..Self::default() }
    }

    /// The candidates, best first.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Orders the candidates by safety, depth and score, with the move that the agent plays first among equals.
    pub(crate) fn ranked(mut candidates: Vec<Candidate>, played: Move, insight: Insight) -> Self {
        let class = |candidate: &Candidate| (candidate.mv == played, !candidate.fatal, candidate.depth);
        candidates.sort_by(|a, b| class(b).cmp(&class(a)).then(b.score().total_cmp(&a.score())));
        Self { candidates, insight, fallback: false }
    }
}

impl Candidate {
    /// A move with its named terms.
    pub fn new<'a>(mv: Move, terms: impl IntoIterator<Item = (&'a str, f64)>) -> Self {
        let terms = terms.into_iter().map(|(name, value)| (name.to_owned(), without_minus_zero(value))).collect();
        Self { mv, terms, depth: 1, fatal: false, figures: Vec::new(), not_finite: None }
    }

    /// A move in view, whose terms are those of the board `depth` pieces on.
    pub(super) fn in_view<'a>(
        view: &View<'_>,
        mv: Move,
        depth: usize,
        terms: impl IntoIterator<Item = (&'a str, f64)>,
    ) -> Self {
        Self { depth, fatal: view.is_fatal(mv), ..Self::new(mv, terms) }
    }

    /// The move that was scored.
    pub fn scored(&self) -> Move {
        self.mv
    }

    /// The sum of the terms.
    pub fn score(&self) -> f64 {
        without_minus_zero(self.terms.iter().map(|(_, value)| value).sum())
    }
}

impl Insight {
    pub fn fact(&mut self, name: &str, value: impl Into<String>) {
        self.facts.push((name.to_owned(), value.into()));
    }
}

/// A negative weight times a count of nothing is -0, which would be shown with its sign. Adding zero makes it 0.
pub(super) fn without_minus_zero(value: f64) -> f64 {
    value + 0.0
}
