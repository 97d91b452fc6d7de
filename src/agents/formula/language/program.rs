//! A checked formula.
//!
//! An expression is a flat list in postfix order: `a + b * c` is `a b c * +`. So a long sum is no deep tree, and
//! nothing that reads a formula can run out of stack.

use std::ops::Range;

use super::names::{Name, Survey};
use crate::agents::source::Span;

#[derive(Clone, Debug, Default)]
pub struct Formula {
    pub sliders: Vec<Slider>,
    /// Each uses only those before it.
    pub terms: Vec<Term>,
    /// Which term is the score.
    pub score: usize,
    /// The term that a `draw` line names, and where it does so.
    pub draw: Option<(usize, Span)>,
}

#[derive(Clone, Debug)]
pub struct Slider {
    /// As it was written.
    pub name: String,
    pub name_span: Span,
    pub value: f64,
    pub value_span: Span,
    pub range: Option<[f64; 2]>,
}

#[derive(Clone, Debug)]
pub struct Term {
    /// As it was written.
    pub name: String,
    pub span: Span,
    pub code: Vec<Op>,
    /// What it is the sum of: one part, if it is no sum.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub span: Span,
    /// Where it lies in its term's code.
    pub code: Range<usize>,
    pub is_subtracted: bool,
}

/// One step. It takes its operands from a stack of values, and leaves its result there.
#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Number(f32),
    Slider(usize),
    Term(usize),
    Name(Name),
    Unary(Unary),
    Binary(Binary),
    Power(i8),
    If,
    /// Its expression holds no other survey.
    Survey(Survey, Vec<Op>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Sqrt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
}

impl Formula {
    /// For each term, whether the score depends on it.
    pub fn terms_in_score(&self) -> Vec<bool> {
        let mut is_used = vec![false; self.terms.len()];
        is_used[self.score] = true;
        for (index, term) in self.terms.iter().enumerate().rev() {
            if is_used[index] {
                for other in term.terms() {
                    is_used[other] = true;
                }
            }
        }
        is_used
    }

    pub fn uses(&self, name: Name) -> bool {
        self.terms.iter().flat_map(Term::names).any(|used| used == name)
    }

    /// The term to draw on the board: the one that was named, or else the first that can be drawn.
    pub fn drawn(&self) -> Option<&Term> {
        match self.draw {
            Some((index, _)) => Some(&self.terms[index]),
            None => self.terms.iter().find(|term| term.survey().is_some()),
        }
    }
}

impl Slider {
    /// The range that was given, or else a round one that holds twice the value and keeps its sign.
    pub fn range(&self) -> [f64; 2] {
        self.range.unwrap_or_else(|| default_range(self.value))
    }
}

pub(super) fn default_range(value: f64) -> [f64; 2] {
    const ENDS: [f64; 11] = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0];
    let needed = 2.0 * value.abs();
    let end = ENDS.into_iter().find(|&end| end >= needed).unwrap_or((needed / 100.0).ceil() * 100.0);
    if value == 0.0 {
        [-10.0, 10.0]
    } else if value > 0.0 {
        [0.0, end]
    } else {
        [-end, 0.0]
    }
}

impl Term {
    /// Its steps, with those inside its surveys.
    fn ops(&self) -> impl Iterator<Item = &Op> {
        self.code.iter().flat_map(|op| match op {
            Op::Survey(_, inside) => inside.as_slice(),
            _ => std::slice::from_ref(op),
        })
    }

    /// The built-in names that it mentions.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.ops().filter_map(|op| if let Op::Name(name) = op { Some(*name) } else { None })
    }

    /// The terms that it mentions.
    pub fn terms(&self) -> impl Iterator<Item = usize> {
        self.ops().filter_map(|op| if let Op::Term(index) = op { Some(*index) } else { None })
    }

    /// The sliders that it mentions.
    pub fn sliders(&self) -> impl Iterator<Item = usize> {
        self.ops().filter_map(|op| if let Op::Slider(index) = op { Some(*index) } else { None })
    }

    /// Its first survey, with the expression inside.
    pub fn survey(&self) -> Option<(Survey, &[Op])> {
        self.code.iter().find_map(|op| match op {
            Op::Survey(survey, inside) => Some((*survey, inside.as_slice())),
            _ => None,
        })
    }
}
