//! What release 0.1.0 did, which every later one must do too: its games, its JSON and its library.
//!
//! The expected values are in `expected/`, and come from the release itself. To add a case, build commit 3f74fb3 and
//! run these tests with `RECORD_FROM` set to the full path of its `stacklab` program: they then write the files
//! instead of checking them. Record from a later build only the cases that a change in CHANGELOG.md explains. An agent that came later,
//! such as the planner, is recorded from the commit that added its file there.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod expected;
mod games;
mod program;

/// `program.rs` is compiled as a user's program is, so this also shows that every released item is still there.
/// Its expected text is what it prints when it is built against the release.
#[test]
fn a_program_written_against_the_release_prints_the_same() {
    assert_eq!(program::transcript().unwrap(), include_str!("expected/program.txt"));
}
