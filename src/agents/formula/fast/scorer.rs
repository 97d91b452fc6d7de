//! Runs a compiled formula over all of a piece's moves.

use fearless_simd::{Level, dispatch, prelude::*};

use super::boards::{Boards, LOW_ROWS};
use super::compile::{Compiled, Instruction, Operand, Operation, Shape, compile};
use super::kernels::{self, BLOCK, Block, Source};
use crate::agents::beam::Score;
use crate::agents::eval::{Evaluator, Feature, Features};
use crate::agents::formula::language::names::{Name, Place};
use crate::agents::formula::language::plain::of_cell;
use crate::agents::formula::language::program::Formula;
use crate::agents::formula::lookups::Lookups;
use crate::agents::path::Path;
use crate::engine::{Move, Piece, Rules, WIDTH};

/// Holds the scores for one board and piece, by the move's index in the order of `legal_moves`. Each run writes over
/// the last, so that a search allocates nothing.
pub struct FormulaScorer {
    level: Level,
    compiled: Compiled,
    /// The instructions to run for each piece: not the constants, and not those that run by row.
    steps: Vec<usize>,
    /// One for each instruction, with room for as many moves as `scores`.
    registers: Vec<Vec<Block>>,
    evaluator: Evaluator,
    boards: Boards,
    pub lookups: Lookups,
    scores: Vec<Block>,
    count: usize,
    best: usize,
}

impl Score for FormulaScorer {
    fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize {
        self.count = self.evaluator.run(rules, &path.board, piece);
        let blocks = self.count.div_ceil(BLOCK);
        if blocks > self.scores.len() {
            self.scores.resize(blocks, Block::default());
            for (register, instruction) in self.registers.iter_mut().zip(&self.compiled.instructions) {
                register.resize(length(instruction.shape, blocks), Block::default());
            }
        }
        if self.count > 0 {
            dispatch!(self.level, simd => self.execute(simd, path, rules.height, blocks));
        }
        self.count
    }

    #[inline]
    fn mv(&self, index: usize) -> Move {
        self.evaluator.mv(index)
    }

    #[inline]
    fn scores(&self, _: &Path) -> impl Iterator<Item = f32> {
        self.move_scores().iter().copied()
    }
}

impl FormulaScorer {
    pub fn new(formula: &Formula, lookups: Lookups) -> Self {
        let compiled = compile(formula);
        let mut steps = Vec::new();
        let mut registers = Vec::new();
        for (index, instruction) in compiled.instructions.iter().enumerate() {
            let mut value = 0.0;
            if let Operation::Constant(number) = instruction.operation {
                value = number;
            } else if !instruction.is_by_row {
                steps.push(index);
            }
            registers.push(vec![[value; BLOCK]; length(instruction.shape, 0)]);
        }
        let mut evaluator = Evaluator::new(&Features::default()).keeping(&compiled.features);
        if compiled.reads >= Place::Column {
            evaluator = evaluator.keeping_columns();
        }
        Self {
            level: Level::new(),
            evaluator,
            compiled,
            steps,
            registers,
            boards: Boards::default(),
            lookups,
            scores: Vec::new(),
            count: 0,
            best: 0,
        }
    }

    #[cfg(test)]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Each move's score, or minus infinity if that is not finite.
    #[inline]
    pub fn move_scores(&self) -> &[f32] {
        &self.scores.as_flattened()[..self.count]
    }

    /// The index of the first move with the highest score.
    #[inline]
    pub fn best(&self) -> usize {
        self.best
    }

    #[inline(always)]
    fn execute<S: Simd>(&mut self, simd: S, path: &Path, rows: u8, blocks: usize) {
        if self.compiled.reads >= Place::Column {
            self.boards.read_heights(&self.evaluator, rows, blocks);
        }
        if self.compiled.reads == Place::Cell {
            self.boards.read_cells(simd, &self.evaluator);
        }
        let run =
            Execution { evaluator: &self.evaluator, boards: &self.boards, lookups: &self.lookups, path, rows, blocks };
        for &index in &self.steps {
            let instruction = &self.compiled.instructions[index];
            match instruction.operation {
                Operation::SumRows { table: Some(table), .. } if self.boards.top() <= LOW_ROWS => {
                    let sums = &mut self.registers[index][..WIDTH * blocks];
                    sums.fill(Block::default());
                    self.boards.add_cells(simd, &self.compiled.tables[table], sums);
                }
                Operation::SumRows { first, cell, .. } => {
                    run.sum_rows(simd, &self.compiled.instructions[..index], first, cell, &mut self.registers);
                }
                _ => run.step(simd, instruction, &mut self.registers[..=index], 0),
            }
        }
        let scores = run.source(self.compiled.score, &self.registers);
        self.best = kernels::rank(simd, scores, self.count, &mut self.scores[..blocks]);
    }
}

/// The blocks that a result fills, if the moves fill `blocks`.
#[inline(always)]
fn length(shape: Shape, blocks: usize) -> usize {
    match shape {
        // Ten copies make a group, like those that the columns are read in.
        Shape::One => WIDTH,
        Shape::EachMove => blocks,
        Shape::EachColumn => WIDTH * blocks,
    }
}

/// What the instructions read, apart from each other's results.
struct Execution<'a> {
    evaluator: &'a Evaluator,
    boards: &'a Boards,
    lookups: &'a Lookups,
    path: &'a Path,
    rows: u8,
    /// The blocks that the moves fill. The lanes after the last move hold numbers that nobody reads.
    blocks: usize,
}

impl Execution<'_> {
    #[inline(always)]
    fn source<'s, const N: usize>(&'s self, operand: Operand, registers: &'s [Vec<Block>]) -> Source<'s, N> {
        match operand {
            Operand::Register(index) => Source::new(&registers[index], false),
            Operand::Uniform(index) => Source::new(&registers[index], true),
            Operand::Feature(feature) => Source::new(self.evaluator.padded_values(feature).as_chunks().0, false),
        }
    }

    /// Runs one instruction for row `y`. Its own register is the last of `registers`.
    #[inline(always)]
    fn step<S: Simd>(&self, simd: S, instruction: &Instruction, registers: &mut [Vec<Block>], y: u8) {
        let Some((own, earlier)) = registers.split_last_mut() else { return };
        let out = &mut own[..length(instruction.shape, self.blocks)];
        match instruction.operation {
            Operation::Load(name) => self.load(simd, name, y, out),
            Operation::Carried(total) => out.fill([self.path.totals[total as usize]; BLOCK]),
            Operation::Spread(a) => kernels::spread(simd, self.source(a, earlier), self.blocks, out),
            Operation::Join(joiner, columns) => kernels::join(simd, joiner, self.source(columns, earlier), WIDTH, out),
            _ if instruction.shape == Shape::EachMove => {
                self.calculate::<S, 1>(simd, &instruction.operation, earlier, out)
            }
            _ => self.calculate::<S, WIDTH>(simd, &instruction.operation, earlier, out),
        }
    }

    /// Runs an instruction of arithmetic, in groups of `N` blocks.
    #[inline(always)]
    fn calculate<S: Simd, const N: usize>(
        &self,
        simd: S,
        operation: &Operation,
        earlier: &[Vec<Block>],
        out: &mut [Block],
    ) {
        match *operation {
            Operation::Unary(unary, a) => kernels::unary(simd, unary, self.source::<N>(a, earlier), out),
            Operation::Binary(binary, [a, b]) => {
                kernels::binary(simd, binary, self.source::<N>(a, earlier), self.source(b, earlier), out);
            }
            Operation::Ternary(ternary, [a, b, c]) => {
                let sources = [self.source::<N>(a, earlier), self.source(b, earlier), self.source(c, earlier)];
                kernels::ternary(simd, ternary, sources, out);
            }
            _ => unreachable!("this is no arithmetic"),
        }
    }

    /// Runs an [`Operation::SumRows`] that follows the instructions `before`.
    #[inline(always)]
    fn sum_rows<S: Simd>(
        &self,
        simd: S,
        before: &[Instruction],
        first: usize,
        cell: Operand,
        registers: &mut [Vec<Block>],
    ) {
        let (earlier, later) = registers.split_at_mut(before.len());
        let sums = &mut later[0][..WIDTH * self.blocks];
        sums.fill(Block::default());
        for y in 0..self.boards.top() {
            for (index, instruction) in before.iter().enumerate().skip(first) {
                if instruction.is_by_row {
                    self.step(simd, instruction, &mut earlier[..=index], y);
                }
            }
            kernels::add_row(simd, self.source(cell, earlier), y, self.boards.heights(0), sums);
        }
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, name: Name, y: u8, out: &mut [Block]) {
        match name {
            Name::Rows => out.fill([self.rows.into(); BLOCK]),
            Name::Y => out.fill([y.into(); BLOCK]),
            Name::X => {
                for (x, column) in out.chunks_mut(self.blocks).enumerate() {
                    column.fill([x as f32; BLOCK]);
                }
            }
            Name::Left => out.copy_from_slice(self.boards.heights(-1)),
            Name::Height => out.copy_from_slice(self.boards.heights(0)),
            Name::Right => out.copy_from_slice(self.boards.heights(1)),
            Name::Filled | Name::Hole | Name::Covers if y < LOW_ROWS => self.boards.low_row(simd, name, y, out),
            Name::Filled | Name::Hole | Name::Covers => self.load_high_row(name, y, out.as_flattened_mut()),
            _ => self.load_move_by_move(name, out.as_flattened_mut()),
        }
    }

    #[inline(never)]
    fn load_high_row(&self, name: Name, y: u8, out: &mut [f32]) {
        for index in 0..self.evaluator.scores().len() {
            let (board, _) = self.path.board.after(self.evaluator.mv(index).placement);
            for x in 0..WIDTH {
                out[x * self.blocks * BLOCK + index] = of_cell(name, &board, x, y).into();
            }
        }
    }

    #[inline(never)]
    fn load_move_by_move(&self, name: Name, out: &mut [f32]) {
        let count = self.evaluator.scores().len();
        for (index, value) in out[..count].iter_mut().enumerate() {
            *value = match name {
                Name::SurfaceRank => self.lookups.surface_rank(&self.boards.heights_after(index)),
                Name::LearnedValue => self.lookups.learned_value(&self.boards.heights_after(index)),
                Name::Total(total) if self.evaluator.values(Feature::Lines)[index] > 0.0 => {
                    self.path.after(self.evaluator.mv(index)).totals[total as usize]
                }
                Name::Total(total) => self.path.totals[total as usize],
                _ => unreachable!("the other names are loaded for all moves at once"),
            };
        }
    }
}
