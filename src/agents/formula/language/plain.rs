//! What a formula means: its value for one move, one step at a time. Explanations use this, and the tests hold the
//! fast evaluator to it bit for bit.
//!
//! Numbers are `f32`, and the only operations are those that every processor rounds alike.

use super::names::{Name, Survey};
use super::program::{Binary, Formula, Op, Unary};
use crate::agents::eval::Features;
use crate::agents::path::Totals;
use crate::engine::{Board, WIDTH};

/// Everything that the built-in names describe.
pub struct Scene {
    pub board: Board,
    pub rows: u8,
    pub features: Features,
    pub totals: Totals,
    pub surface_rank: f32,
    pub learned_value: f32,
}

/// A formula with the value of each of its terms.
pub struct Evaluation<'a> {
    formula: &'a Formula,
    scene: &'a Scene,
    pub terms: Vec<f32>,
}

impl<'a> Evaluation<'a> {
    pub fn new(formula: &'a Formula, scene: &'a Scene) -> Self {
        let mut evaluation = Self { formula, scene, terms: Vec::new() };
        for term in &formula.terms {
            let value = evaluation.value(&term.code);
            evaluation.terms.push(value);
        }
        evaluation
    }

    pub fn score(&self) -> f32 {
        self.terms[self.formula.score]
    }

    /// The value of an expression that stands in no survey.
    pub fn value(&self, code: &[Op]) -> f32 {
        self.value_at(code, 0, 0)
    }

    /// The value of an expression at a cell.
    pub fn value_at(&self, code: &[Op], x: usize, y: u8) -> f32 {
        let mut stack: Vec<f32> = Vec::new();
        for op in code {
            let mut pop = || stack.pop().expect("the parser puts operands before their operator");
            let value = match *op {
                Op::Number(number) => number,
                Op::Slider(index) => self.formula.sliders[index].value as f32,
                Op::Term(index) => self.terms[index],
                Op::Name(name) => self.scene.value(name, x, y),
                Op::Unary(unary) => unary.apply(pop()),
                Op::Binary(binary) => {
                    let right = pop();
                    binary.apply(pop(), right)
                }
                Op::Power(exponent) => power(pop(), exponent),
                Op::If => {
                    let otherwise = pop();
                    let then = pop();
                    if pop() != 0.0 { then } else { otherwise }
                }
                Op::Survey(survey, ref inside) => self.survey(survey, inside),
            };
            stack.push(value);
        }
        stack[0]
    }

    fn survey(&self, survey: Survey, inside: &[Op]) -> f32 {
        let mut result = self.column(survey, inside, 0);
        for x in 1..WIDTH {
            result = survey.joiner().apply(result, self.column(survey, inside, x));
        }
        result
    }

    fn column(&self, survey: Survey, inside: &[Op], x: usize) -> f32 {
        if survey != Survey::Cells {
            return self.value_at(inside, x, 0);
        }
        let mut sum = 0.0;
        for y in 0..self.scene.board.height(x) {
            sum += self.value_at(inside, x, y);
        }
        sum
    }

    /// The term in which a score that is not finite first went wrong.
    pub fn term_at_fault(&self) -> Option<&'a str> {
        let is_at_fault = |index: &usize| !self.terms[*index].is_finite();
        let mut index = Some(self.formula.score).filter(is_at_fault)?;
        while let Some(earlier) = self.formula.terms[index].terms().find(is_at_fault) {
            index = earlier;
        }
        Some(&self.formula.terms[index].name)
    }
}

impl Scene {
    fn value(&self, name: Name, x: usize, y: u8) -> f32 {
        match name {
            Name::Feature(feature) => self.features[feature],
            Name::Total(total) => self.totals[total as usize],
            Name::SurfaceRank => self.surface_rank,
            Name::LearnedValue => self.learned_value,
            Name::Rows => self.rows.into(),
            Name::X => x as f32,
            Name::Height => self.board.height(x).into(),
            Name::Left => if x == 0 { self.rows } else { self.board.height(x - 1) }.into(),
            Name::Right => if x == WIDTH - 1 { self.rows } else { self.board.height(x + 1) }.into(),
            Name::Y => y.into(),
            Name::Filled | Name::Hole | Name::Covers => of_cell(name, &self.board, x, y).into(),
        }
    }
}

/// Whether a cell below its column's top is `filled`, is a `hole`, or `covers` one.
pub fn of_cell(name: Name, board: &Board, x: usize, y: u8) -> bool {
    let is_filled = |y: u8| board.is_filled(x as i8, y as i8);
    match name {
        Name::Hole => !is_filled(y),
        Name::Covers => is_filled(y) && !(0..y).all(is_filled),
        _ => is_filled(y),
    }
}

impl Survey {
    /// What makes one number of the columns' values, from left to right.
    pub fn joiner(self) -> Binary {
        match self {
            Self::Columns | Self::Cells => Binary::Add,
            Self::Highest => Binary::Max,
            Self::Lowest => Binary::Min,
        }
    }
}

impl Unary {
    pub fn apply(self, a: f32) -> f32 {
        match self {
            Self::Negate => -a,
            Self::Not => (a == 0.0).into(),
            Self::Abs => a.abs(),
            Self::Sqrt => a.sqrt(),
        }
    }
}

impl Binary {
    pub fn apply(self, a: f32, b: f32) -> f32 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            // Processors' own minimum and maximum disagree on NaN and on the sign of zero. These pass a NaN on.
            Self::Min if a < b || a.is_nan() => a,
            Self::Max if a > b || a.is_nan() => a,
            Self::Min | Self::Max => b,
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Greater => (a > b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::And => (a != 0.0 && b != 0.0).into(),
            Self::Or => (a != 0.0 || b != 0.0).into(),
        }
    }
}

fn power(base: f32, exponent: i8) -> f32 {
    let mut product = 1.0;
    for _ in 0..exponent.unsigned_abs() {
        product *= base;
    }
    if exponent < 0 { 1.0 / product } else { product }
}
