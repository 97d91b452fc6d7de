//! The bound on what one decision may cost, so that no formula can hold up a worker.
//!
//! Cost is counted in steps: one for each number, name and operator, every time that it is evaluated for one move on
//! a full board. It depends on no slider, so that moving one never makes a formula too costly.

use super::config::{self, Config};
use super::language::names::{Name, Survey};
use super::language::program::Op;
use crate::agents::Settings;
use crate::agents::source::SourceError;

/// For one move. This also bounds an explanation, which takes the moves one at a time.
const MAX_STEPS_A_MOVE: usize = 100_000;
/// For one move on each of the boards that a search visits.
const MAX_STEPS_A_SEARCH: usize = 4_000_000;

const COLUMNS: usize = 10;
const CELLS: usize = 200;
/// A look in a table is made move by move, and may miss the processor's cache.
const LOOK_UP: usize = 100;

pub(super) fn check(settings: &Settings) -> Result<(), SourceError> {
    let formula = config::formula(settings);
    let costs: Vec<usize> = formula.terms.iter().map(|term| steps(&term.code)).collect();
    let look_ups = [Name::SurfaceRank, Name::LearnedValue].into_iter().filter(|&name| formula.uses(name)).count();
    let for_a_move = costs.iter().sum::<usize>() + LOOK_UP * look_ups;

    let Config { beam, hold, lookahead } = Config::of(settings);
    let boards = (1 + lookahead * beam) * if hold { 2 } else { 1 };
    let cause = if for_a_move > MAX_STEPS_A_MOVE {
        format!(
            "too slow: the formula takes {for_a_move} steps a move, and may take {MAX_STEPS_A_MOVE}; \
             a step counts {COLUMNS} times in `columns` and {CELLS} times in `cells`"
        )
    } else if for_a_move * boards > MAX_STEPS_A_SEARCH {
        format!(
            "too slow: `lookahead={lookahead}` with `beam={beam}` visits {boards} boards, and a formula of \
             {for_a_move} steps may visit {}; lower one of them",
            MAX_STEPS_A_SEARCH / for_a_move
        )
    } else {
        return Ok(());
    };
    let costliest = (0..costs.len()).max_by_key(|&index| costs[index]).unwrap_or(formula.score);
    Err(SourceError::new(settings.source().unwrap_or_default(), formula.terms[costliest].span.clone(), cause))
}

fn steps(code: &[Op]) -> usize {
    let of_op = |op: &Op| match op {
        Op::Survey(Survey::Cells, inside) => CELLS * (1 + steps(inside)),
        Op::Survey(_, inside) => COLUMNS * (1 + steps(inside)),
        Op::Power(exponent) => usize::from(exponent.unsigned_abs()).max(1),
        _ => 1,
    };
    code.iter().map(of_op).sum()
}
