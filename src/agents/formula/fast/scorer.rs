//! Runs a compiled formula over all of a piece's moves.

use fearless_simd::{Level, dispatch, prelude::*};

use super::boards::Boards;
use super::compile::{Action, Compiled, Instruction, Operand, Shape, compile};
use super::kernels::{self, BLOCK, Block, Source};
use crate::agents::eval::{Evaluator, Feature, Features};
use crate::agents::formula::language::names::Name;
use crate::agents::formula::language::program::Formula;
use crate::agents::formula::lookups::Lookups;
use crate::agents::formula::path::Path;
use crate::engine::{Move, Piece, Rules, WIDTH};

/// Holds the scores for one board and piece, by the move's index in the order of `legal_moves`, and reuses its memory
/// for the next.
pub(crate) struct Scorer {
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

impl Scorer {
    pub fn new(formula: &Formula, lookups: Lookups) -> Self {
        let compiled = compile(formula);
        let mut steps = Vec::new();
        let mut registers = Vec::new();
        for (index, instruction) in compiled.instructions.iter().enumerate() {
            let mut value = 0.0;
            if let Action::Constant(number) = instruction.action {
                value = number;
            } else if !instruction.is_by_row {
                steps.push(index);
            }
            registers.push(vec![[value; BLOCK]]);
        }
        Self {
            level: Level::new(),
            evaluator: Evaluator::new(&Features::default()).keeping(&compiled.features),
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

    /// Scores every legal move of `piece` at the end of a path, and returns how many there are.
    pub fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize {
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
    pub fn mv(&self, index: usize) -> Move {
        self.evaluator.mv(index)
    }

    /// Each move's score, or minus infinity if that is not finite.
    #[inline]
    pub fn scores(&self) -> &[f32] {
        &self.scores.as_flattened()[..self.count]
    }

    /// The index of the first move with the highest score.
    #[inline]
    pub fn best(&self) -> usize {
        self.best
    }

    #[inline(always)]
    fn execute<S: Simd>(&mut self, simd: S, path: &Path, rows: u8, blocks: usize) {
        if self.compiled.reads_boards {
            self.boards.lay_out(&self.evaluator, &path.board, rows);
        }
        let run = Run { evaluator: &self.evaluator, boards: &self.boards, lookups: &self.lookups, path, rows, blocks };
        let instructions = &self.compiled.instructions;
        for &index in &self.steps {
            if let Action::SumRows { first, cell } = instructions[index].action {
                // This call keeps the loop over the rows out of the way of formulas that have none.
                simd.vectorize(
                    #[inline(always)]
                    || run.sum_rows(simd, &instructions[..index], first, cell, &mut self.registers),
                );
            } else {
                run.step(simd, instructions[index], &mut self.registers[..=index], 0);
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
        Shape::One => 1,
        Shape::EachMove => blocks,
        Shape::EachColumn => WIDTH * blocks,
    }
}

/// What the instructions read, apart from each other's results.
struct Run<'a> {
    evaluator: &'a Evaluator,
    boards: &'a Boards,
    lookups: &'a Lookups,
    path: &'a Path,
    rows: u8,
    /// The blocks that the moves fill. The lanes after the last move hold numbers that nobody reads.
    blocks: usize,
}

impl Run<'_> {
    #[inline(always)]
    fn source<'s>(&'s self, operand: Operand, registers: &'s [Vec<Block>]) -> Source<'s> {
        match operand {
            Operand::Register(index) => Source::new(&registers[index]),
            Operand::Feature(feature) => Source::new(self.evaluator.padded_values(feature).as_chunks().0),
        }
    }

    /// Runs one instruction for row `y`. Its own register is the last of `registers`.
    #[inline(always)]
    fn step<S: Simd>(&self, simd: S, instruction: Instruction, registers: &mut [Vec<Block>], y: u8) {
        let Some((own, earlier)) = registers.split_last_mut() else { return };
        let out = &mut own[..length(instruction.shape, self.blocks)];
        match instruction.action {
            Action::Constant(_) | Action::SumRows { .. } => unreachable!("this is no step"),
            Action::Load(name) => self.load(name, y, out),
            Action::Carried(total) => out[0] = [self.path.totals[total as usize]; BLOCK],
            Action::Spread(a) => kernels::spread(simd, self.source(a, earlier), self.blocks, out),
            Action::Unary(unary, a) => kernels::unary(simd, unary, self.source(a, earlier), out),
            Action::Binary(binary, [a, b]) => {
                kernels::binary(simd, binary, self.source(a, earlier), self.source(b, earlier), out);
            }
            Action::Ternary(ternary, [a, b, c]) => {
                let sources = [self.source(a, earlier), self.source(b, earlier), self.source(c, earlier)];
                kernels::ternary(simd, ternary, sources, out);
            }
            Action::Join(joiner, columns) => kernels::join(simd, joiner, self.source(columns, earlier), WIDTH, out),
        }
    }

    /// Runs an [`Action::SumRows`] that follows the instructions `before`.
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
        for y in 0..self.boards.top {
            for (index, &instruction) in before.iter().enumerate().skip(first) {
                if instruction.is_by_row {
                    self.step(simd, instruction, &mut earlier[..=index], y);
                }
            }
            kernels::add_row(simd, self.source(cell, earlier), y, self.boards.heights(0), sums);
        }
    }

    #[inline(always)]
    fn load(&self, name: Name, y: u8, out: &mut [Block]) {
        match name {
            Name::Rows => out[0] = [self.rows.into(); BLOCK],
            Name::Y => out[0] = [y.into(); BLOCK],
            Name::X => {
                for (x, column) in out.chunks_mut(self.blocks).enumerate() {
                    column.fill([x as f32; BLOCK]);
                }
            }
            Name::Left => out.copy_from_slice(self.boards.heights(-1)),
            Name::Height => out.copy_from_slice(self.boards.heights(0)),
            Name::Right => out.copy_from_slice(self.boards.heights(1)),
            Name::Filled => self.boards.row(y, |column| column, out),
            Name::Hole => self.boards.row(y, |column| !column, out),
            // Adding 1 clears the run of cells that stands on the floor.
            Name::Covers => self.boards.row(y, |column| column & (column + 1), out),
            _ => self.load_move_by_move(name, out.as_flattened_mut()),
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
                    self.path.after(self.evaluator.mv(index), self.rows).totals[total as usize]
                }
                Name::Total(total) => self.path.totals[total as usize],
                _ => unreachable!("the other names are loaded for all moves at once"),
            };
        }
    }
}
