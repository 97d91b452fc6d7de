//! Gives the page and the worker one id for the sources that they were built from. Worker files carry no hash in
//! their names, so this is how the page notices a worker from another release.

use std::path::Path;

fn hash(path: &Path, hasher: &mut crc32fast::Hasher) -> std::io::Result<()> {
    if path.is_file() {
        hasher.update(&std::fs::read(path)?);
        return Ok(());
    }
    let mut entries = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    entries.sort();
    entries.iter().try_for_each(|entry| hash(entry, hasher))
}

fn main() -> std::io::Result<()> {
    let mut hasher = crc32fast::Hasher::new();
    hash(Path::new("src"), &mut hasher)?;
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=STACKLAB_BUILD={:08x}", hasher.finalize());
    Ok(())
}
