//! Rank tables, kept on disk between runs.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::{files, terminal};
use crate::agents::pagerank::{RankTable, TableKey};
use crate::agents::{Model, ModelBuilder, ModelId};
use crate::error::Result;
use crate::formats::ranks::{BlankTable, Header};

const MAX_HEADER_LENGTH: u64 = 1 << 16;

/// An error from `poll` stops the building.
pub(super) fn load_or_build(id: ModelId, poll: impl Fn() -> Result<()>) -> Result<Model> {
    let (ModelId::Ranks(key), Some(folder)) = (id, folder()) else { return build(id, poll) };
    let path = folder.join(key.cache_name());
    if let Some(table) = load(&path, key) {
        return Ok(table);
    }
    let table = build(id, poll)?;
    // If the folder cannot be made, the write fails and says why.
    let _ = std::fs::create_dir_all(folder);
    if let Some(Err(error)) = table.ranks().map(|ranks| store(&path, ranks)) {
        terminal::note(format_args!("the {} will be built again next time: {error}", id.title()));
    }
    Ok(table)
}

fn folder() -> Option<PathBuf> {
    match std::env::var_os("STACKLAB_CACHE") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => Some(dirs::cache_dir()?.join("stacklab")),
    }
}

fn build(id: ModelId, poll: impl Fn() -> Result<()>) -> Result<Model> {
    let mut builder = ModelBuilder::new(id)?;
    let bar = terminal::progress_bar("building a table", 100);
    while !builder.is_done() {
        poll()?;
        builder.step();
        bar.set_position((100.0 * builder.progress()) as u64);
    }
    Ok(builder.finish())
}

/// A cache file is its header as one line of JSON, then the table's bytes.
fn load(path: &Path, key: TableKey) -> Option<Model> {
    let mut file = BufReader::new(std::fs::File::open(path).ok()?);
    let mut line = String::new();
    file.by_ref().take(MAX_HEADER_LENGTH).read_line(&mut line).ok()?;
    let header: Header = serde_json::from_str(&line).ok()?;
    let mut table = BlankTable::new(key).ok()?;
    file.read_exact(table.bytes_mut()).ok()?;
    header.complete(table)
}

fn store(path: &Path, table: &RankTable) -> Result<()> {
    let header = serde_json::json!(Header::of(table)).to_string();
    files::replace(path, &[header.as_bytes(), b"\n", &table.bytes])
}
