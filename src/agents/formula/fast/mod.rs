//! The fast evaluator. A formula is compiled once into instructions, and each of those then works on all of a piece's
//! moves together, one move a SIMD lane.
//!
//! | File | Job |
//! | --- | --- |
//! | `compile` | Makes the instructions, and lifts each out of the loops that it does not depend on |
//! | `cell_table` | Works out ahead what a cell of each kind and row adds to a sum |
//! | `boards` | Lays out the boards that the moves leave |
//! | `kernels` | The arithmetic, a vector at a time |
//! | `scorer` | Runs the instructions |

mod boards;
mod cell_table;
mod compile;
mod kernels;
mod scorer;

pub(super) use scorer::FormulaScorer;
