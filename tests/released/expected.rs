//! The files of expected values, and recording them.

use std::path::{Path, PathBuf};

use crate::common::Folder;

/// The released program, while its results are being recorded.
fn recording_from() -> Option<PathBuf> {
    std::env::var_os("RECORD_FROM").map(PathBuf::from)
}

/// A folder in which `stacklab` is the program under test, or the one to record from.
pub fn folder() -> Folder {
    match recording_from() {
        Some(program) => Folder::with_program(&program),
        None => Folder::new(),
    }
}

/// The lines that the release gave. While recording, `found` become those lines.
pub fn lines(name: &str, found: &[String]) -> Vec<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/expected").join(name);
    if recording_from().is_some() {
        std::fs::write(&path, found.join("\n") + "\n").unwrap();
    }
    let expected: Vec<String> = std::fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
    assert_eq!(found.len(), expected.len(), "{name} has another number of cases");
    expected
}
