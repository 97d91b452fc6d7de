//! From a formula to a list of instructions, each of which fills a register of its own.
//!
//! An instruction computes no more values than its result can have. In `cells(height * (y + 1)^2)` the square is one
//! number a row, and only the product is taken for every cell of every move.

use super::cell_table::{self, CellTable};
use crate::agents::eval::Feature;
use crate::agents::formula::language::names::{Name, Place, Survey};
use crate::agents::formula::language::plain::Evaluation;
use crate::agents::formula::language::program::{Binary, Formula, Op, Unary};
use crate::agents::path::Total;

/// How many values a register holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    One,
    EachMove,
    /// The first column of every move, then the second, and so on.
    EachColumn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operand {
    /// The result of the instruction with this index.
    Register(usize),
    /// The same, where that is one value for all moves.
    Uniform(usize),
    /// It is read where the evaluator of features left it.
    Feature(Feature),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ternary {
    If,
    /// `a + b * c` and `a - b * c`, which most formulas are made of. The product is rounded as it would be alone.
    AddProduct,
    SubtractProduct,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    Constant(f32),
    Load(Name),
    /// A total as it was before the move.
    Carried(Total),
    /// Repeats each move's value for every column.
    Spread(Operand),
    Unary(Unary, Operand),
    Binary(Binary, [Operand; 2]),
    Ternary(Ternary, [Operand; 3]),
    /// Adds up `cell` for each column, running the instructions by row from `first` up to this one for every row.
    /// The table, if there is one, gives the same sums faster.
    SumRows {
        first: usize,
        cell: Operand,
        table: Option<usize>,
    },
    /// Makes one value of each move's ten.
    Join(Binary, Operand),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Instruction {
    pub operation: Operation,
    pub shape: Shape,
    /// Its result differs from row to row, so it runs only within an [`Operation::SumRows`].
    pub is_by_row: bool,
}

pub(super) struct Compiled {
    pub instructions: Vec<Instruction>,
    pub score: Operand,
    /// The features to count.
    pub features: Vec<Feature>,
    pub tables: Vec<CellTable>,
    /// How much the instructions read of the boards that the moves leave.
    pub reads: Place,
}

pub(super) fn compile(formula: &Formula) -> Compiled {
    let sample = cell_table::sample_scene();
    let mut compiler = Compiler {
        formula,
        on_sample: Evaluation::new(formula, &sample),
        tables: Vec::new(),
        instructions: Vec::new(),
        terms: Vec::new(),
        names: Vec::new(),
        features: Vec::new(),
        reads: Place::Anywhere,
    };
    for (term, is_used) in formula.terms.iter().zip(formula.terms_in_score()) {
        let result = is_used.then(|| compiler.expression(&term.code));
        compiler.terms.push(result);
    }
    let score = compiler.term(formula.score);
    if compiler.reads == Place::Cell {
        // It tells how many rows to go through.
        compiler.feature(Feature::MaxHeight);
    }
    let Compiler { instructions, features, tables, reads, .. } = compiler;
    Compiled { instructions, score, features, tables, reads }
}

struct Compiler<'a> {
    formula: &'a Formula,
    on_sample: Evaluation<'a>,
    tables: Vec<CellTable>,
    instructions: Vec<Instruction>,
    /// The result of each term so far that the score depends on.
    terms: Vec<Option<Operand>>,
    /// The names that are at hand already.
    names: Vec<(Name, Operand)>,
    features: Vec<Feature>,
    reads: Place,
}

impl Compiler<'_> {
    fn expression(&mut self, code: &[Op]) -> Operand {
        let mut stack: Vec<Operand> = Vec::new();
        let mut ops = code.iter().peekable();
        while let Some(op) = ops.next() {
            let result = match *op {
                Op::Number(number) => self.constant(number),
                Op::Slider(index) => self.constant(self.formula.sliders[index].value as f32),
                Op::Term(index) => self.term(index),
                Op::Name(name) => self.name(name),
                Op::Unary(unary) => self.unary(unary, pop(&mut stack)),
                Op::Binary(Binary::Multiply) if ops.next_if_eq(&&Op::Binary(Binary::Add)).is_some() => {
                    self.ternary(Ternary::AddProduct, pop(&mut stack))
                }
                Op::Binary(Binary::Multiply) if ops.next_if_eq(&&Op::Binary(Binary::Subtract)).is_some() => {
                    self.ternary(Ternary::SubtractProduct, pop(&mut stack))
                }
                Op::Binary(binary) => self.binary(binary, pop(&mut stack)),
                Op::Power(exponent) => self.power(pop(&mut stack), exponent),
                Op::If => self.ternary(Ternary::If, pop(&mut stack)),
                Op::Survey(survey, ref inside) => self.survey(survey, inside),
            };
            stack.push(result);
        }
        stack[0]
    }

    fn term(&self, index: usize) -> Operand {
        self.terms[index].expect("a term that is used was compiled before its use")
    }

    fn constant(&mut self, number: f32) -> Operand {
        self.emit(Operation::Constant(number), Shape::One, false)
    }

    fn name(&mut self, name: Name) -> Operand {
        if let Some(&(_, operand)) = self.names.iter().find(|(known, _)| *known == name) {
            return operand;
        }
        let load = Operation::Load(name);
        let operand = match name {
            Name::Feature(feature) => self.feature(feature),
            Name::Total(total @ Total::Lines) => self.total(total, Feature::Lines),
            Name::Total(total @ Total::Eroded) => self.total(total, Feature::Eroded),
            Name::Total(total @ Total::Landing) => self.total(total, Feature::Landing),
            Name::Total(Total::Attack | Total::Burn) => {
                // Only the moves that clear lines need a closer look.
                self.feature(Feature::Lines);
                self.emit(load, Shape::EachMove, false)
            }
            Name::SurfaceRank | Name::LearnedValue => {
                self.reads = self.reads.max(Place::Column);
                self.emit(load, Shape::EachMove, false)
            }
            Name::Rows => self.emit(load, Shape::One, false),
            Name::Y => self.emit(load, Shape::One, true),
            Name::X | Name::Height | Name::Left | Name::Right => self.emit(load, Shape::EachColumn, false),
            Name::Filled | Name::Hole | Name::Covers => self.emit(load, Shape::EachColumn, true),
        };
        self.names.push((name, operand));
        operand
    }

    fn feature(&mut self, feature: Feature) -> Operand {
        self.features.push(feature);
        Operand::Feature(feature)
    }

    fn total(&mut self, total: Total, feature: Feature) -> Operand {
        let carried = self.emit(Operation::Carried(total), Shape::One, false);
        let own = self.feature(feature);
        self.binary(Binary::Add, [carried, own])
    }

    fn unary(&mut self, unary: Unary, [operand]: [Operand; 1]) -> Operand {
        match self.constant_in(operand) {
            Some(a) => self.constant(unary.apply(a)),
            None => self.combine([operand], |[operand]| Operation::Unary(unary, operand)),
        }
    }

    fn binary(&mut self, binary: Binary, operands: [Operand; 2]) -> Operand {
        match operands.map(|operand| self.constant_in(operand)) {
            [Some(a), Some(b)] => self.constant(binary.apply(a, b)),
            _ => self.combine(operands, |operands| Operation::Binary(binary, operands)),
        }
    }

    fn ternary(&mut self, ternary: Ternary, operands: [Operand; 3]) -> Operand {
        self.combine(operands, |operands| Operation::Ternary(ternary, operands))
    }

    fn power(&mut self, [base]: [Operand; 1], exponent: i8) -> Operand {
        let one = self.constant(1.0);
        let mut product = if exponent == 0 { one } else { base };
        for _ in 1..exponent.unsigned_abs() {
            product = self.binary(Binary::Multiply, [product, base]);
        }
        if exponent < 0 { self.binary(Binary::Divide, [one, product]) } else { product }
    }

    fn survey(&mut self, survey: Survey, inside: &[Op]) -> Operand {
        let mut table = None;
        if survey == Survey::Cells && inside.iter().all(|op| self.is_known_ahead(op)) {
            let entries = cell_table::tabulate(&self.on_sample, inside);
            if entries.is_empty() {
                return self.constant(0.0);
            }
            table = Some(self.tables.len());
            self.tables.push(entries);
        }
        self.reads = self.reads.max(survey.place());
        let first = self.instructions.len();
        let value = self.expression(inside);
        let mut columns = self.widened(value, Shape::EachColumn);
        if survey == Survey::Cells {
            columns = self.emit(Operation::SumRows { first, cell: columns, table }, Shape::EachColumn, false);
            // Another sum over cells goes through the rows anew, and must load them anew.
            self.names.retain(|(name, _)| name.place() != Place::Cell);
        }
        self.emit(Operation::Join(survey.joiner(), columns), Shape::EachMove, false)
    }

    /// Whether a step depends on no more than a cell's kind and row.
    fn is_known_ahead(&self, op: &Op) -> bool {
        match *op {
            Op::Name(name) => name.place() == Place::Cell,
            Op::Term(index) => self.constant_in(self.term(index)).is_some(),
            _ => true,
        }
    }

    /// An instruction that is as wide as its widest operand.
    fn combine<const N: usize>(
        &mut self,
        operands: [Operand; N],
        operation: impl Fn([Operand; N]) -> Operation,
    ) -> Operand {
        let shape = operands.iter().map(|&operand| self.shape(operand)).max().unwrap_or(Shape::One);
        let is_by_row = operands.iter().any(|&operand| self.is_by_row(operand));
        let operands = operands.map(|operand| self.widened(operand, shape));
        self.emit(operation(operands), shape, is_by_row)
    }

    /// An operand that an instruction of this shape can read. A single value suits any.
    fn widened(&mut self, operand: Operand, shape: Shape) -> Operand {
        if shape == Shape::EachColumn && self.shape(operand) == Shape::EachMove {
            self.emit(Operation::Spread(operand), shape, self.is_by_row(operand))
        } else {
            operand
        }
    }

    fn emit(&mut self, operation: Operation, shape: Shape, is_by_row: bool) -> Operand {
        self.instructions.push(Instruction { operation, shape, is_by_row });
        let index = self.instructions.len() - 1;
        if shape == Shape::One { Operand::Uniform(index) } else { Operand::Register(index) }
    }

    fn instruction(&self, operand: Operand) -> Option<&Instruction> {
        match operand {
            Operand::Register(index) | Operand::Uniform(index) => Some(&self.instructions[index]),
            Operand::Feature(_) => None,
        }
    }

    fn constant_in(&self, operand: Operand) -> Option<f32> {
        match self.instruction(operand)?.operation {
            Operation::Constant(number) => Some(number),
            _ => None,
        }
    }

    fn shape(&self, operand: Operand) -> Shape {
        self.instruction(operand).map_or(Shape::EachMove, |instruction| instruction.shape)
    }

    fn is_by_row(&self, operand: Operand) -> bool {
        self.instruction(operand).is_some_and(|instruction| instruction.is_by_row)
    }
}

/// Takes the top `N` operands, the deepest first.
fn pop<const N: usize>(stack: &mut Vec<Operand>) -> [Operand; N] {
    let first = stack.len() - N;
    let operands = std::array::from_fn(|index| stack[first + index]);
    stack.truncate(first);
    operands
}
