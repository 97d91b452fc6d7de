//! A network's inputs: the keys of the linear agent, and `heights` for the ten columns.

use crate::agents::eval::{Evaluator, Feature, Features};
use crate::agents::path::{Path, Total};
use crate::engine::{Move, Piece, Rules, View, WIDTH};
use crate::error::{ParseError, Result, bad_input, pick};

/// Each input's list of values has room for a whole number of vectors of up to so many lanes.
const MAX_LANES: usize = 16;

/// One number that describes a move.
#[derive(Clone, Copy, PartialEq)]
enum Input {
    Feature(Feature),
    /// Of this column, from 0.
    Height(usize),
    Attack,
    Burn,
}

impl Input {
    /// The inputs that a key stands for.
    fn named(key: &str) -> Result<Vec<Self>> {
        let mut known: Vec<(&str, Vec<Self>)> =
            Feature::linear().map(|feature| (feature.row().key, vec![Self::Feature(feature)])).collect();
        known.push(("attack", vec![Self::Attack]));
        known.push(("burn", vec![Self::Burn]));
        known.push(("heights", (0..WIDTH).map(Self::Height).collect()));
        let keys: Vec<&str> = known.iter().map(|&(key, _)| key).collect();
        Ok(known.swap_remove(pick("feature", key, &keys)?).1)
    }

    /// What the earlier moves of a look-ahead add to it. These are the inputs that are totals in a formula too.
    fn earlier(self, path: &Path) -> f32 {
        match self {
            Self::Feature(Feature::Lines) => path.total(Total::Lines),
            Self::Feature(Feature::Eroded) => path.total(Total::Eroded),
            Self::Attack => path.total(Total::Attack),
            Self::Burn => path.total(Total::Burn),
            Self::Feature(_) | Self::Height(_) => 0.0,
        }
    }
}

/// Measures some inputs for all moves of a piece. Each measurement writes over the last.
pub struct Inputs {
    inputs: Vec<Input>,
    evaluator: Evaluator,
    moves: usize,
    /// For each input in turn, `stride` values: one for each move, and then meaningless ones.
    values: Vec<f32>,
    stride: usize,
}

impl Inputs {
    pub fn new(keys: &[impl AsRef<str>]) -> Result<Self> {
        let mut inputs = Vec::new();
        for key in keys {
            let named = Input::named(key.as_ref())?;
            if inputs.contains(&named[0]) {
                return Err(ParseError::Repeated(key.as_ref().to_owned()).into());
            }
            inputs.extend(named);
        }
        if inputs.is_empty() {
            return Err(bad_input!("at least one feature is needed"));
        }
        let mut evaluator = Evaluator::new(&Features::default());
        for &input in &inputs {
            evaluator = match input {
                Input::Feature(feature) => evaluator.keeping(&[feature]),
                Input::Height(_) => evaluator.keeping_columns(),
                Input::Attack | Input::Burn => evaluator.keeping(&[Feature::Lines]),
            };
        }
        Ok(Self { inputs, evaluator, moves: 0, values: Vec::new(), stride: 0 })
    }

    /// How many numbers describe a move.
    pub(crate) fn len(&self) -> usize {
        self.inputs.len()
    }

    pub fn labels(&self) -> impl Iterator<Item = String> {
        self.inputs.iter().map(|input| match input {
            Input::Feature(feature) => feature.row().label.to_owned(),
            Input::Height(x) => format!("Height {}", x + 1),
            Input::Attack => "Attack".to_owned(),
            Input::Burn => "Burn".to_owned(),
        })
    }

    /// Measures every legal move of `piece` on the board in view, and returns how many there are.
    pub fn measure_in(&mut self, view: &View<'_>, piece: Piece) -> usize {
        self.measure(view.rules, &Path::new(*view.board, view.chain), piece)
    }

    /// The same at the end of a path.
    pub(super) fn measure(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize {
        let moves = self.evaluator.run(rules, &path.board, piece);
        self.moves = moves;
        if moves == 0 {
            return 0;
        }
        self.stride = self.stride.max(moves.next_multiple_of(MAX_LANES));
        self.values.resize(self.inputs.len() * self.stride, 0.0);
        for (&input, list) in self.inputs.iter().zip(self.values.chunks_exact_mut(self.stride)) {
            let list = &mut list[..moves];
            match input {
                Input::Feature(feature) => list.copy_from_slice(self.evaluator.values(feature)),
                Input::Height(x) => list.copy_from_slice(&self.evaluator.column(x).heights[..moves]),
                Input::Attack => measure_clears(&self.evaluator, path, Total::Attack, list),
                Input::Burn => measure_clears(&self.evaluator, path, Total::Burn, list),
            }
            let earlier = input.earlier(path);
            if earlier != 0.0 {
                list.iter_mut().for_each(|value| *value += earlier);
            }
        }
        moves
    }

    pub fn mv(&self, index: usize) -> Move {
        self.evaluator.mv(index)
    }

    /// One input's value for each move.
    pub fn values(&self, input: usize) -> &[f32] {
        &self.values[input * self.stride..][..self.moves]
    }

    /// The same for each input in turn, running past the last move to a whole number of vectors.
    pub(super) fn padded_lists(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.stride)
    }
}

/// What each move adds to a total that only a clear can change.
fn measure_clears(evaluator: &Evaluator, path: &Path, total: Total, list: &mut [f32]) {
    for (index, (value, &lines)) in list.iter_mut().zip(evaluator.values(Feature::Lines)).enumerate() {
        *value = if lines == 0.0 { 0.0 } else { path.after(evaluator.mv(index)).total(total) - path.total(total) };
    }
}
