//! Helpers for the tests of every module.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Board, Cell, Field, Game, Piece, Rules, Start, WIDTH};

/// A seeded configuration for property tests.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Rows from the top, split by `/` or by line ends. `.` is empty, a piece's letter is its colour, and all else garbage.
pub fn field(rows: &str) -> Field {
    let mut field = Field::default();
    for (y, row) in rows.split_terminator(['/', '\n']).rev().enumerate() {
        for (x, sign) in row.chars().enumerate() {
            if sign != '.' {
                field.rows[y][x] = Piece::from_letter(sign).map_or(Cell::Garbage, Cell::Piece);
            }
        }
    }
    field
}

pub fn pieces(letters: &str) -> Vec<Piece> {
    letters.chars().map(|letter| Piece::from_letter(letter).unwrap()).collect()
}

pub fn start(rules: &str, rows: &str, queue: &str) -> Start {
    Start { field: field(rows), script: pieces(queue).into(), ..Start::new(rules.parse().unwrap(), 1, 0) }
}

pub fn game(rules: &str, rows: &str, queue: &str) -> Game {
    Game::from_start(&start(rules, rows, queue))
}

pub fn game_on(rules: Rules, board: Board, seed: u64) -> Game {
    Game::from_start(&Start { field: field(&board.to_string()), ..Start::new(rules, seed, 0) })
}

pub fn any_piece() -> impl Strategy<Value = Piece> {
    proptest::sample::select(&Piece::ALL[..])
}

/// Ragged boards with overhangs and nearly full rows, but no full row.
pub fn any_board(max_height: usize) -> impl Strategy<Value = Board> {
    let row = (0..WIDTH, any::<[u16; 3]>(), 0..4_usize);
    (proptest::collection::vec(row, 0..=max_height), any::<[u8; WIDTH]>()).prop_map(|(rows, dents)| {
        let mut board = Board::default();
        for (y, &(gap, noise, thinning)) in rows.iter().enumerate() {
            let empty = [0, noise[0] & noise[1] & noise[2], noise[0] & noise[1], 0][thinning] | 1 << gap;
            for x in (0..WIDTH)
                .filter(|&x| empty >> x & 1 == 0 && y + usize::from(dents[x] % 16).saturating_sub(10) < rows.len())
            {
                board.fill(x, y);
            }
        }
        board
    })
}

/// A file of the specification's data, which is not ours to keep in the repository.
///
/// A test that calls this has `shared_data` in its name and is marked `#[ignore]`, so that it is reported as skipped
/// where the data is absent. `scripts/test` runs those tests where it is present.
pub fn shared(name: &str) -> String {
    let path = format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}
