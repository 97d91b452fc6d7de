//! Fuzz targets: one for each parser. A target is given damaged copies of good inputs. It must not panic, and what
//! its parser accepts must survive being written and read again.
//!
//! The parsers are private, so `src/lib.rs` includes this folder among the library's own tests. The targets for
//! backups and stored items need a whole tab, and are in `src/session/tests/fuzz.rs`. `cargo test` makes a
//! short run with a fixed seed. For a long one, choose the number of cases for each target, and any seed:
//!
//! ```sh
//! FUZZ_CASES=200000 FUZZ_SEED=7 cargo test --lib fuzz::
//! ```

pub(crate) mod runner;
mod targets;
