//! Feeds a target, and shrinks an input that fails to the fewest edits.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::engine::testing::cases;
use crate::formats::testing::{Edit, mutate_bytes};

const SHORT_RUN: u32 = 5000;

fn setting<T: std::str::FromStr>(name: &str) -> Option<T> {
    let value = std::env::var(name).ok()?;
    Some(value.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

/// `target` says whether its parser accepted the input.
pub fn fuzz_bytes(good: &[&[u8]], target: impl Fn(&[u8]) -> bool) {
    run(SHORT_RUN, good, target);
}

/// The same for a target that takes milliseconds a case.
pub fn fuzz_slow(good: &[&[u8]], target: impl Fn(&[u8]) -> bool) {
    run(SHORT_RUN / 10, good, target);
}

fn run(default_cases: u32, good: &[&[u8]], target: impl Fn(&[u8]) -> bool) {
    for input in good {
        assert!(target(input), "a good input is refused: {}", input.escape_ascii());
    }
    let rng_seed = RngSeed::Fixed(setting("FUZZ_SEED").unwrap_or(1));
    let mut runner =
        TestRunner::new(ProptestConfig { rng_seed, ..cases(setting("FUZZ_CASES").unwrap_or(default_cases)) });
    let damaged = (0..good.len(), proptest::collection::vec(any::<Edit>(), 1..5));
    let accepted = Cell::new(0);
    let outcome = runner.run(&damaged, |(index, edits)| {
        accepted.set(accepted.get() + u32::from(target(&mutate_bytes(good[index], &edits))));
        Ok(())
    });
    match outcome {
        Err(proptest::test_runner::TestError::Fail(cause, (index, edits))) => {
            panic!("{cause}\nfor the input \"{}\"", mutate_bytes(good[index], &edits).escape_ascii())
        }
        other => other.unwrap(),
    }
    assert!(accepted.get() > 0, "every damaged input was refused, so the target checked nothing");
}

/// The same for a parser of text.
pub fn fuzz(good: &[&str], target: impl Fn(&str) -> bool) {
    let good: Vec<&[u8]> = good.iter().map(|text| text.as_bytes()).collect();
    fuzz_bytes(&good, |bytes| target(&String::from_utf8_lossy(bytes)));
}
